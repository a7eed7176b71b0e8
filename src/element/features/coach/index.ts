// Hints, and the verdict on a loss.

import { hintForGame } from '../../../solver/advice/game-hint.js';
import { judgeLoss } from '../../../solver/advice/verdict.js';
import type { Hint } from '../../../solver/types.js';
import { inSlices } from '../../store/slices.js';
import type { FeatureHost } from '../types.js';
import { markAssisted } from '../assist.js';
import { hintLayer } from './hint-layer.js';
import { verdictLayer } from './verdict-layer.js';

export { styles } from './marks.js';

interface Coach {
  showHint(signal: AbortSignal, byPlayer?: boolean): Promise<Hint | null>;
  showVerdict(signal: AbortSignal): Promise<void>;
}

export const create = (host: FeatureHost): Coach => ({
  async showHint(signal, byPlayer) {
    const { store, window } = host;
    const hint =
      !signal.aborted && (await inSlices(hintForGame(store.game, window.cursor), signal));
    if (!hint || signal.aborted) return null;
    host.show(hintLayer(host, hint), signal);
    window.show([hint, ...hint.clues]);
    await markAssisted(host);
    // Or the key that the hint names would only scroll the page.
    if (byPlayer && host.announcer.device === 'keyboard') window.showCursor();
    return hint;
  },

  async showVerdict(signal) {
    const verdict = !signal.aborted && (await inSlices(judgeLoss(host.store.game), signal));
    if (verdict && !signal.aborted) host.show(verdictLayer(verdict), signal);
  },
});
