// People share seeds, so neither the constants nor the order of random draws and deductions here,
// in trial.ts, in repair.ts and in knowledge.ts may change what a seed deals.
import { openingFits } from '../../engine/dealing.js';
import { refusal } from '../../engine/error.js';
import { Grid } from '../../engine/grid.js';
import { MAX_SIDE } from '../../engine/limits.js';
import { checkCell } from '../../engine/moves.js';
import { Random, randomSeed } from '../../engine/random.js';
import { DIFFICULTIES, mineCount, resolveSeed } from '../../engine/settings.js';
import { inRuns, type Steps } from '../../engine/steps.js';
import type { DealRequest } from '../../engine/types.js';
import { isRecord, keywordSetting, wholeNumber } from '../../engine/values.js';
import { Budget, isLimit } from '../budget.js';
import { dealGraded } from './graded.js';
import { fillEnds } from './narrow.js';
import type { DeepRound } from './rounds.js';
import { Repair } from './repair.js';
import { Trial } from './trial.js';

/** A step is about one cell deduced. */
const MOST_STEPS = 1.5e7;
const REJECTION_STEPS = 4e5;
const ROWS_PER_STEP = 32;
/** Expert is 0.87 on this scale. The share of layouts that need no guess falls fast beyond it. */
const HARDEST_TO_REJECT = 1.6;

/** `deepRound` is needed only for a hard board. */
export function* noGuessSteps(request: DealRequest, deepRound?: DeepRound): Steps<string[]> {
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
  const width = Math.min(rows, columns);
  if (width === 2 && mines % 2 === 1) {
    const reason = 'on a board two cells wide an odd mine always needs a guess: use an even number';
    // The code that 1.0.0 gave here, after a long search.
    throw refusal('limit', 'mines', mines, reason);
  }
  const difficulty = keywordSetting('difficulty', request.difficulty, DIFFICULTIES);
  const random = new Random(
    `${difficulty ?? 'no-guess'}:${resolveSeed(request.seed) ?? randomSeed()}`,
  );
  const wanted = difficulty
    ? `is ${difficulty}: try another size or number of mines`
    : 'needs no guess: try fewer mines';
  const budget = new Budget(
    MOST_STEPS,
    `mines is ${mines}, but within ${MOST_STEPS} steps no layout of ${board} was found that ${wanted}`,
  );
  const trial = new Trial(grid, mines, start, budget);
  yield* trial.prepare();
  try {
    yield* difficulty
      ? dealGraded(trial, difficulty, random, budget, deepRound)
      : dealPlain(trial, random, budget);
  } catch (error) {
    // Only after the search has failed, so that the seeds that it serves keep their boards.
    if (!isLimit(error) || width > 2 || (difficulty ?? 'easy') !== 'easy') throw error;
    fillEnds(grid, trial.mines, mines, { row, column }, random);
  }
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

function* dealPlain(trial: Trial, random: Random, budget: Budget): Steps<void> {
  // Dealing afresh until a layout works makes every such layout equally likely.
  const density = trial.count / trial.player.grid.cellCount;
  const rejects = trial.count * density * density * density <= HARDEST_TO_REJECT;
  do {
    yield* trial.shuffle(random);
    if (!rejects) break;
    yield* trial.restart();
    yield* trial.play();
  } while (!trial.cleared && budget.spent < REJECTION_STEPS);
  if (!rejects || !trial.cleared) yield* new Repair(trial, random, budget).run();
}
