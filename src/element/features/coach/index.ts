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
import { placeOf } from '../../text/phrases.js';
import type { Layer } from '../../view/layers.js';
import { actionFor } from './actions.js';

export { styles } from '../../shared/coaching/marks.js';

const TITLES = { safe: 'hintSafe', mine: 'hintMine', guess: 'hintGuess' } as const;

function hintLayer({ store, device }: FeatureHost, hint: Explanation): Layer {
  const { game } = store;
  const { kind, row, column } = hint;
  const opening = isProtected(game);
  const wrongFlag = kind === 'safe' && !opening && game.cell(row, column) === FLAG;
  const title = phrase(wrongFlag ? 'hintWrongFlag' : TITLES[kind]);
  const reason = opening
    ? [phrase(game.awaitedStart ? 'whyStart' : 'whyFirst')]
    : reasonFor(game, hint);
  const cluePlaces = cluePlacesOf(game, hint);
  return {
    overlay: overlayOf([...clueMarks(hint), [hint, HINT_MARKS[kind]]]),
    message: () => ({
      title,
      action: store.page.readOnly ? undefined : actionFor(store, device.current, hint),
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
  return hint.kind === 'safe' && move.action === 'flag' && store.state?.rules === 'spam';
}

interface Coach {
  showHint(signal: AbortSignal, askedBy: 'page' | 'player'): Promise<Hint | null>;
}

export const create = (host: FeatureHost): Coach => ({
  async showHint(signal, askedBy) {
    const { store, cursor, device } = host;
    const hint = await inSlices(() => hintForGame(store.game, cursor.cell), signal);
    if (!hint || signal.aborted) return null;
    const blocks = (move: Move): boolean => askedBy === 'player' && isSlip(host, hint, move);
    host.show({ ...hintLayer(host, hint), blocks }, store.positionSignal);
    cursor.pointAt([hint, ...hint.clues]);
    await markAssisted(host);
    // Or the key that the hint names would only scroll the page.
    if (askedBy === 'player' && device.current === 'keyboard') cursor.bringIntoSight();
    return toPublicHint(hint);
  },
});
