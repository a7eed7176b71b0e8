// What presses and keys do on the grid. A mouse paints as it is dragged. A finger scrolls, and paints by a tap.
import type { Cell } from 'spam-sweeper/engine';
import { ARROWS, keyOf } from '../keys.js';
import { symbolForKey } from './cells.js';

export interface GridActions {
  /** With no symbol, it is the one chosen in the palette, if any is. */
  paint: (cells: Cell[], symbol?: string) => void;
  /** The cells painted since the last call are one edit. */
  endStroke: () => void;
  moveCursor: (cell: Cell) => void;
}

const STEPS: typeof ARROWS = { ...ARROWS, home: [0, -Infinity], end: [0, Infinity] };

function cellOf({ target }: Event): Cell | null {
  const box = (target as Element).closest('td');
  const line = box?.closest('tr');
  // Each row starts with its number.
  return box && line ? { row: line.sectionRowIndex, column: box.cellIndex - 1 } : null;
}

/** The nearest, if that lies beyond the grid. */
export function boxAt(table: HTMLTableElement, { row, column }: Cell): HTMLElement {
  const nearest = <Item>(items: ArrayLike<Item>, index: number): Item =>
    items[Math.max(0, Math.min(index, items.length - 1))];
  return nearest(nearest(table.tBodies[0].rows, row).querySelectorAll('td'), column);
}

/** A quick mouse reports only some of the cells that it crosses. */
function cellsBetween(from: Cell, to: Cell): Cell[] {
  const steps = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column), 1);
  return Array.from({ length: steps + 1 }, (_, n) => ({
    row: Math.round(from.row + ((to.row - from.row) * n) / steps),
    column: Math.round(from.column + ((to.column - from.column) * n) / steps),
  }));
}

export class GridInput {
  readonly #actions: GridActions;
  /** The last cell of the stroke under way. */
  #reached: Cell | null = null;

  constructor(actions: GridActions, signal: AbortSignal) {
    this.#actions = actions;
    const release = (): void => {
      this.#reached = null;
      actions.endStroke();
    };
    addEventListener('pointerup', release, { signal });
  }

  handleEvent(event: Event): void {
    const cell = cellOf(event);
    if (!cell) return;
    if (event.type === 'focusin') this.#actions.moveCursor(cell);
    else if (event.type === 'click') this.#paintOne(cell);
    else if (event.type === 'keydown') this.#onKey(event as KeyboardEvent, cell);
    else this.#onDrag(event as PointerEvent, cell);
  }

  #paintOne(cell: Cell, symbol?: string): void {
    this.#actions.paint([cell], symbol);
    this.#actions.endStroke();
  }

  #onDrag({ type, pointerType, buttons }: PointerEvent, cell: Cell): void {
    const from = type === 'pointerdown' ? cell : this.#reached;
    if (pointerType !== 'mouse' || buttons !== 1 || !from) return;
    this.#reached = cell;
    this.#actions.paint(cellsBetween(from, cell));
  }

  #onKey(event: KeyboardEvent, cell: Cell): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = keyOf(event);
    const step = STEPS[key];
    const symbol = symbolForKey(key);
    if (step) {
      const next = { row: cell.row + step[0], column: cell.column + step[1] };
      boxAt(event.currentTarget as HTMLTableElement, next).focus();
    } else if (symbol !== undefined || ['enter', ' '].includes(key)) {
      this.#paintOne(cell, symbol);
    } else {
      return;
    }
    event.preventDefault();
  }
}
