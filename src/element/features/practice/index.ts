// Holds the player's moves against the position, and refuses mistakes and unneeded guesses.
import type { Steps } from '../../../engine/steps.js';
import type { GameReader } from '../../../engine/reader.js';
import type { Move } from '../../../engine/types.js';
import { lessonOf, type Lesson } from '../../../solver/advice/explain.js';
import { isProtected } from '../../../solver/advice/game-position.js';
import { judgeMoves, type JudgedMove } from '../../../solver/advice/review.js';
import { inSlices } from '../../store/slices.js';
import type { MoveSource } from '../../store/types.js';
import { howToFlag, stateMessage } from '../../view/messages.js';
import { placeOf } from '../../text/phrases.js';
import { phrasesOf } from '../../text/translator.js';
import type { Layer, Message } from '../../view/layers.js';
import { clueMarks, overlayOf, phrase as coachPhrase } from '../coach/marks.js';
import { cluePlacesOf, reasonFor } from '../coach/reasons.js';
import { percentOf } from '../percent.js';
import { MOVE_MARK } from '../review/move-mark.js';
import type { FeatureHost } from '../types.js';
import { PRACTICE_ENGLISH } from './english.js';

export { styles } from '../coach/marks.js';

const phrase = phrasesOf(PRACTICE_ENGLISH);

/** Null for a move that may be played. */
function* objectionTo(game: GameReader, move: Move): Steps<[JudgedMove, Lesson] | null> {
  const marks = move.action === 'flag';
  if (!game.accepts(move) || (!marks && isProtected(game))) return null;
  const { moves } = game;
  const options = { from: moves.length, judgesFlags: true };
  const judged = (yield* judgeMoves(game, { moves: [...moves, move], ...options })).at(0);
  // A classic flag wins nothing, so no guess with one is ever forced.
  const needless = marks && game.settings.rules === 'classic';
  if (!judged || judged.verdict === 'proven' || (judged.verdict === 'forced' && !needless))
    return null;
  return [judged, yield* lessonOf(game, judged)];
}

function refusalLayer(
  game: GameReader,
  { cell, move, risk, verdict }: JudgedMove,
  { proof }: Lesson,
): Layer {
  const marks = move.action === 'flag';
  const mistake = marks ? 'refusedSafe' : 'refusedMine';
  const title = phrase(verdict === 'mistake' ? mistake : 'refusedGuess');
  const elsewhere = isProtected(game)
    ? coachPhrase('whyFirst')
    : verdict === 'unneeded' && phrase('lookElsewhere');
  const unknown = [
    phrase('whyUnknown', { percent: percentOf(marks ? 1 - risk : risk) }),
    elsewhere,
  ];
  const detail = verdict === 'mistake' ? [proof && reasonFor(game, proof)] : unknown;
  const cluePlaces = proof ? cluePlacesOf(game, proof) : [];
  return {
    overlay: overlayOf([...(proof ? clueMarks(proof) : []), [cell, MOVE_MARK]]),
    message: () => ({ title, detail, place: placeOf(cell), cluePlaces }),
  };
}

export function create({ store, show, announcer, layers, device }: FeatureHost): {
  attempt(move: Move, source: MoveSource): Promise<void>;
} {
  /** Moves are judged one at a time, in the order made. */
  let queue: Promise<unknown> = Promise.resolve();
  let refusing: Layer | null = null;
  /** Takes the place of the usual warning, since a wrong defuse ends nothing here. */
  const welcome = (): void => {
    const { state } = store;
    if (state?.status !== 'ready' || state.dealing || !store.page.practice) return;
    const message = (): Message => ({
      title: stateMessage(store, device.current).title,
      detail: [phrase('practiceHelp'), howToFlag(store, device.current)],
    });
    show({ message, quiet: true }, store.positionSignal);
  };
  if (!layers.top('message')) welcome();
  store.subscribe(({ type }) => {
    const hasEnded = type === 'settings' && !(store.state && store.page.practice);
    if (type === 'assist' || hasEnded) show(null);
    if (type === 'replace' || type === 'amend') welcome();
    if (type !== 'refuse') return;
    // The hint's marks would be mistaken for these.
    announcer.show('coach', null);
    show(refusing, store.positionSignal);
  });

  async function judge(move: Move, source: MoveSource, game: GameReader): Promise<void> {
    if (!store.holds(game)) return;
    const signal = store.workSignal;
    const objection = await inSlices(() => objectionTo(game, move), signal);
    if (signal.aborted) return;
    if (!objection) {
      store.dispatch({ type: 'move', move, source });
      return;
    }
    const [{ verdict, risk }] = objection;
    refusing = refusalLayer(game, ...objection);
    const refusal = { move, verdict: verdict === 'mistake' ? verdict : 'unneeded', risk } as const;
    store.dispatch({ type: 'move', move, source, refusal });
  }

  return {
    attempt(move, source) {
      const { game } = store;
      const judged = queue.then(() => judge(move, source, game));
      queue = judged.catch(() => undefined);
      return judged;
    },
  };
}
