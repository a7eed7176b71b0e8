// Hints.
import { isSameCell } from '../../../engine/moves.js';
import { FLAG } from '../../../engine/symbols.js';
import type { Move } from '../../../engine/types.js';
import { toPublicHint } from '../../../solver/advice/argument.js';
import { hintForGame } from '../../../solver/advice/game-hint.js';
import { isProtected } from '../../../solver/advice/game-position.js';
import type { Explanation, Hint } from '../../../solver/types.js';
import { markAssisted } from '../../shared/assist.js';
import { clueMarks, HINT_MARKS, overlayOf } from '../../shared/coaching/marks.js';
import { cluePlacesOf, reasonFor } from '../../shared/coaching/reasons.js';
import { phrase } from '../../shared/coaching/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { inSlices } from '../../shared/slices.js';
import { reportingErrors } from '../../shared/work.js';
import { isInPlay } from '../../store/session.js';
import { placeOf } from '../../text/phrases.js';
import type { Text } from '../../text/translator.js';
import type { Layer } from '../../view/layers.js';
import { actionFor } from './actions.js';

export { styles } from '../../shared/coaching/marks.js';

const TITLES = { safe: 'hintSafe', mine: 'hintMine', guess: 'hintGuess' } as const;

function hintLayer({ store, device }: FeatureHost, hint: Explanation, otherTitle?: Text): Layer {
  const { game } = store.session;
  const { kind, row, column } = hint;
  const opening = isProtected(game);
  const wrongFlag = kind === 'safe' && !opening && game.cell(row, column) === FLAG;
  const title = otherTitle ?? phrase(wrongFlag ? 'hintWrongFlag' : TITLES[kind]);
  const reason = opening
    ? [phrase(game.awaitedStart ? 'whyStart' : 'whyFirst')]
    : reasonFor(game, hint);
  const cluePlaces = cluePlacesOf(game, hint);
  return {
    overlay: overlayOf([...clueMarks(hint), [hint, HINT_MARKS[kind]]]),
    message: () => ({
      title,
      action: store.session.page.readOnly
        ? undefined
        : actionFor(store.session, device.current, hint),
      detail: reason,
      place: placeOf(hint),
      cluePlaces,
    }),
  };
}

/** A hold that is too short, or too long, would lose the game on the very cell that is hinted. */
function isSlip({ device, store }: FeatureHost, hint: Hint, move: Move): boolean {
  if (device.current !== 'touch' || !isSameCell(move, hint)) return false;
  if (hint.kind === 'mine') return move.action === 'reveal';
  return (
    hint.kind === 'safe' && move.action === 'flag' && store.session.game.settings.rules === 'spam'
  );
}

interface Coach {
  showHint(signal: AbortSignal): Promise<Hint | null>;
  press(signal: AbortSignal): Promise<void>;
}

export function create(host: FeatureHost): Coach {
  const { store, cursor, device, show } = host;
  /** The hint that the player asked for, and the signal that aborts when it has gone. */
  let asked: { hint: Explanation; until: AbortSignal } | null = null;
  host.interceptors.add({
    move(move) {
      if (!asked || asked.until.aborted || !isSlip(host, asked.hint, move)) return undefined;
      const title = phrase(move.action === 'flag' ? 'slipFlag' : 'slipOpen');
      show(hintLayer(host, asked.hint, title), asked.until);
      return false;
    },
  });
  store.subscribe(({ type }) => {
    if (type !== 'refuse') return;
    // The hint's marks would be mistaken for those that explain the refusal.
    asked = null;
    show(null);
  });

  async function showHint(signal: AbortSignal, askedBy: 'page' | 'player'): Promise<Hint | null> {
    const hint = await inSlices(() => hintForGame(store.session.game, cursor.cell), signal);
    if (!hint || signal.aborted) return null;
    const until = store.positionSignal;
    asked = askedBy === 'player' ? { hint, until } : null;
    show(hintLayer(host, hint), until);
    cursor.pointAt([hint, ...hint.clues]);
    await markAssisted(host);
    return toPublicHint(hint);
  }

  return {
    showHint: (signal) => reportingErrors(store, () => showHint(signal, 'page')),
    async press(signal) {
      const hint =
        isInPlay(store.session) && (await reportingErrors(store, () => showHint(signal, 'player')));
      // Or the key that the hint names would only scroll the page.
      if (hint && device.current === 'keyboard') cursor.bringIntoSight();
    },
  };
}
