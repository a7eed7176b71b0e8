// Android's Back, and Escape wherever the focus is.
import type { ReactiveElement } from 'lit';
import type { Modal } from '../view/modals.js';
import { disconnectOnAbort, whileConnected } from '../view/while-connected.js';

interface Watcher {
  onclose: () => void;
  destroy(): void;
}

/** Safari has none. */
type WatchingWindow = Window & { CloseWatcher?: new () => Watcher };

/** Has each modal closed by the browser's request. It stops watching while the game is out of sight. */
export class CloseRequests {
  readonly #element: ReactiveElement;
  readonly #modals: readonly Modal[];
  readonly #watchers = new Map<Modal, Watcher>();
  #isInSight = true;

  constructor(element: ReactiveElement, modals: readonly Modal[]) {
    this.#element = element;
    this.#modals = modals;
    whileConnected(element, (signal, hostWindow) => {
      const observer = new hostWindow.IntersectionObserver((entries) => {
        this.#isInSight = entries.at(-1)?.isIntersecting === true;
        this.follow();
      });
      observer.observe(element);
      disconnectOnAbort(observer, signal);
      signal.addEventListener('abort', this.follow);
    });
  }

  /** For after a modal has opened or closed. */
  readonly follow = (): void => {
    const { isConnected, ownerDocument } = this.#element;
    const { CloseWatcher } = (ownerDocument.defaultView ?? {}) as WatchingWindow;
    const wanted = isConnected && this.#isInSight ? this.#modals : [];
    for (const [modal, watcher] of this.#watchers) {
      if (wanted.includes(modal)) continue;
      watcher.destroy();
      this.#watchers.delete(modal);
    }
    for (const modal of wanted) {
      if (!CloseWatcher || this.#watchers.has(modal)) continue;
      const watcher = new CloseWatcher();
      watcher.onclose = modal.close;
      this.#watchers.set(modal, watcher);
    }
  };
}
