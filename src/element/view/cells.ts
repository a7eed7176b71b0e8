// Between cells of the game and their elements, by the ARIA indices that both agree on.
import type { GameReader } from '../../engine/reader.js';
import { EXPLODED, WRONG } from '../../engine/symbols.js';
import type { Cell } from '../../engine/types.js';

export interface Press {
  cell: Cell;
  /** The cell's neighbours look pressed too. */
  wide: boolean;
}

/** The cell that holds `target`, if it is one of `within`'s. */
export function cellOf(target: EventTarget | null, within?: Element): Cell | null {
  const element = (target as Element | null)?.closest('[role=gridcell]');
  if (!element || (within && !within.contains(element))) return null;
  return {
    row: Number(element.parentElement?.getAttribute('aria-rowindex')) - 1,
    column: Number(element.getAttribute('aria-colindex')) - 1,
  };
}

/** Null for a cell outside the drawn window. */
export const elementOf = (root: ParentNode, { row, column }: Cell): HTMLElement | null =>
  root
    .querySelector(`[role=rowgroup] > [aria-rowindex="${row + 1}"]`)
    ?.querySelector(`[aria-colindex="${column + 1}"]`) ?? null;

/** The cells that lost the game. */
export const fatalCells = (game: GameReader): Cell[] =>
  [...game.lastChanged()].filter(({ row, column }) =>
    [EXPLODED, WRONG].includes(game.cell(row, column)),
  );
