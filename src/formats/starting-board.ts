import type { Game } from '../engine/game.js';

/** The board as the game began, with its start cell and any mid-game marks. */
export function startingBoard(game: Game): string[] {
  if (game.settings.board) return game.settings.board;
  const { start } = game.state;
  const board = game.layout();
  if (start) {
    const cells = board[start.row];
    board[start.row] = `${cells.slice(0, start.column)}+${cells.slice(start.column + 1)}`;
  }
  return board;
}
