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
  /** Settles when the deal under way ends or is cancelled. Null when there is none. */
  done: Promise<unknown> | null = null;
  progress = 0;
  readonly #makeLayout: MakeLayout;
  readonly #onProgress: () => void;
  #controller?: AbortController;
  #layout?: string[];

  constructor(makeLayout: MakeLayout, onProgress: () => void) {
    this.#makeLayout = makeLayout;
    this.#onProgress = onProgress;
  }

  /** The engine's `deal`: it hands over the board just made. */
  readonly deal: Deal = () => this.#layout!;

  /** `onEnd` is not called for a deal that is cancelled. */
  begin(game: GameReader, start: Cell, onEnd: (error?: unknown) => void): void {
    const { signal } = (this.#controller = new AbortController());
    const end = (error?: unknown): void => {
      if (!signal.aborted && this.cancel()) onEnd(error);
    };
    this.done = new Promise((resolve) => (signal.onabort = resolve));
    this.progress = 0;
    this.#makeLayout(game, start, signal, (progress) => {
      this.progress = progress;
      this.#onProgress();
    }).then((layout) => {
      this.#layout = layout;
      end();
    }, end);
  }

  /** Returns whether a deal was under way. */
  cancel(): boolean {
    if (!this.done) return false;
    this.done = null;
    this.#controller!.abort();
    return true;
  }
}
