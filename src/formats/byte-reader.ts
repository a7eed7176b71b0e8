// What the binary replay formats share.
import { badValue, type SweeperError } from '../engine/error.js';
import type { Cell } from '../engine/types.js';
import { badInput } from './recorded.js';

/** Reads big-endian numbers, and refuses to read past the end. */
export class ByteReader {
  readonly bytes: Uint8Array;
  at: number;
  readonly #format: string;

  constructor(format: string, bytes: Uint8Array, at: number = 0) {
    this.#format = format;
    this.bytes = bytes;
    this.at = at;
  }

  fault(reason: string): SweeperError {
    return badInput(`the ${this.#format} replay ${reason}`);
  }

  /** A view of the next bytes, so a false length allocates nothing. */
  take(length: number): Uint8Array {
    if (this.at + length > this.bytes.length)
      throw this.fault(`is cut short after ${this.bytes.length} bytes`);
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  unsigned(length: number = 1): number {
    return this.take(length).reduce((value, byte) => value * 256 + byte, 0);
  }

  signed16(): number {
    return (this.unsigned(2) << 16) >> 16;
  }

  /** Each text ends in a zero byte. */
  skipTexts(count: number): void {
    while (count > 0) if (this.unsigned() === 0) count--;
  }

  /** A byte for the column and a byte for the row, counted from `first`. */
  cell(first: number = 0): Cell {
    const [column, row] = this.take(2);
    return { row: row - first, column: column - first };
  }

  /** Rows of `*` and `.`, with a mine wherever `nextMine` says. */
  board(rows: number, columns: number, mines: number, nextMine: () => Cell): string[] {
    if (rows * columns === 0) throw this.fault('has a board with no cells');
    const cells = Array.from({ length: rows }, () => new Array<string>(columns).fill('.'));
    for (let n = 0; n < mines; n++) {
      const { row, column } = nextMine();
      if (cells[row]?.[column] !== '.')
        throw this.fault(`has a mine off the board or on another, at row ${row}, column ${column}`);
      cells[row][column] = '*';
    }
    return cells.map((row) => row.join(''));
  }
}

/** EVF and RMV number their modes and their mouse events alike. */
export const EVENT_CODES = ['', 'mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];

export function checkMode(mode: number): void {
  if (mode <= 10) return;
  const reason =
    'that has other rules, such as recursive chords, and only classic replays are read';
  throw badValue('invalid-input', { subject: 'input', name: "the replay's mode" }, mode, reason);
}
