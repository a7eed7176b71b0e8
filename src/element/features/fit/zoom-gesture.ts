// One change of the cells' size, which keeps a point of the board under the fingers.
//
// Laying out the cells takes too long for every frame, so in between they are only scaled.
import { present } from '../../../engine/values.js';
import { clamp, type BoardWindow } from '../../view/board-window.js';
import type { Zoom } from './zoom.js';

export interface Point {
  x: number;
  y: number;
}

interface Layout {
  cell: number;
  cells: DOMRect;
  box: DOMRect;
  /** Of a transform that the page has put on the game. */
  pageScale: number;
}

/** Scaled by more than this, cells look blurred, or those that are not drawn come into view. */
const MOST_SCALE = { wholeBoard: 3, partOfBoard: 1.4 };

/** Where something of this length may start in a box, as scrolling would allow. */
const inBox = (start: number, length: number, box: number): number =>
  clamp(start, Math.min(0, box - length), Math.max(0, box - length));

export class ZoomGesture {
  readonly #boardWindow: BoardWindow;
  readonly #zoom: Zoom;
  readonly #board: HTMLElement;
  readonly #cells: HTMLElement;
  /** The point that is held, as a share of the board's width and height. */
  readonly #held: Point;
  /** As they were last laid out. */
  #laidOut: Layout;

  constructor(boardWindow: BoardWindow, zoom: Zoom, at: Point) {
    this.#boardWindow = boardWindow;
    this.#zoom = zoom;
    this.#board = present(boardWindow.board);
    this.#cells = this.#board.firstElementChild as HTMLElement;
    this.#laidOut = this.#measure();
    const { x, y, width, height } = this.#laidOut.cells;
    this.#held = { x: (at.x - x) / width, y: (at.y - y) / height };
  }

  /** Shows the cells at this size, with the held point at `at`. */
  preview(cell: number, at: Point): void {
    const change = cell / this.#laidOut.cell;
    const most = this.#boardWindow.isWhole ? MOST_SCALE.wholeBoard : MOST_SCALE.partOfBoard;
    if (Math.max(change, 1 / change) > most) this.layOut(cell, at);
    const { cells, box, pageScale } = this.#laidOut;
    const scale = cell / this.#laidOut.cell;
    const [width, height] = [cells.width * scale, cells.height * scale];
    const left = box.x + inBox(at.x - this.#held.x * width - box.x, width, box.width);
    const top = box.y + inBox(at.y - this.#held.y * height - box.y, height, box.height);
    const shift = `${(left - cells.x) / pageScale}px,${(top - cells.y) / pageScale}px`;
    this.#cells.style.cssText = `will-change:transform;transform-origin:0 0;transform:translate(${shift}) scale(${scale})`;
  }

  layOut(cell: number, at: Point): void {
    this.#cells.style.cssText = '';
    this.#zoom.setCell(cell);
    // What keeps the player's place answers a new size first, and is then overruled.
    this.#boardWindow.measure();
    const { cells, pageScale } = this.#measure();
    this.#board.scrollBy(
      (cells.x + this.#held.x * cells.width - at.x) / pageScale,
      (cells.y + this.#held.y * cells.height - at.y) / pageScale,
    );
    this.#boardWindow.measure();
    this.#laidOut = this.#measure();
  }

  #measure(): Layout {
    const cells = this.#cells.getBoundingClientRect();
    const pageScale = cells.width / this.#cells.offsetWidth;
    return { cell: this.#zoom.cell, cells, box: this.#board.getBoundingClientRect(), pageScale };
  }
}
