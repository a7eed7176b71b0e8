import { quote, refusal, SweeperError } from '../engine/error.js';
import { Grid } from '../engine/grid.js';
import { MAX_SIDE } from '../engine/limits.js';
import type { Steps } from '../engine/steps.js';
import { isRecord, isWithin, wholeNumber } from '../engine/values.js';
import { Knowledge, MINE, SAFE, UNKNOWN } from './knowledge.js';
import type { Position } from './types.js';

/** A position as read, with nothing deduced yet. */
export interface Sight {
  knowledge: Knowledge;
  flags: Set<number>;
}

const ZERO = 48;
const QUESTION_MARK = 63;
const CELLS_PER_STEP = 20_000;

export const noLayoutFits = (mines: number): SweeperError =>
  refusal('impossible', 'mines', mines, 'no layout with that many fits the numbers in this view');

/** Besides view text it reads `_`, an open cell whose number is withheld, where `cropped`. */
export function* readPosition(position: Position, cropped: boolean = false): Steps<Sight> {
  if (!isRecord(position as unknown)) {
    throw refusal('invalid-input', 'the position', position, 'it must be { view, mines }');
  }
  const { view } = position;
  if (!Array.isArray(view) || !isWithin(view.length, 1, MAX_SIDE)) {
    throw refusal('invalid-input', 'view', view, `it must be a list of 1 to ${MAX_SIDE} rows`);
  }
  view.forEach((text: unknown, row) => {
    if (typeof text === 'string' && text.length === view[0].length) {
      if (isWithin(text.length, 1, MAX_SIDE)) return;
    }
    const reason = `rows must be text of one length, from 1 to ${MAX_SIDE}`;
    throw refusal('invalid-input', `view row ${row}`, text, reason);
  });
  const grid = new Grid(view.length, view[0].length);
  const sight = { knowledge: new Knowledge(grid), flags: new Set<number>() };
  const mines = wholeNumber('mines', position.mines, 0, grid.cellCount, 'invalid-input');
  sight.knowledge.unknownMines = mines;

  const rowsPerStep = Math.ceil(CELLS_PER_STEP / grid.columns);
  for (let row = 0; row <= grid.rows; row++) {
    if (row < grid.rows) readCells(sight, view[row], row, cropped);
    // A row's numbers are read once the row below it is known.
    if (row > 0) readClues(sight.knowledge, view[row - 1], row - 1);
    if (row % rowsPerStep === rowsPerStep - 1) yield;
  }
  return sight;
}

function readCells({ knowledge, flags }: Sight, text: string, row: number, cropped: boolean): void {
  const { kinds } = knowledge;
  const first = knowledge.grid.index(row, 0);
  for (let column = 0; column < text.length; column++) {
    const code = text.charCodeAt(column);
    const index = first + column;
    if (code >= ZERO && code <= ZERO + 8) kinds[index] = SAFE;
    else if (code === QUESTION_MARK || 'FW'.includes(text[column])) {
      kinds[index] = UNKNOWN;
      knowledge.unknownCells++;
      if (code !== QUESTION_MARK) flags.add(index);
    } else if ('S*X'.includes(text[column])) {
      kinds[index] = MINE;
      knowledge.unknownMines--;
    } else if (cropped) kinds[index] = SAFE;
    else {
      const reason = `${quote(text[column])} is not view text: use ? 0-8 F S`;
      throw refusal('invalid-input', `view row ${row}`, text, reason);
    }
  }
}

function readClues(knowledge: Knowledge, text: string, row: number): void {
  const first = knowledge.grid.index(row, 0);
  for (let column = 0; column < text.length; column++) {
    const count = text.charCodeAt(column) - ZERO;
    if (count >= 0 && count <= 8) knowledge.addClue(first + column, count);
  }
}
