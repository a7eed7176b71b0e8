import { countOf, parseBoard } from '../../engine/board-text.js';
import { badValue } from '../../engine/error.js';
import { Grid } from '../../engine/grid.js';
import { checkCell } from '../../engine/moves.js';
import type { Steps } from '../../engine/steps.js';
import type { Cell } from '../../engine/types.js';
import { isObject, isRecord } from '../../engine/values.js';
import { Budget } from '../budget.js';
import type { Grade } from '../types.js';
import { deepRound } from './deep-round.js';
import { gradeTrial } from './rounds.js';
import { Trial } from './trial.js';

export interface GradeRequest {
  /** Rows of `*` and `.`. */
  board: string | readonly string[];
  start: Cell;
}

export function* gradeSteps(request: GradeRequest): Steps<Grade> {
  if (!isObject(request) || !isRecord(request.start)) {
    throw badValue(
      'invalid-input',
      'request',
      request,
      'it must be { board, start: { row, column } }',
    );
  }
  const board = parseBoard(request.board);
  const grid = new Grid(board.length, board[0].length);
  const { row, column } = checkCell(grid, request.start.row, request.start.column);
  const start = grid.index(row, column);
  const trial = new Trial(
    grid,
    countOf(board, '*!'),
    start,
    new Budget(1e9, 'the board is too large to grade'),
  );
  board.forEach((cells, at) => {
    for (const { index } of cells.matchAll(/[*!]/g)) trial.mines[grid.index(at, index)] = 1;
  });
  if (trial.mines[start]) {
    const input = { subject: 'start', name: 'start', cell: { row, column } };
    throw badValue('invalid-input', input, `row ${row}, column ${column}`, 'a mine is there');
  }
  yield* trial.prepare();
  return yield* gradeTrial(trial, deepRound);
}
