// People share seeds, so neither the constants nor the order of random draws and deductions here,
// in trial.ts, in repair.ts and in knowledge.ts may change what a seed deals.
import { openingFits } from '../../engine/dealing.js';
import { refusal } from '../../engine/error.js';
import { Grid } from '../../engine/grid.js';
import { MAX_SIDE } from '../../engine/limits.js';
import { checkCell } from '../../engine/moves.js';
import { Random, randomSeed } from '../../engine/random.js';
import { mineCount, resolveSeed } from '../../engine/settings.js';
import { inRuns, type Steps } from '../../engine/steps.js';
import type { DealRequest } from '../../engine/types.js';
import { isRecord, wholeNumber } from '../../engine/values.js';
import { Budget } from '../budget.js';
import { Repair } from './repair.js';
import { Trial } from './trial.js';

/** A step is about one cell deduced. */
const MOST_STEPS = 1.5e7;
const REJECTION_STEPS = 4e5;
const ROWS_PER_STEP = 32;
/** Expert is 0.87 on this scale. The share of layouts that need no guess falls fast beyond it. */
const HARDEST_TO_REJECT = 1.6;

export function* noGuessSteps(request: DealRequest): Steps<string[]> {
  if (!isRecord(request as unknown) || !isRecord(request.start)) {
    const shape = 'it must be { rows, columns, mines, start: { row, column }, seed }';
    throw refusal('invalid-setting', 'the request', request, shape);
  }
  const rows = wholeNumber('rows', request.rows, 1, MAX_SIDE);
  const columns = wholeNumber('columns', request.columns, 1, MAX_SIDE);
  const mines = mineCount(request.mines, rows, columns);
  const grid = new Grid(rows, columns);
  const { row, column } = checkCell(grid, request.start.row, request.start.column);
  const start = grid.index(row, column);
  const board = `a ${rows} × ${columns} board with an opening at row ${row}, column ${column}`;
  if (!openingFits(grid, mines, start)) {
    const room = grid.cellCount - grid.block(start).length;
    throw refusal('impossible', 'mines', mines, `${board} has room for only ${room}`);
  }
  const random = new Random(`no-guess:${resolveSeed(request.seed) ?? randomSeed()}`);
  const refusalText = `mines is ${mines}, but within ${MOST_STEPS} steps no layout of ${board} was found that needs no guess: try fewer mines`;
  const budget = new Budget(MOST_STEPS, refusalText);
  const trial = new Trial(grid, mines, start, budget);
  yield* trial.prepare();

  // Dealing afresh until a layout works makes every such layout equally likely.
  const density = mines / grid.cellCount;
  const rejects = mines * density * density * density <= HARDEST_TO_REJECT;
  do {
    yield* trial.shuffle(random);
    if (!rejects) break;
    yield* trial.restart();
    yield* trial.play();
  } while (!trial.cleared && budget.spent < REJECTION_STEPS);
  if (!rejects || !trial.cleared) yield* new Repair(trial, random, budget).run();
  const layout: string[] = [];
  const symbolAt = (index: number): string => (trial.mines[index] ? '*' : '.');
  yield* inRuns(
    0,
    rows,
    (from, to) => layout.push(...grid.text(symbolAt, from, to)),
    ROWS_PER_STEP,
  );
  return layout;
}
