// Keeps the game and records in storage, and takes up what other pages have stored.
import type { FeatureHost } from '../../shared/host.js';
import { gameName } from '../../storage/names.js';
import { whileConnected } from '../../view/while-connected.js';
import { startAutosave } from './autosave.js';

export function create({ store, storage, element }: FeatureHost): void {
  const refresh = (): void => {
    if (!element.ownerDocument.hidden) store.sync().dispatch({ type: 'refresh' });
  };
  // The head is written last, so the other entries of a game are no news.
  const onStorage = ({ key }: StorageEvent): void => {
    const head = store.state && storage.keyed?.entries.fullName(gameName(store.round.setup.day));
    if (head && key === head) refresh();
  };
  whileConnected(element, (signal, hostWindow) => {
    hostWindow.addEventListener('storage', onStorage, { signal });
    hostWindow.addEventListener('pageshow', refresh, { signal });
    hostWindow.document.addEventListener('visibilitychange', refresh, { signal });
  });
  startAutosave(store, storage);
}
