import type { ReactiveController, ReactiveElement } from 'lit';
import type { Cell } from '../../engine/types.js';
import type { ScreenWatch } from './screen-watch.js';

/** Boards up to this many cells are drawn whole, so that a screen reader can browse them. */
const WHOLE_BOARD_CELLS = 1024;
/** Drawn beyond each edge of the view, to cover a frame of scrolling. */
export const OVERSCAN = 2;

/** The first and last of the rows or columns in view. */
export type Span = [first: number, last: number];

/** Where the view starts and ends, in rows and columns. Its edges may cut through cells. */
export type Area = Record<'rows' | 'columns', [from: number, to: number]>;

export interface ScrollPlace {
  top: number;
  left: number;
}

/** How the board lies on the screen. */
export interface Orientation {
  /** Where a cell's top left corner is on screen, in cells from the board's own. */
  offsetOf: (cell: Cell) => ScrollPlace;
  /** What is in a view that spans these cells down and across the screen. */
  areaOf: (down: Span, across: Span) => Area;
  /** A step down and across the screen, in rows and columns. */
  stepOf: (step: Cell) => Cell;
}

export const UPRIGHT: Orientation = {
  offsetOf: ({ row, column }) => ({ top: row, left: column }),
  areaOf: (rows, columns) => ({ rows, columns }),
  stepOf: (step) => step,
};

/** Takes over the scrolling to cells, once its code has loaded. */
export interface Scroller {
  /** The board is about to scroll to this cell. */
  jumpTo(cell: Cell): void;
  /** Rows may be held back for a few frames after a jump. */
  isDrawn(row: number): boolean;
  scrollToShow(board: HTMLElement, cells: Cell[]): void;
}

export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

export const overflows = (box: Element): boolean =>
  box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;

/** How the board is scrolled, and so which of its cells are drawn. */
export class BoardWindow implements ReactiveController {
  scroller?: Scroller;
  orientation = UPRIGHT;
  readonly #host: ReactiveElement;
  readonly #screenWatch: ScreenWatch;
  readonly #listeners: (() => void)[] = [];
  #size = { rows: 1, columns: 1 };
  #rowSpan: Span = [0, 0];
  #columnSpan: Span = [0, 0];
  #area: Area = { rows: [0, 0], columns: [0, 0] };
  #observer?: ResizeObserver;
  #observed: Element | null = null;
  #place: ScrollPlace = { top: 0, left: 0 };
  #toShow: Cell[] = [];
  #stale = false;
  #overflows = false;

  constructor(host: ReactiveElement, screenWatch: ScreenWatch) {
    this.#host = host;
    this.#screenWatch = screenWatch;
    host.addController(this);
  }

  /** Null where there is none, or only its room. */
  get board(): HTMLElement | null {
    return this.#host.shadowRoot?.querySelector('[part=board][role=grid]') ?? null;
  }

  get size(): { readonly rows: number; readonly columns: number } {
    return this.#size;
  }

  get place(): ScrollPlace {
    return this.#place;
  }

  get overflows(): boolean {
    return this.#overflows;
  }

  get rowsPerPage(): number {
    return Math.max(1, Math.floor((this.board?.clientHeight ?? 0) / this.pitch) - 1);
  }

  /** In layout pixels, as scroll offsets are, whatever the transforms. 0 with no layout. */
  get pitch(): number {
    const cells = this.board?.querySelector<HTMLElement>('[role=rowgroup]');
    const { rows, columns } = this.#size;
    // The longer side, however the board lies.
    return cells ? Math.max(cells.offsetHeight, cells.offsetWidth) / Math.max(rows, columns) : 0;
  }

  get area(): Area {
    return this.#area;
  }

  /** Every cell is drawn, and not only those in view. */
  get isWhole(): boolean {
    return this.#size.rows * this.#size.columns <= WHOLE_BOARD_CELLS;
  }

  /** The cursor's row and column are always among them. */
  drawn({ row, column }: Cell): { rows: number[]; columns: number[] } {
    const rows = this.#lines(this.#rowSpan, row, this.#size.rows);
    return {
      rows: rows.filter((n) => n === row || (this.scroller?.isDrawn(n) ?? true)),
      columns: this.#lines(this.#columnSpan, column, this.#size.columns),
    };
  }

  hostDisconnected(): void {
    this.#observe(null);
  }

  hostUpdated(): void {
    const board = this.#host.isConnected ? this.board : null;
    // Leaving the page loses the scroll position.
    if (board && !this.#observed && this.#isScrolled()) board.scrollTo(this.#place);
    this.#observe(board);
    const isDue = this.#toShow.length > 0 || this.#stale;
    if (board && isDue && !this.#screenWatch.deferred) this.measure();
  }

  /** The listener is called after scrolling and resizing. */
  onMeasure(listener: () => void): void {
    this.#listeners.push(listener);
  }

  resize(rows: number, columns: number): void {
    if (rows === this.#size.rows && columns === this.#size.columns) return;
    this.#size = { rows, columns };
    this.#rowSpan = [0, 0];
    this.#columnSpan = [0, 0];
    this.#stale = !this.isWhole;
  }

  /** Scrolls the board, never the page. */
  scrollTo(cells: Cell[]): void {
    this.#toShow = [...cells];
    if (cells.length > 0 && !this.#stale && !this.isWhole) this.scroller?.jumpTo(cells[0]);
    this.#host.requestUpdate();
  }

  readonly measure = (): void => {
    const { board, pitch } = this;
    // With no layout yet, as in a closed dialog, the observer calls again once there is one.
    if (!board || pitch === 0) return;
    this.#stale = false;
    this.#scrollAsAsked(board);
    const { scrollTop, scrollLeft, clientWidth, clientHeight } = board;
    const overflowsNow = overflows(board);
    if (overflowsNow !== this.#overflows) this.#host.requestUpdate();
    this.#overflows = overflowsNow;
    this.#place = { top: scrollTop, left: scrollLeft };
    const down: Span = [scrollTop / pitch, (scrollTop + clientHeight) / pitch];
    const across: Span = [scrollLeft / pitch, (scrollLeft + clientWidth) / pitch];
    this.#area = this.orientation.areaOf(down, across);
    if (!this.isWhole) this.#drawArea();
    for (const listener of this.#listeners) listener();
  };

  centreOn(board: HTMLElement, cell: Cell): void {
    const { pitch } = this;
    const { top, left } = this.orientation.offsetOf(cell);
    board.scrollTo(
      (left + 0.5) * pitch - board.clientWidth / 2,
      (top + 0.5) * pitch - board.clientHeight / 2,
    );
  }

  #drawArea(): void {
    const spanOf = ([from, to]: Span): Span => [Math.floor(from), Math.ceil(to) - 1];
    const spans = [spanOf(this.#area.rows), spanOf(this.#area.columns)];
    if (spans.join() === [this.#rowSpan, this.#columnSpan].join()) return;
    [this.#rowSpan, this.#columnSpan] = spans;
    this.#host.requestUpdate();
  }

  #scrollAsAsked(board: HTMLElement): void {
    const cells = this.#toShow.splice(0);
    if (this.scroller) this.scroller.scrollToShow(board, cells);
    else if (cells.length > 0) this.centreOn(board, cells[0]);
  }

  #isScrolled(): boolean {
    return this.#place.top !== 0 || this.#place.left !== 0;
  }

  #lines([first, last]: Span, cursor: number, count: number): number[] {
    if (this.#screenWatch.deferred) return [cursor];
    // A board that has not been scrolled yet is spared the extra cells.
    const extra = this.#isScrolled() ? OVERSCAN : 0;
    const from = this.isWhole ? 0 : Math.max(0, first - extra);
    const to = this.isWhole ? count - 1 : Math.min(count - 1, last + extra);
    const lines = cursor < from ? [cursor] : [];
    for (let n = from; n <= to; n++) lines.push(n);
    if (cursor > to) lines.push(cursor);
    return lines;
  }

  #observe(board: Element | null): void {
    if (board === this.#observed) return;
    this.#observed = board;
    this.#observer?.disconnect();
    // The observer must belong to the document that the element is in now.
    const hostWindow = board?.ownerDocument.defaultView;
    if (!board || !hostWindow) return;
    this.#observer = new hostWindow.ResizeObserver(this.measure);
    this.#observer.observe(board);
  }
}
