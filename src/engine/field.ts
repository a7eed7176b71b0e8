import type { Grid } from './grid.js';

// What a cell shows. An open cell holds OPEN plus its count.
export const HIDDEN = 0;
export const FLAG = 1;
export const EXPLODED = 2;
export const WRONG_DEFUSE = 3;
const OFF_BOARD = 4;
export const OPEN = 5;

/**
 * What is open and what is flagged. Every change is between hidden and something else, so a
 * journal of indices is enough to take it back; the journal is also the flood's queue.
 */
export class Field {
  readonly cells: Uint8Array;
  flags = 0;
  revealed = 0;
  /** The journal's length: a point that `rewind` can return to. */
  changes = 0;
  readonly #grid: Grid;
  /** An index, negated where a flag was lifted. */
  #journal = new Int32Array(64);

  constructor(grid: Grid) {
    this.#grid = grid;
    this.cells = grid.framed(OFF_BOARD);
  }

  /** Gives a hidden cell another face. */
  show(index: number, face: number): void {
    this.cells[index] = face;
    if (face >= OPEN) this.revealed++;
    else if (face === FLAG) this.flags++;
    this.#note(index);
  }

  liftFlag(index: number): void {
    this.cells[index] = HIDDEN;
    this.flags--;
    this.#note(-index);
  }

  /** Opens one hidden safe cell, with no flood. */
  open(index: number, mines: Uint8Array): void {
    this.show(index, OPEN + this.#grid.sumAround(mines, index));
  }

  /** Opens a hidden safe cell, and outward from every 0 that this opens. */
  flood(index: number, mines: Uint8Array): void {
    const { cells } = this;
    const { offsets } = this.#grid;
    let next = this.changes;
    this.open(index, mines);
    for (; next < this.changes; next++) {
      const from = this.#journal[next];
      if (cells[from] !== OPEN) continue;
      for (let side = 0; side < 8; side++) {
        const neighbour = from + offsets[side];
        if (cells[neighbour] === HIDDEN) this.open(neighbour, mines);
      }
    }
  }

  /** The journal's entries from an earlier point on. */
  since(changes: number): Int32Array {
    return this.#journal.subarray(changes, this.changes);
  }

  rewind(changes: number): void {
    const { cells } = this;
    while (this.changes > changes) {
      const entry = this.#journal[--this.changes];
      if (entry < 0) this.flags++;
      else if (cells[entry] >= OPEN) this.revealed--;
      else if (cells[entry] === FLAG) this.flags--;
      cells[Math.abs(entry)] = entry < 0 ? FLAG : HIDDEN;
    }
  }

  #note(entry: number): void {
    if (this.changes === this.#journal.length) {
      const longer = new Int32Array(this.changes * 4);
      longer.set(this.#journal);
      this.#journal = longer;
    }
    this.#journal[this.changes++] = entry;
  }
}
