// Keeps the game and records in storage, and takes up what other pages have stored.
import type { FeatureHost } from '../types.js';
import { Autosave } from './autosave.js';

const WAKING_EVENTS = ['storage', 'pageshow', 'visibilitychange'];

export function create({ store, history, element }: FeatureHost): true {
  let autosave: Autosave | null = null;

  /** Returns whether the key has changed. */
  function followKey(): boolean {
    const key = store.config.storageKey;
    if (key === (autosave?.storage.key ?? null)) return false;
    autosave = key === null ? null : new Autosave(key, store, history);
    autosave?.begin();
    return true;
  }

  store.subscribe((change) => store.state && !followKey() && autosave?.onChange(change));
  history.readStored = () => autosave?.records.read();
  history.findNewer = () => autosave?.log.findNewer() ?? null;

  const onWake = (event: Event): void => {
    // The head is written last, so the other entries of a game are no news.
    if ('key' in event && event.key !== autosave?.storage.key) return;
    if (element.ownerDocument.visibilityState !== 'hidden')
      store.sync().dispatch({ type: 'refresh' });
  };
  let view: Window | null = null;
  element.addController({
    hostConnected() {
      view = element.ownerDocument.defaultView;
      for (const type of WAKING_EVENTS) view?.addEventListener(type, onWake);
    },
    hostDisconnected() {
      for (const type of WAKING_EVENTS) view?.removeEventListener(type, onWake);
    },
  });

  store.dispatch({ type: 'refresh' });
  return true;
}
