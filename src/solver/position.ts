import { badValue, quote, type SweeperError } from '../engine/error.js';
import { Grid } from '../engine/grid.js';
import { MAX_SIDE } from '../engine/limits.js';
import { inRuns, RUN_LENGTH, type Steps } from '../engine/steps.js';
import { HIDDEN } from '../engine/symbols.js';
import type { Cell } from '../engine/types.js';
import { isObject, isWithin, wholeNumber } from '../engine/values.js';
import { CLUE, Knowledge, MINE, OFF_BOARD, SAFE, UNKNOWN } from './knowledge.js';
import { isHidden, isKnownMine } from './symbols.js';
import type { Position } from './types.js';

export interface ShownCell extends Cell {
  risk: number;
}

export interface GamePosition extends Position {
  /** After a loss that was taken back: the cells that it was about, and the layout that it showed. */
  shownByLoss?: { cells: ShownCell[]; layout: string[] };
}

/** A position as read, with nothing deduced yet. */
export interface ParsedPosition {
  knowledge: Knowledge;
  flags: Set<number>;
  wasShownMine?: (index: number) => boolean;
}

const USUAL_DENSITY = 0.2;
/** Nearer to 0 or 1, the weights of layouts would leave the range of floats. */
const LEAST_DENSITY = 0.0001;
/** With no total: a safe cell whose number is not known. */
const UNNUMBERED = '_';

const ZERO = 48;
/** By character code: the kinds of `?` and the digits, and OFF_BOARD for all else. */
const COMMON_KINDS = new Uint8Array(128).fill(OFF_BOARD).fill(CLUE, ZERO, ZERO + 9);
COMMON_KINDS[HIDDEN.charCodeAt(0)] = UNKNOWN;

export const noLayoutFits = (mines: Position['mines']): SweeperError =>
  badValue('impossible', 'mines', mines, 'no layout with that many fits the numbers in this view');

const rowName = (row: number): { subject: string; name: string } => ({
  subject: 'view',
  name: `view row ${row}`,
});

export function* parsePosition(position: GamePosition): Steps<ParsedPosition> {
  const parsed = blankPosition(position);
  const { knowledge } = parsed;
  const { grid } = knowledge;
  const read = (from: number, to: number): void => {
    readRows(parsed, position.view, [from, to]);
  };
  yield* inRuns(0, grid.rows + 1, read, Math.ceil(RUN_LENGTH / grid.columns));
  if (!position.shownByLoss) return parsed;
  const { cells, layout } = position.shownByLoss;
  for (const { row, column, risk } of cells) {
    const index = grid.index(row, column);
    if (knowledge.kinds[index] === UNKNOWN) knowledge.settle(index, risk);
  }
  parsed.wasShownMine = (index) => {
    const { row, column } = grid.cellAt(index);
    return layout[row][column] === '*';
  };
  return parsed;
}

function blankPosition(position: Position): ParsedPosition {
  if (!isObject(position)) {
    throw badValue('invalid-input', 'position', position, 'it must be { view, mines }');
  }
  const { view } = position;
  if (!Array.isArray(view) || !isWithin(view.length, 1, MAX_SIDE)) {
    throw badValue('invalid-input', 'view', view, `it must be a list of 1 to ${MAX_SIDE} rows`);
  }
  const first: unknown = view[0];
  const columns = typeof first === 'string' ? first.length : 0;
  for (let row = 0; row < view.length; row++) {
    const text: unknown = view[row];
    if (typeof text === 'string' && text.length === columns && columns > 0 && columns <= MAX_SIDE)
      continue;
    const reason = `rows must be text of one length, from 1 to ${MAX_SIDE}`;
    throw badValue('invalid-input', rowName(row), text, reason);
  }
  const grid = new Grid(view.length, columns);
  const knowledge = new Knowledge(grid);
  const { mines } = position;
  if (mines === null) knowledge.density = densityOf(position);
  else knowledge.unknownMines = wholeNumber('mines', mines, [0, grid.cellCount], 'invalid-input');
  return { knowledge, flags: new Set() };
}

function densityOf({ density = USUAL_DENSITY }: Position): number {
  if (Number.isFinite(density) && density >= LEAST_DENSITY && density <= 1 - LEAST_DENSITY)
    return density;
  throw badValue(
    'invalid-input',
    'density',
    density,
    `it must be from ${LEAST_DENSITY} to ${1 - LEAST_DENSITY}`,
  );
}

/** A row's numbers are read once the row below it is known, so they lag one row behind. */
function readRows(
  { knowledge, flags }: ParsedPosition,
  view: readonly string[],
  [from, to]: [number, number],
): void {
  const { kinds, need, grid } = knowledge;
  for (let row = from; row < to; row++) {
    const first = grid.index(row, 0);
    const text = row < grid.rows ? view[row] : '';
    let unknown = 0;
    for (let column = 0; column < text.length; column++) {
      const code = text.charCodeAt(column);
      let kind = code < 128 ? COMMON_KINDS[code] : OFF_BOARD;
      if (kind === OFF_BOARD) {
        kind = rareKind(text, { row, column }, knowledge);
        if (kind === UNKNOWN) flags.add(first + column);
        if (kind === MINE) knowledge.unknownMines--;
      }
      kinds[first + column] = kind;
      need[first + column] = code - ZERO;
      unknown += kind === UNKNOWN ? 1 : 0;
    }
    knowledge.unknownCells += unknown;
    const above = first - grid.stride;
    for (let index = above; index < above + grid.columns; index++) {
      if (kinds[index] === CLUE) knowledge.addClue(index, need[index]);
    }
  }
}

function rareKind(text: string, { row, column }: Cell, { density }: Knowledge): number {
  const symbol = text[column];
  if (isHidden(symbol)) return UNKNOWN;
  if (isKnownMine(symbol)) return MINE;
  if (symbol === UNNUMBERED && density !== undefined) return SAFE;
  const reason = `${quote(symbol)} is not view text: use ? 0-8 F S`;
  throw badValue('invalid-input', { ...rowName(row), cell: { row, column } }, text, reason);
}
