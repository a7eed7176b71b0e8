import type { ReactiveController, ReactiveElement } from 'lit';
import { nextTask } from '../store/next-task.js';
import { disconnectOnAbort, whileConnected } from './while-connected.js';

/** When more games than this appear in one task, they are drawn in turns of this many. */
const GAMES_PER_TURN = 4;

/** `frame` only takes the game's place. `toolbar` has all but the cells and the message. */
type Stage = 'frame' | 'toolbar' | 'whole';

let appearedInTask = 0;
let lastTurn: Promise<void> = Promise.resolve();

/** Knows whether the element is near the screen, so that a page of many games starts quickly. */
export class ScreenWatch implements ReactiveController {
  readonly #host: ReactiveElement;
  #isNear = true;
  #stage: Stage = 'whole';
  #order = 0;
  #turn: Promise<unknown> | undefined;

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
    return this.#stage !== 'whole';
  }

  /** Only its empty frame is drawn. */
  get awaitsTurn(): boolean {
    return this.#stage === 'frame';
  }

  /** Settles once one of many games has had its turn to be drawn. */
  get turn(): Promise<unknown> | undefined {
    return this.#turn;
  }

  hostConnected(): void {
    if (this.#host.hasUpdated) return;
    if (appearedInTask === 0) {
      void nextTask().then(() => {
        appearedInTask = 0;
      });
    }
    this.#order = appearedInTask;
    appearedInTask++;
  }

  hostUpdate(): void {
    if (this.#host.hasUpdated || !this.#host.isConnected) return;
    if (appearedInTask <= GAMES_PER_TURN) return;
    this.#stage = 'frame';
    if (this.#order % GAMES_PER_TURN === 0) lastTurn = lastTurn.then(nextTask);
    this.#turn = lastTurn.then(this.#takeTurn);
  }

  /** Draws the cells of a game that was waiting to be near the screen. */
  readonly wake = (): void => {
    if (!this.deferred) return;
    this.#stage = 'whole';
    this.#host.requestUpdate();
  };

  readonly #takeTurn = (): void => {
    if (!this.awaitsTurn) return;
    const { top, bottom } = this.#host.getBoundingClientRect();
    this.#stage = bottom >= 0 && top <= innerHeight ? 'whole' : 'toolbar';
    this.#host.requestUpdate();
  };

  readonly #onCrossing = (entries: IntersectionObserverEntry[]): void => {
    const { isIntersecting } = entries[entries.length - 1];
    if (isIntersecting !== this.#isNear) this.#host.requestUpdate();
    this.#isNear = isIntersecting;
    if (isIntersecting) this.wake();
  };
}
