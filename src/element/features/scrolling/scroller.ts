import type { Cell } from '../../../engine/types.js';
import {
  clamp,
  OVERSCAN,
  type Area,
  type BoardWindow,
  type Scroller,
} from '../../view/board-window.js';
import type { CardView } from '../../view/card-view.js';

/** On each side of the row that the view has jumped to. */
const ROWS_PER_FRAME = 2;

const isFar = (n: number, [from, to]: Area['rows']): boolean =>
  n < Math.floor(from) - ROWS_PER_FRAME || n >= Math.ceil(to) + ROWS_PER_FRAME;

interface Drawn {
  /** The row jumped to. */
  middle: number;
  /** How many rows on each side of it are drawn so far. */
  reach: number;
  /** Of the board that it is for. */
  size: BoardWindow['size'];
}

/**
 * Scrolls to cells by the shortest way. A whole new view takes several frames to lay out, so it is
 * drawn outward from one row.
 */
export class CellScroller implements Scroller {
  readonly #view: CardView;
  #drawn: Drawn | null = null;

  constructor(view: CardView) {
    this.#view = view;
  }

  isDrawn(row: number): boolean {
    const drawn = this.#drawn;
    return (
      drawn?.size !== this.#view.boardWindow.size || Math.abs(row - drawn.middle) <= drawn.reach
    );
  }

  jumpTo({ row, column }: Cell): void {
    const { area, size } = this.#view.boardWindow;
    if (isFar(row, area.rows) || isFar(column, area.columns))
      this.#draw({ middle: row, reach: 1, size });
  }

  scrollToShow(board: HTMLElement, cells: Cell[]): void {
    const { boardWindow } = this.#view;
    const { pitch } = boardWindow;
    /** In the middle if it is far off. Else with a cell to spare, where there is room for that. */
    const showing = (offset: number, scrolled: number, length: number): number => {
      const isFarOff = Math.abs((offset + 0.5) * pitch - scrolled - length / 2) > length;
      const spare = Math.min(isFarOff ? Infinity : pitch, (length - pitch) / 2);
      return clamp(scrolled, (offset + 1) * pitch + spare - length, offset * pitch - spare);
    };
    // The first cell goes last, so that it wins if they do not all fit.
    for (const cell of cells.toReversed()) {
      const { top, left } = boardWindow.orientation.offsetOf(cell);
      board.scrollTop = showing(top, board.scrollTop, board.clientHeight);
      board.scrollLeft = showing(left, board.scrollLeft, board.clientWidth);
    }
  }

  #draw(next: Drawn): void {
    const { element, boardWindow } = this.#view;
    const [from, to] = boardWindow.area.rows;
    const drawn = next.reach > to - from + OVERSCAN ? null : next;
    this.#drawn = drawn;
    element.requestUpdate();
    if (!drawn) return;
    requestAnimationFrame(() => {
      if (this.#drawn === drawn) this.#draw({ ...drawn, reach: drawn.reach + ROWS_PER_FRAME });
    });
  }
}
