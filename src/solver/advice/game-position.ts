// Advice reads a game only as its player sees it.
import type { GameReader } from '../../engine/reader.js';
import type { Steps } from '../../engine/steps.js';
import type { GamePosition } from '../position.js';
import { cellsShownBy } from './undone-losses.js';

export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, n) => first + n);

export function* positionOf(game: GameReader): Steps<GamePosition> {
  const { rows, columns, mines } = game.state;
  const everyColumn = range(0, columns - 1);
  const view: string[] = [];
  for (let row = 0; row < rows; row++) {
    view.push(game.symbols(row, everyColumn));
    yield;
  }
  const cells = cellsShownBy(game, game.undoneLosses);
  if (cells.length === 0) return { view, mines };
  return { view, mines, shownByLoss: { cells, layout: game.layout() } };
}

/** Whether the next reveal is safe by the rules, whatever the odds would say. */
export function isProtected(game: GameReader): boolean {
  const { rows, columns, mines } = game.state;
  if (game.awaitedStart) return true;
  return game.provisional && game.settings.firstClick !== 'any' && mines < rows * columns;
}
