// The coach reads a game only as its player sees it.
import type { Game } from '../../engine/game.js';
import type { Steps } from '../../engine/steps.js';
import type { Position } from '../../solver/types.js';

export function rowText(game: Game, row: number, from: number, to: number): string {
  let text = '';
  for (let column = from; column <= to; column++) text += game.cell(row, column);
  return text;
}

export function* positionOf(game: Game): Steps<Position & { view: string[] }> {
  const { rows, columns, mines } = game.state;
  const view: string[] = [];
  for (let row = 0; row < rows; row++) {
    view.push(rowText(game, row, 0, columns - 1));
    yield;
  }
  return { view, mines };
}

/** Whether the next reveal is safe by the rules, whatever the odds would say. */
export function isProtected(game: Game): boolean {
  const { start, rows, columns, mines } = game.state;
  if (start) return game.cell(start.row, start.column) === '?';
  return game.provisional && game.settings.firstClick !== 'any' && mines < rows * columns;
}
