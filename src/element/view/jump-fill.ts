import type { ReactiveElement } from 'lit';

/** On each side of the row that the view has jumped to. */
export const ROWS_PER_FRAME = 2;

/** A whole new view takes several frames to lay out, so it is drawn outward from one row. */
export class JumpFill {
  readonly #host: ReactiveElement;
  readonly #fullReach: () => number;
  /** The row jumped to, and how many rows on each side of it are drawn so far. */
  #drawn: { middle: number; reach: number } | null = null;

  /** `fullReach` gives the reach that covers the view, wherever in it the row is. */
  constructor(host: ReactiveElement, fullReach: () => number) {
    this.#host = host;
    this.#fullReach = fullReach;
  }

  includes(row: number): boolean {
    return !this.#drawn || Math.abs(row - this.#drawn.middle) <= this.#drawn.reach;
  }

  startAt(row: number): void {
    this.#draw(row, 1);
  }

  finish(): void {
    this.#drawn = null;
  }

  #draw(middle: number, reach: number): void {
    const drawn = reach > this.#fullReach() ? null : { middle, reach };
    this.#drawn = drawn;
    this.#host.requestUpdate();
    if (!drawn) return;
    requestAnimationFrame(() => {
      if (this.#drawn === drawn) this.#draw(middle, reach + ROWS_PER_FRAME);
    });
  }
}
