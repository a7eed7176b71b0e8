import type { ReactiveController, ReactiveElement } from 'lit';
import { disconnectOnAbort, whileConnected } from './while-connected.js';

/** When more games than this appear in one frame, the rest draw their cells only once near. */
const DRAWN_AT_ONCE = 3;
let appearedThisFrame = 0;

/** Knows whether the element is near the screen, so that a page of many games starts quickly. */
export class ScreenWatch implements ReactiveController {
  readonly #host: ReactiveElement;
  #isNear = true;
  #deferred = false;
  #placing: Promise<unknown> | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    whileConnected(host, (signal, hostWindow) => {
      const observer = new hostWindow.IntersectionObserver(this.#onCrossing, {
        rootMargin: '100%',
      });
      observer.observe(host);
      disconnectOnAbort(observer, signal);
      hostWindow.addEventListener('beforeprint', this.wake, { signal });
    });
  }

  /** The element is on the screen, or within a screen of it. */
  get isNear(): boolean {
    return this.#isNear;
  }

  /** Only the cursor's cell is drawn, so that Tab still finds the board. */
  get deferred(): boolean {
    return this.#deferred;
  }

  /** Settles once it is known whether a game that has just appeared is on the screen. */
  get placing(): Promise<unknown> | undefined {
    return this.#placing;
  }

  hostUpdate(): void {
    if (this.#host.hasUpdated || !this.#host.isConnected) return;
    if (appearedThisFrame === 0) {
      requestAnimationFrame(() => {
        appearedThisFrame = 0;
      });
    }
    appearedThisFrame++;
    if (appearedThisFrame <= DRAWN_AT_ONCE) return;
    this.#deferred = true;
    // After the others have been drawn too, so that one layout serves them all.
    this.#placing = Promise.resolve().then(() => {
      const { top, bottom } = this.#host.getBoundingClientRect();
      if (bottom >= 0 && top <= innerHeight) this.wake();
    });
  }

  /** Draws the cells of a game that was waiting to be near the screen. */
  readonly wake = (): void => {
    if (!this.#deferred) return;
    this.#deferred = false;
    this.#host.requestUpdate();
  };

  readonly #onCrossing = (entries: IntersectionObserverEntry[]): void => {
    const { isIntersecting } = entries[entries.length - 1];
    if (isIntersecting !== this.#isNear) this.#host.requestUpdate();
    this.#isNear = isIntersecting;
    if (isIntersecting) this.wake();
  };
}
