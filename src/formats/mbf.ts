// MBF: width, height, the mine count in two bytes, then each mine's column and row.
import { badValue } from '../engine/error.js';
import type { Game } from '../engine/game.js';
import type { Line } from '../engine/lines.js';
import { badInput, badLine, writable } from './recorded.js';
import { startingBoard } from './starting-board.js';

const MAX_SIDE = 255;
const HEADER = 4;
const LONGEST = HEADER + 2 * 0xffff;

const lengthDue = (bytes: ArrayLike<number>): number => HEADER + 2 * (bytes[2] * 256 + bytes[3]);

/** MBF has no signature. A broken one still has its length, or mines that lie on its board. */
export const resemblesMbf = (bytes: Uint8Array): boolean =>
  bytes.length === lengthDue(bytes) ||
  bytes.length < HEADER ||
  (lengthDue(bytes) - HEADER <= 2 * bytes[0] * bytes[1] &&
    bytes.length <= lengthDue(bytes) + HEADER &&
    bytes.subarray(HEADER, lengthDue(bytes)).every((place, n) => place < bytes[n % 2]));

export function readMbf(bytes: ArrayLike<number>): string[] {
  if (bytes.length < HEADER) {
    throw badInput(`the MBF has ${bytes.length} bytes, but its header alone takes ${HEADER}`);
  }
  const [width, height] = [bytes[0], bytes[1]];
  if (width === 0 || height === 0) {
    throw badInput(`the MBF is ${width} wide and ${height} high, but a side must be at least 1`);
  }
  const due = lengthDue(bytes);
  if (bytes.length !== due) {
    const mines = (due - HEADER) / 2;
    throw badInput(`the MBF has ${bytes.length} bytes, but a mine count of ${mines} takes ${due}`);
  }
  const cells = Array.from({ length: height }, () => new Array<string>(width).fill('.'));
  for (let at = HEADER; at < due; at += 2) {
    const [column, row] = [bytes[at], bytes[at + 1]];
    const mine = `mine ${at / 2 - 1} of the MBF is at row ${row}, column ${column}`;
    if (column >= width || row >= height) {
      throw badInput(`${mine}, but the board has ${height} rows and ${width} columns`);
    }
    if (cells[row][column] === '*') throw badInput(`${mine}, but an earlier mine is there too`);
    cells[row][column] = '*';
  }
  return cells.map((row) => row.join(''));
}

export const isHex = (lines: Line[]): boolean =>
  lines.every(({ text }) => !/[^\da-f\s]/i.test(text));

/** For hex digits that are no MBF. A grid can be written in digits, `B` and `F` too. */
export function isBrokenHexMbf(lines: Line[]): boolean {
  const text = lines.map((line) => line.text).join('\n');
  if (!/[^0\s]/.test(text)) return false;
  const hasBytes = /\b\w\w[ \t]+\w\w[ \t]+\w\w\b/.test(text);
  const run = text.trim();
  const isOneRun = run.length >= 8 && !/\s/.test(run) && /[^01]/.test(run);
  return hasBytes || isOneRun || /[acde]/i.test(text);
}

export function readHexMbf(lines: Line[]): string[] {
  const bytes: number[] = [];
  for (const line of lines) {
    for (const [word] of line.text.matchAll(/\S+/g)) {
      if (word.length % 2) throw badLine(line, 'a hex MBF has two digits for each byte');
      if (bytes.length + word.length / 2 > LONGEST) {
        throw badLine(line, `a hex MBF has at most ${LONGEST} bytes`);
      }
      for (let at = 0; at < word.length; at += 2) bytes.push(parseInt(word.slice(at, at + 2), 16));
    }
  }
  return readMbf(bytes);
}

/** The layout alone: MBF has no place for rules, moves or a start cell. */
export function writeMbf(game: Game): Uint8Array {
  const board = startingBoard(writable(game));
  const { rows, columns, mines } = game.state;
  for (const [name, side] of Object.entries({ rows, columns })) {
    if (side > MAX_SIDE) throw badValue('limit', name, side, `MBF holds at most ${MAX_SIDE}`);
  }
  const bytes = [columns, rows, mines >> 8, mines & 0xff];
  board.forEach((cells, row) => {
    for (const { index } of cells.matchAll(/[*!]/g)) bytes.push(index, row);
  });
  return Uint8Array.from(bytes);
}
