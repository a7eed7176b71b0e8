// Judges moves by what could be known before each. What is known only grows during a game, so it
// is carried from move to move, and most moves need no count at all.
import { Board } from '../../engine/board.js';
import { FLAG, HIDDEN, OPEN } from '../../engine/field.js';
import type { GameReader } from '../../engine/reader.js';
import { inRuns, type Steps } from '../../engine/steps.js';
import type { Cell, Move } from '../../engine/types.js';
import { deduceAll } from '../count/odds.js';
import { deepRound } from '../deal/deep-round.js';
import { CLUE, Knowledge, MINE, UNKNOWN } from '../knowledge.js';
import type { Judgement } from '../types.js';
import { LookAhead } from './look-ahead.js';

/** Risks closer together than this differ only by rounding. */
const SAME_RISK = 1e-9;
const MOVES_PER_STEP = 64;

export interface JudgedMove extends Judgement {
  /** The cell that it is judged by: for a chord, the riskiest. */
  cell: Cell;
}

export const toJudgement = ({ index, move, verdict, risk, fatal }: JudgedMove): Judgement => ({
  index,
  move,
  verdict,
  risk,
  fatal,
});

class Reviewer {
  readonly #board: Board;
  readonly #game: GameReader;
  readonly #known: Knowledge;
  readonly #ahead: LookAhead;
  /** How much of the board's journal `#known` has taken in. */
  #seen = 0;

  constructor(game: GameReader) {
    const { settings } = game;
    const board = (this.#board = new Board({ ...settings, noGuess: false, firstClick: 'any' }, ''));
    const { grid, layout } = board;
    if (!settings.board) layout.fix(game.layout());
    this.#game = game;
    this.#ahead = new LookAhead(grid, layout.mines, settings.mines);
    const known = (this.#known = new Knowledge(grid));
    grid.forEach((index) => (known.kinds[index] = UNKNOWN));
    known.unknownCells = grid.cellCount;
    known.unknownMines = settings.mines;
    if (layout.start !== null) known.settle(layout.start, 0);
  }

  /** Plays the move. Null if it is not one that is judged. */
  *play(move: Move, index: number, judge: boolean, judgeFlags: boolean): Steps<JudgedMove | null> {
    const board = this.#board;
    const { grid, field, layout } = board;
    const { rules, firstClick, mines } = this.#game.settings;
    const at = grid.index(move.row, move.column);
    const marks = move.action === 'flag';
    const targets = (move.action === 'chord' ? grid.block(at) : [at]).filter(
      (cell) => field.cells[cell] === HIDDEN,
    );
    const nothingOpen = field.revealed === 0;
    if (judge) yield* this.#catchUp();
    if (!board.apply(move.action, at) || !judge || targets.length === 0) return null;
    const fatal = board.outcome === 'lost';
    if (marks ? rules === 'classic' && !judgeFlags : nothingOpen && !fatal) return null;

    const riskAt = yield* this.#odds(targets);
    // Of equally risky cells, the one that lost.
    const [cell] = targets.sort(
      (a, b) => riskAt(b) - riskAt(a) || layout.mines[b] - layout.mines[a],
    );
    const chance = riskAt(cell);
    let verdict: Judgement['verdict'] = 'unneeded';
    const wasProtected = marks && nothingOpen && firstClick !== 'any' && mines < grid.cellCount;
    if (chance % 1 === 0) verdict = chance === +marks ? 'proven' : 'mistake';
    else if (
      !wasProtected &&
      Math.abs((yield* this.#ahead.riskAfterAllLogic(cell)) - chance) < SAME_RISK
    ) {
      verdict = 'forced';
    }
    return {
      index,
      move,
      verdict,
      risk: marks ? 1 - chance : chance,
      fatal,
      cell: grid.cellAt(cell),
    };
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
        if (known.kinds[index] === UNKNOWN) known.settle(index, +(face === FLAG));
        if (face >= OPEN) known.addClue(index, face - OPEN);
        this.#ahead.tell(index);
      }
    });
  }

  *#odds(targets: number[]): Steps<(index: number) => number> {
    const known = this.#known;
    yield* deduceAll(known);
    if (targets.some((cell) => known.kinds[cell] === UNKNOWN))
      return (yield* deepRound(known)).riskAt;
    return (cell) => +(known.kinds[cell] === MINE);
  }
}

/** Judges `moves` from the one at `from` on. Flags under classic rules are judged only if asked. */
export function* judgeMoves(
  game: GameReader,
  moves: Move[] = game.moves,
  from = 0,
  judgeFlags = false,
): Steps<JudgedMove[]> {
  const judged: JudgedMove[] = [];
  if (moves.length === 0) return judged;
  const reviewer = new Reviewer(game);
  for (let index = 0; index < moves.length; index++) {
    if (index % MOVES_PER_STEP === 0) yield index / moves.length;
    const found = yield* reviewer.play(moves[index], index, index >= from, judgeFlags);
    if (found) judged.push(found);
  }
  return judged;
}
