// The positions that the edits have led through, for Undo. They outlast a reload of the tab.
import type { PastedPosition } from 'spam-sweeper/formats';
import { stored } from '../../shared/storage.js';
import { HIDDEN } from './cells.js';

const MOST_EDITS = 200;

const storedEdits = stored('position-edits', 'sessionStorage');

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export class Edits {
  #positions: PastedPosition[];

  constructor(position: PastedPosition) {
    const earlier = storedEdits.read();
    const ledHere = Array.isArray(earlier) && isSame(earlier.at(-1), position);
    this.#positions = ledHere ? (earlier as PastedPosition[]) : [position];
  }

  get last(): PastedPosition {
    return this.#positions[this.#positions.length - 1];
  }

  get canUndo(): boolean {
    return this.#positions.length > 1;
  }

  /** Returns whether it differs from the last. */
  add(position: PastedPosition): boolean {
    if (isSame(position, this.last)) return false;
    this.#keep([...this.#positions, position].slice(-MOST_EDITS));
    return true;
  }

  /** Returns whether there was an edit to take back. */
  undo(): boolean {
    if (!this.canUndo) return false;
    this.#keep(this.#positions.slice(0, -1));
    return true;
  }

  /** The view at another size. Cells that a smaller size cut off come back, and new ones are hidden. */
  resized({ rows, columns }: { rows: number; columns: number }): string[] {
    const views = this.#positions.map(({ view }) => view);
    const symbolAt = (row: number, column: number): string =>
      views.findLast((view) => view.at(row)?.at(column))?.[row][column] ?? HIDDEN;
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (__, column) => symbolAt(row, column)).join(''),
    );
  }

  #keep(positions: PastedPosition[]): void {
    this.#positions = positions;
    storedEdits.write(positions);
  }
}
