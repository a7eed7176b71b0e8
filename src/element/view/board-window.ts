import type { ReactiveController, ReactiveElement } from 'lit';
import type { Cell } from '../../engine/types.js';
import { JumpFill, ROWS_PER_FRAME } from './jump-fill.js';
import type { ScreenWatch } from './screen-watch.js';

/** Boards up to this many cells are drawn whole, so that a screen reader can browse them. */
const WHOLE_BOARD_CELLS = 1024;
/** Drawn beyond each edge of the view, to cover a frame of scrolling. */
const OVERSCAN = 2;

/** The first and last of the rows or columns in view. */
type Span = [first: number, last: number];

/** Where the view starts and ends, in rows and columns. Its edges may cut through cells. */
export type Area = Record<'rows' | 'columns', [from: number, to: number]>;

export interface ScrollPlace {
  top: number;
  left: number;
}

/** The board as it was last measured, in pixels. Reading this needs no layout. */
export type Extent = Pick<
  HTMLElement,
  'offsetTop' | 'offsetLeft' | 'clientWidth' | 'clientHeight' | 'scrollWidth' | 'scrollHeight'
> & { pitch: number };

export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

const isFar = (n: number, [first, last]: Span): boolean =>
  n < first - ROWS_PER_FRAME || n > last + ROWS_PER_FRAME;

/** How the board is scrolled, and so which of its cells are drawn. */
export class BoardWindow implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #screenWatch: ScreenWatch;
  readonly #jumpFill: JumpFill;
  readonly #listeners: (() => void)[] = [];
  #size = { rows: 1, columns: 1 };
  #rowSpan: Span = [0, 0];
  #columnSpan: Span = [0, 0];
  #area: Area = { rows: [0, 0], columns: [0, 0] };
  #observer?: ResizeObserver;
  #observed: Element | null = null;
  #place: ScrollPlace = { top: 0, left: 0 };
  #placeToTake: ScrollPlace | null = null;
  #toShow: Cell[] = [];
  #stale = false;
  #extent: Extent | null = null;
  #turned = false;

  constructor(host: ReactiveElement, screenWatch: ScreenWatch) {
    this.#host = host;
    this.#screenWatch = screenWatch;
    this.#jumpFill = new JumpFill(host, () => this.#rowSpan[1] - this.#rowSpan[0] + OVERSCAN);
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

  get extent(): Extent | null {
    return this.#extent;
  }

  get overflows(): boolean {
    if (!this.#extent) return false;
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.#extent;
    return scrollWidth > clientWidth || scrollHeight > clientHeight;
  }

  /** The board is drawn a quarter turn clockwise. */
  get turned(): boolean {
    return this.#turned;
  }

  get rowsPerPage(): number {
    return Math.max(1, Math.floor((this.board?.clientHeight ?? 0) / this.pitch) - 1);
  }

  /** In layout pixels, as scroll offsets are, whatever the transforms. 0 with no layout. */
  get pitch(): number {
    const cells = this.board?.querySelector<HTMLElement>('[role=rowgroup]');
    return (cells?.offsetHeight ?? 0) / (this.#turned ? this.#size.columns : this.#size.rows);
  }

  get area(): Area {
    return this.#area;
  }

  get #isWhole(): boolean {
    return this.#size.rows * this.#size.columns <= WHOLE_BOARD_CELLS;
  }

  /** The cursor's row and column are always among them. */
  drawn({ row, column }: Cell): { rows: number[]; columns: number[] } {
    const rows = this.#lines(this.#rowSpan, row, this.#size.rows);
    return {
      rows: rows.filter((n) => n === row || this.#jumpFill.includes(n)),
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
    const isDue = this.#toShow.length > 0 || this.#placeToTake !== null || this.#stale;
    if (board && isDue && !this.#screenWatch.deferred) this.measure();
  }

  /** The listener is called after scrolling and resizing. */
  onMeasure(listener: () => void): void {
    this.#listeners.push(listener);
  }

  orient({ turned }: { turned: boolean }): void {
    this.#turned = turned;
  }

  resize(rows: number, columns: number): void {
    if (rows === this.#size.rows && columns === this.#size.columns) return;
    this.#size = { rows, columns };
    this.#rowSpan = [0, 0];
    this.#columnSpan = [0, 0];
    this.#stale = !this.#isWhole;
    this.#jumpFill.finish();
  }

  /** Scrolls the board, never the page. */
  scrollTo(cells: Cell[]): void {
    this.#toShow = [...cells];
    const target = cells.at(0);
    const jumps =
      target && (isFar(target.row, this.#rowSpan) || isFar(target.column, this.#columnSpan));
    if (jumps && !this.#stale && !this.#isWhole) this.#jumpFill.startAt(target.row);
    this.#host.requestUpdate();
  }

  returnTo(place: ScrollPlace): void {
    this.#placeToTake = place;
    this.#host.requestUpdate();
  }

  readonly measure = (): void => {
    const { board, pitch } = this;
    // With no layout yet, as in a closed dialog, the observer calls again once there is one.
    if (!board || pitch === 0) return;
    this.#stale = false;
    this.#scrollAsAsked(board, pitch);
    const { scrollTop, scrollLeft, clientWidth, clientHeight } = board;
    const { offsetTop, offsetLeft, scrollWidth, scrollHeight } = board;
    const overflowed = this.overflows;
    this.#place = { top: scrollTop, left: scrollLeft };
    this.#extent = {
      offsetTop,
      offsetLeft,
      clientWidth,
      clientHeight,
      scrollWidth,
      scrollHeight,
      pitch,
    };
    if (this.overflows !== overflowed) this.#host.requestUpdate();
    const down: Span = [scrollTop / pitch, (scrollTop + clientHeight) / pitch];
    const [left, right] = [scrollLeft / pitch, (scrollLeft + clientWidth) / pitch];
    const { rows } = this.#size;
    this.#area = this.#turned
      ? { rows: [rows - right, rows - left], columns: down }
      : { rows: down, columns: [left, right] };
    if (!this.#isWhole) this.#drawArea();
    for (const listener of this.#listeners) listener();
  };

  /** Where a cell's top left corner is on screen, in cells from the board's own. */
  offsetOf({ row, column }: Cell): ScrollPlace {
    if (this.#turned) return { top: column, left: this.#size.rows - 1 - row };
    return { top: row, left: column };
  }

  #drawArea(): void {
    const spanOf = ([from, to]: Span): Span => [Math.floor(from), Math.ceil(to) - 1];
    const spans = [spanOf(this.#area.rows), spanOf(this.#area.columns)];
    if (spans.join() === [this.#rowSpan, this.#columnSpan].join()) return;
    [this.#rowSpan, this.#columnSpan] = spans;
    this.#host.requestUpdate();
  }

  #scrollAsAsked(board: HTMLElement, pitch: number): void {
    if (this.#placeToTake) board.scrollTo(this.#placeToTake);
    this.#placeToTake = null;
    /** In the middle if it is far off. Else with a cell to spare, where there is room for that. */
    const showing = (offset: number, scrolled: number, length: number): number => {
      const isFarOff = Math.abs((offset + 0.5) * pitch - scrolled - length / 2) > length;
      const spare = Math.min(isFarOff ? Infinity : pitch, (length - pitch) / 2);
      return clamp(scrolled, (offset + 1) * pitch + spare - length, offset * pitch - spare);
    };
    // The first cell goes last, so that it wins if they do not all fit.
    for (const cell of this.#toShow.splice(0).reverse()) {
      const { top, left } = this.offsetOf(cell);
      board.scrollTop = showing(top, board.scrollTop, board.clientHeight);
      board.scrollLeft = showing(left, board.scrollLeft, board.clientWidth);
    }
  }

  #isScrolled(): boolean {
    return this.#place.top !== 0 || this.#place.left !== 0;
  }

  #lines([first, last]: Span, cursor: number, count: number): number[] {
    if (this.#screenWatch.deferred) return [cursor];
    // A board that has not been scrolled yet is spared the extra cells.
    const extra = this.#isScrolled() ? OVERSCAN : 0;
    const from = this.#isWhole ? 0 : Math.max(0, first - extra);
    const to = this.#isWhole ? count - 1 : Math.min(count - 1, last + extra);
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
