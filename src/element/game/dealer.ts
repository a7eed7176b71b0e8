import type { SweeperError } from '../../engine/error.js';
import type { Game } from '../../engine/game.js';
import type { Cell, Deal } from '../../engine/types.js';
import { loadCoach } from './lazy.js';
import { inSlices } from './slices.js';

/** Makes a no-guess board in slices, ahead of the reveal that needs it. */
export class Dealer {
  /** Settles when the deal under way ends or is cancelled. */
  pending: Promise<void> | null = null;
  progress = 0;
  readonly #onProgress: () => void;
  #release?: () => void;
  #layout: string[] = [];

  constructor(onProgress: () => void) {
    this.#onProgress = onProgress;
  }

  /** The engine's `deal`: it hands over the board just made. */
  readonly deal: Deal = () => this.#layout;

  begin(game: Game, start: Cell, onEnd: (error?: SweeperError) => void): void {
    const pending = new Promise<void>((resolve) => (this.#release = resolve));
    const wanted = (): boolean => this.pending === pending;
    const end = (error?: SweeperError): void => {
      if (wanted() && this.cancel()) onEnd(error);
    };
    this.pending = pending;
    this.progress = 0;
    loadCoach()
      .then((coach) =>
        inSlices(coach.deal(game, start), wanted, (progress) => {
          this.progress = progress;
          this.#onProgress();
        }),
      )
      .then((layout) => {
        if (layout) this.#layout = layout;
        end();
      }, end);
  }

  /** Returns whether a deal was under way. */
  cancel(): boolean {
    if (!this.pending) return false;
    this.pending = null;
    this.#release?.();
    return true;
  }
}
