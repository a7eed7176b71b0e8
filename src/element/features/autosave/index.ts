// Looks after the stored entries, takes up what other pages have stored, and shows the best time.
import { bestTime, bestTimeAfterWin } from '../../shared/best-time/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { isReviewing } from '../../view/modals.js';
import { textTemplate } from '../../view/text-template.js';
import { whileConnected } from '../../view/while-connected.js';
import { startAutosave } from './autosave.js';
import { newerHead } from './catch-up.js';

export function create(host: FeatureHost): void {
  const { store, storage, element, show } = host;
  const refresh = (): void => {
    if (element.ownerDocument.hidden) return;
    store.sync();
    store.dispatch({ type: 'refresh' });
  };
  const onStorage = (): void => {
    if (newerHead(store.session, storage)) refresh();
  };
  whileConnected(element, (signal, hostWindow) => {
    hostWindow.addEventListener('storage', onStorage, { signal });
    hostWindow.addEventListener('pageshow', refresh, { signal });
    hostWindow.document.addEventListener('visibilitychange', refresh, { signal });
  });
  show({
    afterWin: bestTimeAfterWin,
    aside(translator) {
      const { session } = store;
      const isReady = session.game.state.status === 'ready' && !isReviewing(host);
      return textTemplate(translator, [isReady && bestTime(session)]);
    },
  });
  startAutosave(store, storage);
}
