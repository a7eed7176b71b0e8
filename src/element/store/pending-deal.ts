import type { GameReader } from '../../engine/reader.js';
import type { Cell, Deal } from '../../engine/types.js';

/** Makes the no-guess layout for a first reveal at `start`. Undefined if `signal` aborts first. */
export type MakeLayout = (
  game: GameReader,
  start: Cell,
  signal?: AbortSignal,
  onProgress?: (progress: number) => void,
) => Promise<string[] | undefined>;

/** Holds a first reveal back while its no-guess board is made. */
export class PendingDeal {
  readonly #makeLayout: MakeLayout;
  readonly #onProgress: () => void;
  #done: Promise<unknown> | null = null;
  #progress = 0;
  #controller?: AbortController;
  #layout: string[] = [];

  constructor(makeLayout: MakeLayout, onProgress: () => void) {
    this.#makeLayout = makeLayout;
    this.#onProgress = onProgress;
  }

  /** Settles when the deal under way ends or is cancelled. Null when there is none. */
  get done(): Promise<unknown> | null {
    return this.#done;
  }

  get progress(): number {
    return this.#progress;
  }

  /** The engine's `deal`: it hands over the board just made. */
  readonly deal: Deal = () => this.#layout;

  /** `onEnd` is not called for a deal that is cancelled. */
  begin(game: GameReader, start: Cell, onEnd: (error?: unknown) => void): void {
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#done = new Promise((resolve) => {
      signal.addEventListener('abort', resolve);
    });
    this.#progress = 0;
    const end = (error?: unknown): void => {
      if (signal.aborted) return;
      this.cancel();
      onEnd(error);
    };
    const showProgress = (progress: number): void => {
      this.#progress = progress;
      this.#onProgress();
    };
    this.#makeLayout(game, start, signal, showProgress).then((layout) => {
      if (layout) this.#layout = layout;
      end();
    }, end);
  }

  /** Returns whether a deal was under way. */
  cancel(): boolean {
    if (!this.#done) return false;
    this.#done = null;
    this.#controller?.abort();
    return true;
  }
}
