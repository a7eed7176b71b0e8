// Judges moves by what could be known before each. What is known only grows during a game, so it
// is carried from move to move, and most moves need no count at all.
import { Board } from '../../engine/board.js';
import { FLAG, HIDDEN, OPEN } from '../../engine/field.js';
import type { GameReader } from '../../engine/reader.js';
import { inRuns, type Steps } from '../../engine/steps.js';
import type { Move } from '../../engine/types.js';
import { Budget, countingBudget } from '../budget.js';
import { deduceAll } from '../count/odds.js';
import { knownRisk, riskOfOpening } from '../count/opening-risk.js';
import { deepRound } from '../deal/deep-round.js';
import { CLUE, Knowledge, UNKNOWN } from '../knowledge.js';
import type { ShownCell } from '../position.js';
import type { Judgement } from '../types.js';
import { LookAhead } from './look-ahead.js';
import { cellsShownBy, lossesAmong } from './undone-losses.js';

/** Risks closer together than this differ only by rounding. */
const SAME_RISK = 1e-9;
const MOVES_PER_STEP = 64;
/** For the counts of all moves together, since each guess counts the whole position again. */
const MOST_STEPS = 2e9;

interface JudgeOptions {
  /** In place of the game's own. */
  moves?: readonly Move[];
  /** The index of the first move to judge. */
  from?: number;
  /** Under classic rules too. */
  judgesFlags?: boolean;
}

/** What a move staked on its cells. A chord may have several. */
interface Bet {
  cells: number[];
  /** Of a mine in any of them. */
  chance: number;
  /** That the move was wrong. */
  risk: number;
  /** Any reveal would have been safe. */
  wasProtected: boolean;
}

class Reviewer {
  readonly #board: Board;
  readonly #game: GameReader;
  readonly #known: Knowledge;
  readonly #ahead: LookAhead;
  readonly #budget = new Budget(
    MOST_STEPS,
    `this game has too many guesses to judge within the bound of ${MOST_STEPS} steps`,
  );
  /** How much of the board's journal `#known` has taken in. */
  #seen = 0;

  constructor(game: GameReader) {
    const { settings } = game;
    const board = new Board({ ...settings, noGuess: false, firstClick: 'any' }, '');
    const { grid, layout } = board;
    if (!settings.board) layout.fix(game.layout());
    const known = new Knowledge(grid);
    this.#board = board;
    this.#game = game;
    this.#ahead = new LookAhead(grid, layout.mines, settings.mines);
    this.#known = known;
    grid.forEach((index) => {
      known.kinds[index] = UNKNOWN;
    });
    known.unknownCells = grid.cellCount;
    known.unknownMines = settings.mines;
    if (layout.start !== null) known.settle(layout.start, 0);
  }

  learn({ row, column, risk }: ShownCell): void {
    const index = this.#board.grid.index(row, column);
    if (this.#known.kinds[index] === UNKNOWN) this.#known.settle(index, risk);
    this.#ahead.tell(index);
  }

  /** Plays the move without judging it. */
  skip({ action, row, column }: Move): void {
    this.#board.apply(action, this.#board.grid.index(row, column));
  }

  /** Plays the move. Null if it is not one that is judged. */
  *judge(move: Move, index: number, { judgesFlags }: JudgeOptions): Steps<Judgement | null> {
    const board = this.#board;
    const { grid, field } = board;
    const { rules, firstClick, mines } = this.#game.settings;
    const at = grid.index(move.row, move.column);
    const marks = move.action === 'flag';
    const targets = (move.action === 'chord' ? grid.block(at) : [at]).filter(
      (cell) => field.cells[cell] === HIDDEN,
    );
    const nothingOpen = field.revealed === 0;
    yield* this.#catchUp();
    if (!board.apply(move.action, at) || targets.length === 0) return null;
    const fatal = board.outcome === 'lost';
    if (marks ? rules === 'classic' && !judgesFlags : nothingOpen && !fatal) return null;

    const chance = yield* this.#chanceOfMine(targets);
    const risk = marks ? 1 - chance : chance;
    const wasProtected = marks && nothingOpen && firstClick !== 'any' && mines < grid.cellCount;
    const verdict = yield* this.#verdict({ cells: targets, chance, risk, wasProtected });
    return { index, move, verdict, risk, fatal };
  }

  *#verdict({ cells, chance, risk, wasProtected }: Bet): Steps<Judgement['verdict']> {
    if (chance % 1 === 0) return risk === 0 ? 'proven' : 'mistake';
    if (wasProtected) return 'unneeded';
    const budget = countingBudget();
    const chanceAfterLogic = yield* this.#ahead.riskAfterAllLogic(cells, budget);
    this.#budget.spend(budget.spent);
    return Math.abs(chanceAfterLogic - chance) < SAME_RISK ? 'forced' : 'unneeded';
  }

  /** Takes in the cells that were opened or defused since the last call. */
  #catchUp(): Steps<void> {
    const known = this.#known;
    const { field } = this.#board;
    const news = field.since(this.#seen);
    const defuses = this.#game.settings.rules === 'spam';
    this.#seen = field.changes;
    return inRuns(0, news.length, (from, to) => {
      for (let n = from; n < to; n++) {
        const index = Math.abs(news[n]);
        const face = field.cells[index];
        if (known.kinds[index] === CLUE || (face < OPEN && !(defuses && face === FLAG))) continue;
        if (known.kinds[index] === UNKNOWN) known.settle(index, face === FLAG ? 1 : 0);
        if (face >= OPEN) known.addClue(index, face - OPEN);
        this.#ahead.tell(index);
      }
    });
  }

  *#chanceOfMine(cells: number[]): Steps<number> {
    const known = this.#known;
    yield* deduceAll(known);
    const risk = knownRisk(known, cells);
    if (risk !== null) return risk;
    const budget = countingBudget();
    const { riskAt } = yield* deepRound(known, budget);
    const chance = yield* riskOfOpening(known, cells, riskAt, budget);
    this.#budget.spend(budget.spent);
    return chance;
  }
}

export function* judgeMoves(game: GameReader, options: JudgeOptions = {}): Steps<Judgement[]> {
  const { moves = game.moves, from = 0 } = options;
  const judged: Judgement[] = [];
  if (moves.length === 0) return judged;
  const reviewer = new Reviewer(game);
  const losses = lossesAmong(game, moves);
  for (let index = 0; index < moves.length; index++) {
    if (index % MOVES_PER_STEP === 0) yield index / moves.length;
    for (const [loss, next] of losses) {
      if (next === index) for (const cell of cellsShownBy(game, [loss])) reviewer.learn(cell);
    }
    if (index < from) {
      reviewer.skip(moves[index]);
      continue;
    }
    const found = yield* reviewer.judge(moves[index], index, options);
    if (found) judged.push(found);
  }
  return judged;
}
