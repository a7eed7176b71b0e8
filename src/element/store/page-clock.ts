import type { ReactiveController, ReactiveElement } from 'lit';
import { Clock } from '../../engine/clock.js';

/** Time that passes only while the game is on a page that is shown. */
export class PageClock implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onLeave: () => void;
  readonly #clock = new Clock();
  #document?: Document;
  #allowed = false;

  /** `onLeave` is called when the page is hidden or left, or the element removed. */
  constructor(host: ReactiveElement, onLeave: () => void) {
    this.#host = host;
    this.#onLeave = onLeave;
    host.addController(this);
  }

  readonly now = (): number => this.#clock.read();

  hostConnected(): void {
    this.#document = this.#host.ownerDocument;
    this.#listen('addEventListener');
    this.#host.requestUpdate();
    this.allow(this.#allowed);
  }

  hostDisconnected(): void {
    this.#listen('removeEventListener');
    this.#document = undefined;
    this.handleEvent();
  }

  handleEvent(): void {
    this.allow(this.#allowed);
    this.#onLeave();
  }

  /** The clock also stands still while no board is shown. */
  allow(allowed: boolean): void {
    this.#allowed = allowed;
    this.#clock.run(allowed && this.#document?.visibilityState === 'visible');
  }

  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    this.#document?.[method]('visibilitychange', this);
    this.#document?.defaultView?.[method]('pagehide', this);
  }
}
