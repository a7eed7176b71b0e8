// What a drill asks on a board, and which moves answer it. The solver says both.
import type { Cell, Game, Move } from 'spam-sweeper/engine';
import { probabilities, type Hint } from 'spam-sweeper/solver';
import type { Kind } from './kinds.js';

/** Risks closer together than this differ only by rounding. */
const SAME_RISK = 1e-9;

export interface HiddenCell extends Cell {
  risk: number;
}

/** The cells that are neither open nor marked. */
export function hiddenCellsOf(game: Game): HiddenCell[] {
  const view = game.view();
  const columns = view[0].length;
  return probabilities({ view, mines: game.state.mines }).flatMap((risk, n) => {
    const [row, column] = [Math.floor(n / columns), n % columns];
    return risk !== null && view[row][column] === '?' ? { row, column, risk } : [];
  });
}

export const isCertain = ({ risk }: HiddenCell): boolean => risk === 0 || risk === 1;

export const lowestRisk = (cells: HiddenCell[]): number =>
  Math.min(...cells.map(({ risk }) => risk));

/** Every certain step or, where there is none, every reveal that is as safe as any. */
export function answersAmong(cells: HiddenCell[]): Move[] {
  const safest = lowestRisk(cells) + SAME_RISK;
  const isAnswer = cells.some(isCertain) ? isCertain : ({ risk }: HiddenCell) => risk < safest;
  return cells
    .filter(isAnswer)
    .map(({ row, column, risk }) => ({ action: risk === 1 ? 'flag' : 'reveal', row, column }));
}

export const isAmong = (moves: Move[], { action, row, column }: Move): boolean =>
  moves.some((move) => move.action === action && move.row === row && move.column === column);

/** The symbols of a cell and its neighbours. */
export const blockAround = (view: string[], { row, column }: Cell): string =>
  view
    .slice(Math.max(0, row - 1), row + 2)
    .map((text) => text.slice(Math.max(0, column - 1), column + 2))
    .join('');

/** Whether the pattern's own digits stand in the line of its clues. */
function showsDigits(view: string[], [first, second]: Cell[], pattern: string): boolean {
  const isAcross = first.row === second.row;
  const line = isAcross ? view[first.row] : view.map((text) => text[first.column]).join('');
  const digits = pattern.replaceAll('-', '');
  const at = isAcross ? first.column : first.row;
  return line.slice(Math.max(0, at + 2 - digits.length), at + digits.length).includes(digits);
}

/** `step` is the hint, and so the easiest step on the board. Null if no kind teaches it. */
export function kindOf(view: string[], { reason, pattern, clues }: Hint): Kind | null {
  if (reason === 'single') return 'one-number';
  if (reason === 'region') return 'chain';
  if (reason === 'guess') return 'guess';
  if (reason === 'count') return clues.length > 0 ? 'count' : null;
  if (!pattern) return null;
  if (clues.some((clue) => /[SF]/.test(blockAround(view, clue)))) return 'hidden';
  return showsDigits(view, clues, pattern) ? pattern : null;
}

/** The game's position as board text. */
export function boardOf(game: Game): string[] {
  const layout = game.layout();
  return game.view().map((text, row) =>
    text.replace(/./g, (seen, column: number) => {
      if (/\d/.test(seen)) return '_';
      return seen !== '?' && layout[row][column] === '*' ? '!' : layout[row][column];
    }),
  );
}
