// A share code holds a fixed board, where no first click is protected. So a game that has nothing
// open yet is shared with a start cell that is as safe as its own first reveal would be.
import { Game } from '../../../engine/game.js';
import { isSameCell } from '../../../engine/moves.js';
import { DEFUSED, FLAG, HIDDEN } from '../../../engine/symbols.js';
import type { Cell } from '../../../engine/types.js';

/** Null for a game that has begun, or whose first reveal is not protected. */
export function safeStartOf(game: Game): Cell | null {
  const { status, revealed, rows, columns } = game.state;
  const isUnopened = revealed === 0 && (status === 'ready' || status === 'playing');
  if (!isUnopened || game.settings.firstClick === 'any') return null;
  if (game.awaitedStart) return game.awaitedStart;
  if (game.settings.mines === rows * columns) return null;
  // The hidden cell that is nearest to the middle, in reading order.
  const cells = game.view().join('');
  const middle = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  const at = cells.includes(HIDDEN, middle) ? cells.indexOf(HIDDEN, middle) : cells.indexOf(HIDDEN);
  return at < 0 ? null : { row: Math.floor(at / columns), column: at % columns };
}

function boardSymbol(seen: string, dealt: string): string {
  if (seen !== FLAG && seen !== DEFUSED) return dealt;
  return dealt === '*' ? '!' : 'w';
}

/** The game as a fixed board with that start. Its flags become part of the board. It is used up. */
export function startingAt(game: Game, start: Cell): Game {
  const view = game.view();
  const { rules, assisted } = game.state;
  game.resume();
  if (game.cell(start.row, start.column) === FLAG) game.flag(start.row, start.column);
  game.reveal(start.row, start.column);
  const board = game.layout().map((cells, row) =>
    cells.replace(/./g, (dealt, column: number) => {
      return isSameCell({ row, column }, start) ? '+' : boardSymbol(view[row][column], dealt);
    }),
  );
  const shared = new Game({ board, rules });
  if (assisted) shared.markAssisted();
  return shared;
}
