// People share seeds, so neither the constants nor the order of random draws and deductions here,
// in trial.ts, in repair.ts and in knowledge.ts may change what a seed deals.
import { openingFits } from '../../engine/dealing.js';
import { badValue, type DealAdvice, type SweeperError } from '../../engine/error.js';
import { Grid } from '../../engine/grid.js';
import { MAX_SIDE } from '../../engine/limits.js';
import { checkCell } from '../../engine/moves.js';
import { Random, randomSeed } from '../../engine/random.js';
import { DIFFICULTIES, mineCount, resolveSeed } from '../../engine/settings.js';
import { inRuns, type Steps } from '../../engine/steps.js';
import type { Cell, DealRequest, Difficulty } from '../../engine/types.js';
import { isObject, keywordSetting, wholeNumber } from '../../engine/values.js';
import { Budget, isLimit } from '../budget.js';
import { dealGraded } from './graded.js';
import { dealHardCorner, suitsHardCorner } from './hard-corner.js';
import { fillEnds } from './narrow.js';
import { Repair } from './repair.js';
import type { DeepRound } from './rounds.js';
import { Trial } from './trial.js';

/** A step is about one cell deduced. */
const MOST_STEPS = 1.5e7;
/** How often a large board may be played through in the search for a hard corner. */
const CORNER_PLAYS = 30;
const REJECTION_STEPS = 4e5;
const ROWS_PER_STEP = 32;
/** Expert is 0.87 on this scale. The share of layouts that need no guess falls fast beyond it. */
const HARDEST_TO_REJECT = 1.6;
/** Below this share of mines, steps that need two clues are rare. */
const SPARSE = 0.1;

const ADVICE_WORDS: Record<DealAdvice, string> = {
  'fewer-mines': 'try fewer mines',
  'more-mines': 'try more mines',
  'another-board': 'try another size or number of mines',
};

interface Request {
  grid: Grid;
  mines: number;
  start: Cell;
  difficulty?: Difficulty;
}

const describe = ({ grid, start }: Request): string =>
  `a ${grid.rows} × ${grid.columns} board with an opening at row ${start.row}, column ${start.column}`;

const isNarrow = ({ rows, columns }: Grid): boolean => Math.min(rows, columns) <= 2;

function withAdvice(error: SweeperError, advice: DealAdvice): SweeperError {
  error.advice = advice;
  error.subject = 'mines';
  return error;
}

function adviceFor({ grid, mines, difficulty }: Request): DealAdvice {
  if (isNarrow(grid) || difficulty === 'easy') return 'another-board';
  if (!difficulty) return 'fewer-mines';
  return mines < SPARSE * grid.cellCount ? 'more-mines' : 'another-board';
}

function checkRequest(given: DealRequest): Request {
  if (!isObject(given) || !isObject(given.start)) {
    const shape = 'it must be { rows, columns, mines, start: { row, column }, seed }';
    throw badValue('invalid-setting', 'request', given, shape);
  }
  const rows = wholeNumber('rows', given.rows, [1, MAX_SIDE]);
  const columns = wholeNumber('columns', given.columns, [1, MAX_SIDE]);
  const mines = mineCount(given.mines, rows, columns);
  const grid = new Grid(rows, columns);
  const request = { grid, mines, start: checkCell(grid, given.start.row, given.start.column) };
  const start = grid.index(request.start.row, request.start.column);
  if (!openingFits(grid, mines, start)) {
    const room = grid.cellCount - grid.block(start).length;
    const reason = `${describe(request)} has room for only ${room}`;
    throw withAdvice(badValue('impossible', 'mines', mines, reason), 'fewer-mines');
  }
  if (Math.min(rows, columns) === 2 && mines % 2 === 1) {
    const reason = 'on a board two cells wide an odd mine always needs a guess: use an even number';
    throw withAdvice(badValue('impossible', 'mines', mines, reason), 'another-board');
  }
  return { ...request, difficulty: keywordSetting('difficulty', given.difficulty, DIFFICULTIES) };
}

function budgetFor(request: Request, steps: number): Budget {
  const { mines, difficulty } = request;
  const advice = ADVICE_WORDS[adviceFor(request)];
  const wanted = difficulty ? `is ${difficulty}` : 'needs no guess';
  return new Budget(
    steps,
    `mines is ${mines}, but within ${steps} steps no layout of ${describe(request)} was found that ${wanted}: ${advice}`,
  );
}

function* blankTrial({ grid, mines, start }: Request, budget: Budget): Steps<Trial> {
  const trial = new Trial(grid, mines, grid.index(start.row, start.column), budget);
  yield* trial.prepare();
  return trial;
}

/** The other methods come only after the search has failed, so that its seeds keep their boards. */
function* dealMines(request: Request, random: Random, deepRound?: DeepRound): Steps<Uint8Array> {
  const { grid, start, difficulty } = request;
  const budget = budgetFor(request, MOST_STEPS);
  let trial = yield* blankTrial(request, budget);
  try {
    yield* difficulty
      ? dealGraded(trial, random, budget, { difficulty, deepRound })
      : dealPlain(trial, random, budget);
  } catch (error) {
    if (!isLimit(error)) throw error;
    if (isNarrow(grid) && (difficulty ?? 'easy') === 'easy') {
      fillEnds(trial, start, random);
    } else if (difficulty === 'hard' && suitsHardCorner(trial)) {
      const cornerBudget = budgetFor(request, MOST_STEPS + CORNER_PLAYS * grid.cellCount);
      trial = yield* blankTrial(request, cornerBudget);
      yield* dealHardCorner(trial, random, cornerBudget, deepRound);
    } else {
      throw error;
    }
  }
  return trial.mines;
}

/** `deepRound` is needed only for a hard board. */
export function* noGuessSteps(given: DealRequest, deepRound?: DeepRound): Steps<string[]> {
  const request = checkRequest(given);
  const { grid, difficulty } = request;
  const random = new Random(
    `${difficulty ?? 'no-guess'}:${resolveSeed(given.seed) ?? randomSeed()}`,
  );
  let mines: Uint8Array;
  try {
    mines = yield* dealMines(request, random, deepRound);
  } catch (error) {
    throw isLimit(error) ? withAdvice(error, adviceFor(request)) : error;
  }
  const layout: string[] = [];
  const symbolAt = (index: number): string => (mines[index] ? '*' : '.');
  yield* inRuns(
    0,
    grid.rows,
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
