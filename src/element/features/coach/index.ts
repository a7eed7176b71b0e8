// Hints.
import { FLAG } from '../../../engine/symbols.js';
import type { Move } from '../../../engine/types.js';
import { hintForGame } from '../../../solver/advice/game-hint.js';
import { isProtected } from '../../../solver/advice/game-position.js';
import { toPublicHint } from '../../../solver/advice/hint.js';
import type { Explanation, Hint } from '../../../solver/types.js';
import { inSlices } from '../../store/slices.js';
import { placeOf } from '../../text/phrases.js';
import { added } from '../../text/translator.js';
import type { Layer } from '../../view/layers.js';
import { markAssisted } from '../assist.js';
import type { FeatureHost } from '../types.js';
import { actionFor } from './actions.js';
import { clueMarks, HINT_MARKS, overlayOf, phrase } from './marks.js';
import { cluePlacesOf, reasonFor } from './reasons.js';

export { styles } from './marks.js';

const TITLES = { safe: 'hintSafe', mine: 'hintMine', guess: 'hintGuess' } as const;

function hintLayer({ store, announcer }: FeatureHost, hint: Explanation): Layer {
  const { game } = store;
  const { kind, row, column } = hint;
  const opening = isProtected(game);
  const wrongFlag = kind === 'safe' && !opening && game.cell(row, column) === FLAG;
  const title = phrase(wrongFlag ? 'hintWrongFlag' : TITLES[kind]);
  const reason = opening
    ? phrase(game.awaitedStart ? 'whyStart' : 'whyFirst')
    : reasonFor(game, hint);
  const cluePlaces = cluePlacesOf(game, hint, reason);
  return {
    overlay: overlayOf([...clueMarks(hint), [hint, HINT_MARKS[kind]]]),
    message: () => ({
      title,
      action: added(actionFor(store, announcer.device, hint), title, reason),
      detail: [reason],
      place: placeOf(hint),
      cluePlaces,
    }),
  };
}

/** A hold that is too short, or too long, would lose the game on the very cell that is hinted. */
const isSlip = (
  { announcer, store }: FeatureHost,
  { kind, row, column }: Hint,
  move: Move,
): boolean =>
  announcer.device === 'touch' &&
  move.row === row &&
  move.column === column &&
  (kind === 'mine'
    ? move.action === 'reveal'
    : kind === 'safe' && move.action === 'flag' && store.state?.rules === 'spam');

interface Coach {
  showHint(signal: AbortSignal, byPlayer?: boolean): Promise<Hint | null>;
}

export const create = (host: FeatureHost): Coach => ({
  async showHint(signal, byPlayer) {
    const { store, window } = host;
    const hint =
      !signal.aborted && (await inSlices(hintForGame(store.game, window.cursor), signal));
    if (!hint || signal.aborted) return null;
    host.show(
      { ...hintLayer(host, hint), blocks: (move) => !!byPlayer && isSlip(host, hint, move) },
      signal,
    );
    window.show([hint, ...hint.clues]);
    await markAssisted(host);
    // Or the key that the hint names would only scroll the page.
    if (byPlayer && host.announcer.device === 'keyboard') window.showCursor();
    return toPublicHint(hint);
  },
});
