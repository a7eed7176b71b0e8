// Makes drills of the mistakes and needless guesses in a game.
import { Game, type Move } from 'spam-sweeper/engine';
import { readGame } from 'spam-sweeper/formats';
import { review, type Judgement } from 'spam-sweeper/solver';
import {
  answersAmong,
  blockAround,
  boardOf,
  hiddenCellsOf,
  isAmong,
  isCertain,
} from './position.js';
import { isDrillBoard, LARGEST_DRILL } from './progress.js';

/** The last ones. A reckless game would otherwise crowd out all the others. */
const MOST_OF_A_GAME = 3;
/** The side of the piece that is cut from a larger board. */
const PIECE = 9;

/** A mark that the numbers do not prove would mislead under classic rules. */
function withProvenMarks(board: string[]): string[] {
  const bare = board.map((row) => row.replaceAll('!', '*'));
  if (!isDrillBoard(bare.join('/'))) return bare;
  const cells = bare.map((row) => row.split(''));
  for (const { row, column, risk } of hiddenCellsOf(new Game({ board: bare }))) {
    if (risk === 1 && board[row][column] === '!') cells[row][column] = '!';
  }
  return cells.map((row) => row.join(''));
}

/** Where the pieces that hold the cell start on one axis. Those with it in the middle come first. */
function startsAround(at: number, length: number): number[] {
  if (length <= LARGEST_DRILL) return [0];
  const starts = [4, 3, 5, 2, 6, 1, 7].map((before) =>
    Math.max(0, Math.min(length - PIECE, at - before)),
  );
  return [...new Set(starts)];
}

/** A piece is a board of its own, whose numbers count only its own mines. It must still set the same trap. */
function setsSameTrap(board: string[], move: Move, { verdict }: Judgement): boolean {
  if (!isDrillBoard(board.join('/'))) return false;
  const game = new Game({ board });
  const view = game.view();
  const cells = hiddenCellsOf(game);
  if (!cells.some(isCertain) || cells.some((cell) => blockAround(view, cell).includes('0')))
    return false;
  if (move.action === 'chord') return true;
  const opposite: Move = { ...move, action: move.action === 'flag' ? 'reveal' : 'flag' };
  const answers = answersAmong(cells);
  return !isAmong(answers, move) && isAmong(answers, opposite) === (verdict === 'mistake');
}

/** Undefined if no piece that fits a phone has the trap. */
function drillAt(board: string[], judged: Judgement): string[] | undefined {
  const { move } = judged;
  const sideOf = (length: number): number => (length <= LARGEST_DRILL ? length : PIECE);
  const [rows, columns] = [board.length, board[0].length];
  for (const top of startsAround(move.row, rows)) {
    for (const left of startsAround(move.column, columns)) {
      const cut = board
        .slice(top, top + sideOf(rows))
        .map((row) => row.slice(left, left + sideOf(columns)));
      const piece = withProvenMarks(cut);
      const moved = { ...move, row: move.row - top, column: move.column - left };
      if (setsSameTrap(piece, moved, judged)) return piece;
    }
  }
  return undefined;
}

/** The boards of the drills, from a share code. */
export function mistakesIn(code: string): string[][] {
  const { board, rules, moves } = readGame(code);
  const gameAfter = (count: number): Game => {
    const game = new Game({ board, rules });
    for (const move of moves.slice(0, count)) game.play(move);
    return game;
  };
  return review(gameAfter(moves.length))
    .filter(({ verdict }) => verdict === 'mistake' || verdict === 'unneeded')
    .slice(-MOST_OF_A_GAME)
    .map((judged) => drillAt(boardOf(gameAfter(judged.index)), judged))
    .filter((drill) => drill !== undefined);
}
