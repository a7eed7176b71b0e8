import type { ReactiveController, ReactiveElement } from 'lit';
import type { Cell } from '../../engine/types.js';
import { elementOf } from './cells.js';

/** Boards up to this many cells are drawn whole, so that a screen reader can browse them. */
const WHOLE_BOARD_CELLS = 1024;
/** Drawn beyond each edge of the view, to cover a frame of scrolling. */
const OVERSCAN = 2;
/** On each side of the row that the view has jumped to. */
const ROWS_PER_FRAME = 2;

/** When more games than this appear in one frame, the rest draw their cells only once near. */
const DRAWN_AT_ONCE = 3;
let appearedThisFrame = 0;

/** The first and last of the rows or columns in view. */
type Span = [first: number, last: number];

const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

/** Which cells are drawn, where the cursor is, and the scrolling and focus that follow it. */
export class BoardWindow implements ReactiveController {
  cursor: Cell = { row: 0, column: 0 };
  /** The element is on the screen, or within a screen of it. */
  onScreen = true;
  /** Settles once it is known whether a game that has just appeared is near the screen. */
  placing?: Promise<unknown>;
  /** Only the cursor's cell is drawn, so that Tab still finds the board. */
  deferred = false;
  /** The board is drawn a quarter turn clockwise. */
  turned = false;
  /** Called after scrolling and resizing. */
  onMeasure?: (overflows: boolean) => void;
  readonly #host: ReactiveElement;
  #rows = 1;
  #columns = 1;
  #rowSpan: Span = [0, 0];
  #columnSpan: Span = [0, 0];
  #observers: (ResizeObserver | IntersectionObserver)[] = [];
  #observed: Element | null = null;
  #scroll: ScrollToOptions = {};
  #stale = false;
  #hadFocus = false;
  /** After a jump: the row jumped to, and how many rows on each side of it are drawn so far. */
  #filling?: [middle: number, reach: number];
  #toShow: Cell[] = [];

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  get drawnRows(): number[] {
    const [middle, reach] = this.#filling ?? [0, Infinity];
    const { row } = this.cursor;
    return this.#drawn(this.#rowSpan, row, this.#rows).filter(
      (n) => n === row || Math.abs(n - middle) <= reach,
    );
  }

  get drawnColumns(): number[] {
    return this.#drawn(this.#columnSpan, this.cursor.column, this.#columns);
  }

  get rowsPerPage(): number {
    return Math.max(1, Math.floor(this.board!.clientHeight / this.#pitch) - 1);
  }

  get board(): HTMLElement | null {
    return this.#host.shadowRoot?.querySelector('[role=grid]') ?? null;
  }

  /** In layout pixels, as scroll offsets are, whatever the transforms. */
  get #pitch(): number {
    return this.board!.querySelector<HTMLElement>('[role=rowgroup]')!.offsetHeight / this.#rows;
  }

  get #isWhole(): boolean {
    return this.#rows * this.#columns <= WHOLE_BOARD_CELLS;
  }

  hostDisconnected(): void {
    this.#observe(null);
  }

  hostUpdate(): void {
    if (!this.#host.hasUpdated && this.#host.isConnected) this.#deferIfOneOfMany();
    this.#hadFocus = this.#host.shadowRoot!.activeElement?.getAttribute('role') === 'gridcell';
  }

  hostUpdated(): void {
    const board = this.board;
    if (!board || !this.#host.isConnected) return this.#observe(null);
    // Leaving the page loses the scroll position.
    if (!this.#observed && (this.#scroll.top || this.#scroll.left)) board.scrollTo(this.#scroll);
    this.#observe(board);
    if (!this.deferred && (this.#toShow.length > 0 || this.#stale)) this.measure();
    // Removing a focused element blurs it.
    if (this.#hadFocus && this.#host.shadowRoot!.activeElement?.getAttribute('tabindex') !== '0') {
      this.focus(this.cursor);
    }
  }

  /** Draws the cells of a game that was waiting to be near the screen. */
  readonly wake = (): void => {
    if (!this.deferred) return;
    this.deferred = false;
    this.#host.requestUpdate();
  };

  resize(rows: number, columns: number): void {
    if (rows === this.#rows && columns === this.#columns) return;
    this.#rows = rows;
    this.#columns = columns;
    this.#rowSpan = this.#columnSpan = [0, 0];
    this.#stale = !this.#isWhole;
    this.#filling = undefined;
    this.setCursor(this.cursor);
  }

  setCursor(cell: Cell): void {
    const row = clamp(cell.row, 0, this.#rows - 1);
    const column = clamp(cell.column, 0, this.#columns - 1);
    if (row === this.cursor.row && column === this.cursor.column) return;
    this.cursor = { row, column };
    this.#host.requestUpdate();
  }

  focus(cell: Cell, focusVisible?: boolean): void {
    const options = { preventScroll: true, focusVisible };
    elementOf(this.#host.shadowRoot!, cell)?.focus(options);
  }

  /** The cell that lies so many rows and columns away on screen. It may be off the board. */
  stepFrom({ row, column }: Cell, step: Cell): Cell {
    if (this.turned) return { row: row - step.column, column: column + step.row };
    return { row: row + step.row, column: column + step.column };
  }

  /** Moves the cursor for a key: the board and the page scroll to keep it in sight. */
  walkTo(cell: Cell): void {
    this.setCursor(cell);
    void this.#host.updateComplete.then(() => this.showCursor());
  }

  /** Scrolls the board and the page to the cursor. Returns whether it was out of sight. */
  showCursor(): boolean {
    const element = elementOf(this.#host.shadowRoot!, this.cursor);
    if (!element) return false;
    const before = element.getBoundingClientRect();
    element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    this.measure();
    const { x, y, width } = element.getBoundingClientRect();
    return Math.hypot(x - before.x, y - before.y) > width / 2;
  }

  /** The cursor or, if it has been scrolled out of sight, the nearest cell in sight. */
  get cursorInSight(): Cell {
    const board = this.board!.getBoundingClientRect();
    const { innerWidth, innerHeight } = this.#host.ownerDocument.defaultView!;
    const { x, y, width } = (
      elementOf(this.#host.shadowRoot!, this.cursor) ?? this.board!
    ).getBoundingClientRect();
    const cellsAway = (start: number, from: number, to: number, screen: number): number => {
      const [middle, min, max] = [start + width / 2, Math.max(0, from), Math.min(screen, to)];
      // A whole cell from the edge, to be clear of a scrollbar.
      return min >= max || (middle > min && middle < max)
        ? 0
        : Math.round((clamp(middle, min + width, max - width) - middle) / width);
    };
    return this.stepFrom(this.cursor, {
      row: cellsAway(y, board.top, board.bottom, innerHeight),
      column: cellsAway(x, board.left, board.right, innerWidth),
    });
  }

  /** Puts the cursor on the first cell, and scrolls to them all. */
  show(cells: Cell[]): void {
    this.setCursor(cells[0]);
    this.scrollTo(cells);
  }

  /** Scrolls the board, never the page. */
  scrollTo(cells: Cell[]): void {
    this.#toShow = [...cells];
    const [target] = cells;
    const isFar = (n: number, [first, last]: Span): boolean =>
      n < first - ROWS_PER_FRAME || n > last + ROWS_PER_FRAME;
    const jumps =
      target && (isFar(target.row, this.#rowSpan) || isFar(target.column, this.#columnSpan));
    if (jumps && !this.#stale && !this.#isWhole) this.#fillFrom(target.row, 1);
    this.#host.requestUpdate();
  }

  readonly measure = (): void => {
    const board = this.board;
    const pitch = board && this.#pitch;
    // With no layout yet, as in a closed dialog, the observer calls again once there is one.
    if (!pitch) return;

    this.#stale = false;
    const { clientWidth, clientHeight } = board;
    // The first cell goes last, so that it wins if they do not all fit.
    for (const { row, column } of this.#toShow.splice(0).reverse()) {
      const [top, left] = [row * pitch, column * pitch];
      board.scrollTop = clamp(board.scrollTop, top + 2 * pitch - clientHeight, top - pitch);
      board.scrollLeft = clamp(board.scrollLeft, left + 2 * pitch - clientWidth, left - pitch);
    }
    const { scrollTop, scrollLeft } = board;
    this.#scroll = { top: scrollTop, left: scrollLeft };
    this.onMeasure?.(board.scrollWidth > clientWidth || board.scrollHeight > clientHeight);
    if (this.#isWhole) return;
    const span = (offset: number, length: number): Span => [
      Math.floor(offset / pitch),
      Math.ceil((offset + length) / pitch) - 1,
    ];
    const spans = [span(scrollTop, clientHeight), span(scrollLeft, clientWidth)];
    if (String(spans) === String([this.#rowSpan, this.#columnSpan])) return;

    [this.#rowSpan, this.#columnSpan] = spans;
    this.#host.requestUpdate();
  };

  /** A whole new view takes several frames to lay out, so it is drawn outward from one row. */
  #fillFrom(middle: number, reach: number): void {
    const filling = (this.#filling =
      reach > this.#rowSpan[1] - this.#rowSpan[0] + OVERSCAN ? undefined : [middle, reach]);
    this.#host.requestUpdate();
    if (filling)
      requestAnimationFrame(
        () => this.#filling === filling && this.#fillFrom(middle, reach + ROWS_PER_FRAME),
      );
  }

  #deferIfOneOfMany(): void {
    if (appearedThisFrame++ === 0) requestAnimationFrame(() => (appearedThisFrame = 0));
    if (appearedThisFrame <= DRAWN_AT_ONCE) return;
    this.deferred = true;
    // After the others have been drawn too, so that one layout serves them all.
    this.placing = Promise.resolve().then(() => {
      const { top, bottom } = this.#host.getBoundingClientRect();
      if (bottom >= 0 && top <= innerHeight) this.wake();
    });
  }

  #drawn([first, last]: Span, cursor: number, count: number): number[] {
    if (this.deferred) return [cursor];
    // A board that has not been scrolled yet is spared the extra cells.
    const extra = this.#scroll.top || this.#scroll.left ? OVERSCAN : 0;
    const from = this.#isWhole ? 0 : Math.max(0, first - extra);
    const to = this.#isWhole ? count - 1 : Math.min(count - 1, last + extra);
    const drawn = cursor < from ? [cursor] : [];
    for (let n = from; n <= to; n++) drawn.push(n);
    if (cursor > to) drawn.push(cursor);
    return drawn;
  }

  #observe(board: Element | null): void {
    if (board === this.#observed) return;
    this.#observed = board;
    for (const observer of this.#observers.splice(0)) observer.disconnect();
    // The observers must belong to the document that the element is in now.
    removeEventListener('beforeprint', this.wake);
    if (board && this.deferred) addEventListener('beforeprint', this.wake);
    const view = board?.ownerDocument.defaultView;
    if (!view) return;
    const resizing = new view.ResizeObserver(this.measure);
    const crossing = new view.IntersectionObserver(
      (entries) => {
        const { isIntersecting } = entries.at(-1)!;
        if (isIntersecting !== this.onScreen) this.#host.requestUpdate();
        this.onScreen = isIntersecting;
        if (isIntersecting) this.wake();
      },
      { rootMargin: '100%' },
    );
    resizing.observe(board!);
    crossing.observe(this.#host);
    this.#observers = [resizing, crossing];
  }
}
