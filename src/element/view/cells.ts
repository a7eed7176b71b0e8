// Between cells of the game and their elements, by the ARIA indices that both agree on.
import type { GameReader } from '../../engine/reader.js';
import { EXPLODED, WRONG } from '../../engine/symbols.js';
import type { Cell } from '../../engine/types.js';

export interface Press {
  cell: Cell;
  /** The cell's neighbours look pressed too. */
  wide: boolean;
  /** The release will set or lift a flag, which the cell shows already. */
  flags: boolean;
}

/** The cell that holds `target`. */
export function cellOf(target: EventTarget | null): Cell | null {
  const element = (target as Element | null)?.closest('[aria-colindex]');
  if (!element) return null;
  return {
    row: Number(element.parentElement?.getAttribute('aria-rowindex')) - 1,
    column: Number(element.getAttribute('aria-colindex')) - 1,
  };
}

/** As `cellOf`, for a press. One on a cell's rounded corner hits the row behind it. */
export function cellPressed(
  target: EventTarget | null,
  { clientX: x, clientY: y }: MouseEvent,
  board: Element,
): Cell | null {
  const holdsPoint = (cell: Element): boolean => {
    const { left, top, right, bottom } = cell.getBoundingClientRect();
    return x > left - 1 && x <= right && y > top - 1 && y <= bottom;
  };
  const hit = target as Element | null;
  const cell = hit?.matches('[role=row]') ? [...hit.children].find(holdsPoint) : hit;
  return cell && board.contains(cell) ? cellOf(cell) : null;
}

/** Capture retargets events at the board. The browser's hit test knows every transform and zoom. */
export function cellUnder(event: MouseEvent, board: Element): Cell | null {
  const root = board.getRootNode() as ShadowRoot;
  return cellPressed(root.elementFromPoint(event.clientX, event.clientY), event, board);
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
