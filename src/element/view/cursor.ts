import type { ReactiveController, ReactiveElement } from 'lit';
import { isSameCell } from '../../engine/moves.js';
import type { Cell } from '../../engine/types.js';
import { clamp, type BoardWindow } from './board-window.js';
import { elementOf } from './cells.js';

/** How many cells a cell that starts at `start` must move by, to lie between `min` and `max`. */
function cellsIntoSight(start: number, width: number, min: number, max: number): number {
  const middle = start + width / 2;
  if (min >= max || (middle > min && middle < max)) return 0;
  // A whole cell from the edge, to be clear of a scrollbar.
  return Math.round((clamp(middle, min + width, max - width) - middle) / width);
}

/** Each tree around the element is asked, since in Firefox a shadow root sees only its own. */
function isOnTop(element: Element, x: number, y: number): boolean {
  const root = element.getRootNode() as Document | ShadowRoot;
  if (root.elementFromPoint(x, y) !== element) return false;
  return root === element.ownerDocument || isOnTop((root as ShadowRoot).host, x, y);
}

/** The cell that keys act on, and the focus that follows it. */
export class Cursor implements ReactiveController {
  /** Where the mouse is on the board. Null once it has left, or the cursor is sent somewhere. */
  mouse: MouseEvent | null = null;
  readonly #host: ReactiveElement;
  readonly #boardWindow: BoardWindow;
  #cell: Cell = { row: 0, column: 0 };
  #hadFocus = false;

  constructor(host: ReactiveElement, boardWindow: BoardWindow) {
    this.#host = host;
    this.#boardWindow = boardWindow;
    host.addController(this);
  }

  get cell(): Cell {
    return this.#cell;
  }

  /** The cursor or, if it has been scrolled out of sight, the nearest cell in sight. */
  get cellInSight(): Cell {
    const board = this.#boardWindow.board?.getBoundingClientRect();
    const hostWindow = this.#host.ownerDocument.defaultView;
    if (!board || !hostWindow) return this.#cell;
    const { x, y, width } = this.#elementAt(this.#cell)?.getBoundingClientRect() ?? board;
    const bottom = Math.min(hostWindow.innerHeight, board.bottom);
    const right = Math.min(hostWindow.innerWidth, board.right);
    return this.stepFrom(this.#cell, {
      row: cellsIntoSight(y, width, Math.max(0, board.top), bottom),
      column: cellsIntoSight(x, width, Math.max(0, board.left), right),
    });
  }

  hostUpdate(): void {
    this.#hadFocus = this.#host.shadowRoot?.activeElement?.hasAttribute('aria-colindex') ?? false;
  }

  hostUpdated(): void {
    const focused = this.#host.shadowRoot?.activeElement;
    // Removing a focused element blurs it.
    if (this.#hadFocus && focused?.getAttribute('tabindex') !== '0') this.focus();
  }

  /** It stops at the edge of the board. */
  moveTo({ row, column }: Cell): void {
    const { rows, columns } = this.#boardWindow.size;
    const cell = { row: clamp(row, 0, rows - 1), column: clamp(column, 0, columns - 1) };
    if (isSameCell(cell, this.#cell)) return;
    this.#cell = cell;
    this.#host.requestUpdate();
  }

  focus({ cell = this.#cell, focusVisible }: { cell?: Cell; focusVisible?: boolean } = {}): void {
    const options = { preventScroll: true, focusVisible };
    this.#elementAt(cell)?.focus(options);
  }

  /** The cell that lies so many rows and columns away on screen. It may be off the board. */
  stepFrom({ row, column }: Cell, step: Cell): Cell {
    const by = this.#boardWindow.orientation.stepOf(step);
    return { row: row + by.row, column: column + by.column };
  }

  /** For a key: the board and the page scroll to keep the cursor in sight. */
  walkTo(cell: Cell): void {
    this.mouse = null;
    this.moveTo(cell);
    void this.#host.updateComplete.then(() => this.bringIntoSight());
  }

  /** Goes to the first cell, and scrolls the board to them all. */
  pointAt(cells: Cell[]): void {
    this.mouse = null;
    this.moveTo(cells[0]);
    this.#boardWindow.scrollTo(cells);
  }

  /** Scrolls the board and the page. Returns whether the cursor was out of sight. */
  bringIntoSight(): boolean {
    const element = this.#elementAt(this.#cell);
    // The key may have made the page remove the game.
    if (!element?.isConnected) return false;
    const before = element.getBoundingClientRect();
    element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    if (this.#isCovered(element)) element.scrollIntoView({ block: 'center', behavior: 'instant' });
    this.#boardWindow.measure();
    const { x, y, width } = element.getBoundingClientRect();
    return Math.hypot(x - before.x, y - before.y) > width / 2;
  }

  /** By something of the page's, such as a header that stays on top. */
  #isCovered(element: Element): boolean {
    const { x, y, width } = element.getBoundingClientRect();
    return !isOnTop(this.#host, x + width / 2, y + width / 2);
  }

  #elementAt(cell: Cell): HTMLElement | null {
    return this.#host.shadowRoot && elementOf(this.#host.shadowRoot, cell);
  }
}
