// The positions that the edits have led through, for Undo. They outlast a reload of the tab.
import { attempt, stored } from '../../shared/storage.js';
import { HIDDEN } from './cells.js';
import { addressOfDraft, type Draft } from './draft.js';

const MOST_EDITS = 200;

const storedEdits = stored('position-edits', 'sessionStorage');

const isSame = (a: Draft, b: Draft): boolean => addressOfDraft(a) === addressOfDraft(b);

export class Edits {
  #positions: Draft[];

  constructor(position: Draft) {
    const earlier = storedEdits.read() as Draft[];
    const ledHere = attempt(() => isSame(earlier[earlier.length - 1], position));
    this.#positions = ledHere ? earlier : [position];
  }

  get last(): Draft {
    return this.#positions[this.#positions.length - 1];
  }

  get canUndo(): boolean {
    return this.#positions.length > 1;
  }

  /** Returns whether it differs from the last. */
  add(position: Draft): boolean {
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

  #keep(positions: Draft[]): void {
    this.#positions = positions;
    storedEdits.write(positions);
  }
}
