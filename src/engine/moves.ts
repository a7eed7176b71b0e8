import { badValue, type SweeperErrorCode } from './error.js';
import { MAX_MOVES, MAX_TIME_MS } from './limits.js';
import type { Action, Cell, Move } from './types.js';
import { isRecord, wholeNumber } from './values.js';

export type TimedMove = Readonly<Required<Move>>;

interface Size {
  rows: number;
  columns: number;
}

/** Stored games hold these by position. */
const ACTIONS: readonly Action[] = ['reveal', 'flag', 'chord'];

/** Part of the stored formats. A fourth action needs a new format version, not a larger radix. */
const ACTION_RADIX = 3;

const STORED_MOVE = { subject: 'moves', name: 'a stored move' };
const STORED_TIME = { subject: 'moves', name: "a stored move's time" };

export const isSameCell = (a: Cell, b: Cell): boolean => a.row === b.row && a.column === b.column;

export function checkCell(
  { rows, columns }: Size,
  row: unknown,
  column: unknown,
  code: SweeperErrorCode = 'invalid-move',
): Cell {
  return {
    row: wholeNumber('row', row, [0, rows - 1], code),
    column: wholeNumber('column', column, [0, columns - 1], code),
  };
}

export function checkMove(size: Size, move: Move): void {
  if (!isRecord(move)) {
    throw badValue('invalid-move', 'move', move, 'it must be { action, row, column }');
  }
  const { action, row, column, timeMs } = move;
  if (!ACTIONS.includes(action)) {
    throw badValue('invalid-move', 'action', action, `it must be one of ${ACTIONS.join(', ')}`);
  }
  checkCell(size, row, column);
  if (timeMs !== undefined && !(typeof timeMs === 'number' && Math.abs(timeMs) <= MAX_TIME_MS)) {
    throw badValue('invalid-move', 'timeMs', timeMs, `it must be a number up to ${MAX_TIME_MS}`);
  }
}

export function checkMoveCount(count: number): void {
  if (count > MAX_MOVES) {
    throw badValue(
      'limit',
      { subject: 'moves', name: 'the number of moves' },
      count,
      `a game holds at most ${MAX_MOVES}`,
    );
  }
}

/** Two whole numbers a move: its cell and action, then the time since the move before. */
export function packMoves(moves: readonly TimedMove[], columns: number): number[] {
  const packed: number[] = [];
  let previousMs = 0;
  for (const { action, row, column, timeMs } of moves) {
    const cell = row * columns + column;
    packed.push(cell * ACTION_RADIX + ACTIONS.indexOf(action), timeMs - previousMs);
    previousMs = timeMs;
  }
  return packed;
}

export function* unpackMoves(packed: readonly unknown[], size: Size): Generator<TimedMove> {
  checkMoveCount(Math.ceil(packed.length / 2));
  const { rows, columns } = size;
  const lastCode = rows * columns * ACTION_RADIX - 1;
  for (let at = 0, timeMs = 0; at < packed.length; at += 2) {
    const code = wholeNumber(STORED_MOVE, packed[at], [0, lastCode], 'invalid-input');
    const longest = MAX_TIME_MS - timeMs;
    timeMs += wholeNumber(STORED_TIME, packed[at + 1], [0, longest], 'invalid-input');
    const cell = Math.floor(code / ACTION_RADIX);
    const action = ACTIONS[code % ACTION_RADIX];
    yield { action, row: Math.floor(cell / columns), column: cell % columns, timeMs };
  }
}
