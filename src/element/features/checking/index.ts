// Holds the player's moves against the position, and refuses mistakes and bad guesses.
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import type { Move } from '../../../engine/types.js';
import { judgementOn, objectionTo, type Objection } from '../../shared/coaching/objection.js';
import { showOnPosition } from '../../shared/coaching/show-notes.js';
import type { FeatureHost } from '../../shared/host.js';
import { inSlices } from '../../shared/slices.js';
import { reportingErrors } from '../../shared/work.js';
import type { MoveSource } from '../../store/types.js';
import { replaceInstructions } from './instructions.js';

export { styles } from '../../shared/coaching/marks.js';

/** Null for a move that may be played. */
function* refusalOf(game: GameReader, move: Move): Steps<Objection | null> {
  const judged = yield* judgementOn(game, move);
  if (!judged || judged.verdict === 'proven') return null;
  const objection = yield* objectionTo(game, judged);
  return objection.isFair ? null : objection;
}

export function create(host: FeatureHost): {
  attempt(game: GameReader, move: Move, source: MoveSource): Promise<void>;
} {
  const { store, show } = host;
  /** Moves are judged one at a time, in the order made. */
  let queue: Promise<unknown> = Promise.resolve();
  let refused: Objection | null = null;
  replaceInstructions(host);
  store.subscribe(({ type }, { error, page }) => {
    const hasEnded = type === 'settings' && (error !== null || !page.practice);
    // After an idle click, a refusal would be read as the answer to it.
    if (type === 'assist' || type === 'click' || hasEnded) show(null);
    if (type === 'refuse' && refused) showOnPosition(host, refused);
  });

  async function judge(move: Move, source: MoveSource, game: GameReader): Promise<void> {
    if (!store.holds(game)) return;
    const signal = store.workSignal;
    const objection = await inSlices(() => refusalOf(game, move), signal);
    if (signal.aborted) return;
    if (!objection) {
      store.dispatch({ type: 'move', move, source });
      return;
    }
    const { verdict, risk } = objection.judged;
    refused = objection;
    const refusal = { move, verdict: verdict === 'mistake' ? verdict : 'unneeded', risk } as const;
    store.dispatch({ type: 'move', move, source, refusal });
  }

  return {
    attempt(game, move, source) {
      const judged = queue.then(() => reportingErrors(store, () => judge(move, source, game)));
      queue = judged.catch(() => undefined);
      return judged;
    },
  };
}
