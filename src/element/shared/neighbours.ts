import type { GameReader } from '../../engine/reader.js';

/** The rows and columns from a cell to each of its neighbours. */
export const DIRECTIONS = {
  upLeft: [-1, -1],
  up: [-1, 0],
  upRight: [-1, 1],
  left: [0, -1],
  right: [0, 1],
  downLeft: [1, -1],
  down: [1, 0],
  downRight: [1, 1],
};

/** Empty off the board. */
export const symbolAt = (game: GameReader, row: number, column: number): string =>
  row >= 0 && column >= 0 && row < game.settings.rows && column < game.settings.columns
    ? game.symbols(row, [column])
    : '';
