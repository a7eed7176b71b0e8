import type { Cell } from './types.js';

const MARGIN = 2;

/**
 * Maps a board onto a flat array with a margin around it, so that hot loops reach any cell up to
 * two steps away by adding an offset, with no test for edges.
 */
export class Grid {
  readonly rows: number;
  readonly columns: number;
  readonly cellCount: number;
  readonly stride: number;
  /** The length of an array that holds the board and its margin. */
  readonly length: number;
  /** From a cell's index to its eight neighbours', in reading order. */
  readonly offsets: readonly number[];

  constructor(rows: number, columns: number) {
    const stride = columns + MARGIN;
    this.rows = rows;
    this.columns = columns;
    this.cellCount = rows * columns;
    this.stride = stride;
    this.length = (rows + 2 * MARGIN) * stride + MARGIN;
    this.offsets = [-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1];
  }

  index(row: number, column: number): number {
    return (row + MARGIN) * this.stride + column + MARGIN;
  }

  /** The index of the board's nth cell in reading order. */
  nth(n: number): number {
    return n + MARGIN * (((n / this.columns) | 0) + this.stride + 1);
  }

  cellAt(index: number): Cell {
    return { row: ((index / this.stride) | 0) - MARGIN, column: (index % this.stride) - MARGIN };
  }

  holds(index: number): boolean {
    const { row, column } = this.cellAt(index);
    return row >= 0 && row < this.rows && column >= 0;
  }

  /** A cell and its neighbours on the board. */
  block(index: number): number[] {
    return [index, ...this.offsets.map((offset) => index + offset).filter((i) => this.holds(i))];
  }

  /** An array of zeros whose margin holds `value`. */
  framed(value: number): Uint8Array {
    const array = new Uint8Array(this.length);
    array.fill(value, 0, this.index(0, 0)).fill(value, this.index(this.rows, 0));
    for (let row = 1; row <= this.rows; row++) {
      const first = this.index(row, 0);
      array[first - 1] = value;
      array[first - 2] = value;
    }
    return array;
  }

  /** How many of a cell's neighbours are set in an array of 0 and 1. */
  sumAround(array: Uint8Array, index: number): number {
    const above = index - this.stride;
    const below = index + this.stride;
    const sides = array[index - 1] + array[index + 1];
    const top = array[above - 1] + array[above] + array[above + 1];
    return top + sides + array[below - 1] + array[below] + array[below + 1];
  }

  forEach(visit: (index: number) => void): void {
    for (let row = 0; row < this.rows; row++) {
      const first = this.index(row, 0);
      for (let index = first; index < first + this.columns; index++) visit(index);
    }
  }

  /** One string a row. */
  text(symbolAt: (index: number) => string, fromRow = 0, toRow = this.rows): string[] {
    const codes = new Array<number>(this.columns).fill(0);
    const lines: string[] = [];
    for (let row = fromRow; row < toRow; row++) {
      const first = this.index(row, 0);
      for (let column = 0; column < codes.length; column++) {
        codes[column] = symbolAt(first + column).charCodeAt(0);
      }
      lines.push(String.fromCharCode(...codes));
    }
    return lines;
  }
}
