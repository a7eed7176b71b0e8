import type { ReactiveController, ReactiveElement } from 'lit';
import { Clock } from '../../engine/clock.js';
import type { GameState } from '../../engine/types.js';

interface Timed {
  /** Null while no board is shown. */
  state(): GameState | null;
  /** The page is being hidden or left, or the element removed. */
  onLeave(): void;
}

/** Time that passes only while the game can be seen, and the ticking that redraws it. */
export class PageClock implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #timed: Timed;
  readonly #clock = new Clock();
  #document: Document | null = null;
  #tick?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement, timed: Timed) {
    this.#host = host;
    this.#timed = timed;
    host.addController(this);
  }

  readonly now = (): number => this.#clock.read();

  hostConnected(): void {
    this.#document = this.#host.ownerDocument;
    this.#listen('addEventListener');
    this.#host.requestUpdate();
    this.refresh();
  }

  hostDisconnected(): void {
    this.#listen('removeEventListener');
    this.#document = null;
    this.refresh();
    this.#timed.onLeave();
  }

  hostUpdated(): void {
    this.refresh();
  }

  handleEvent(): void {
    this.refresh();
    this.#timed.onLeave();
    this.#host.requestUpdate();
  }

  refresh(): void {
    const state = this.#timed.state();
    const seen = !!state && !!this.#document && this.#document.visibilityState !== 'hidden';
    this.#clock.run(seen);
    clearTimeout(this.#tick);
    if (seen && state.status === 'playing' && !state.paused) {
      this.#tick = setTimeout(() => this.#host.requestUpdate(), 1000 - (state.elapsedMs % 1000));
    }
  }

  #listen(method: 'addEventListener' | 'removeEventListener'): void {
    this.#document?.[method]('visibilitychange', this);
    this.#document?.defaultView?.[method]('pagehide', this);
  }
}
