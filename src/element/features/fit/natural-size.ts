// The size that the element takes where the page gives it none. An empty block sets it, from the
// board, the width and the window alone.
import { clamp } from '../../view/board-window.js';
import type { HostWindow } from '../../view/while-connected.js';
import { onScreen, plan, type Room, type Size } from './plan.js';

const SCROLLBAR = 20;
/** The most that is left free for the page's margins. */
const MARGINS = 32;
/** As without `fit`. */
const USUAL = { cell: 34, boardHeight: 544, width: 354 };
/** In a frame that grows with its content, a board scrolls only beyond this. */
const TALLEST_BOARD = 800;
/** That of an `iframe` that has been given none. */
const DEFAULT_FRAME_HEIGHT = 150;
const MISSES_OF_A_FIXED_FRAME = 3;

/** Tells whether the window is a frame that takes its height from what is in it. */
class FrameWatch {
  #height?: number;
  #follows = false;
  #misses = 0;

  followsContent({ innerHeight, document }: HostWindow): boolean {
    if (this.#height === undefined) {
      this.#follows = innerHeight === DEFAULT_FRAME_HEIGHT;
    } else if (innerHeight !== this.#height && !this.#follows) {
      const contents = [document.body, document.documentElement];
      const matches = contents.some(({ offsetHeight }) => offsetHeight === innerHeight);
      // A frame that is dragged to another size may pass our height by chance.
      this.#follows = matches && this.#misses < MISSES_OF_A_FIXED_FRAME;
      this.#misses++;
    }
    this.#height = innerHeight;
    return this.#follows;
  }
}

export class NaturalSize {
  readonly #element: HTMLElement;
  readonly #spacer: HTMLElement;
  readonly #frameWatch = new FrameWatch();
  /** A page's scrollbar that comes and goes with our height alternates these two. */
  #widths = { last: 0, beforeLast: 0 };

  constructor(element: HTMLElement) {
    this.#element = element;
    this.#spacer = element.ownerDocument.createElement('div');
  }

  /** `edges` is what the frame takes around its content. */
  askForWidth({ columns }: Size, edges: number): void {
    // Lit takes it away with the empty card of a game that has waited for its turn.
    if (!this.#spacer.parentNode) this.#element.shadowRoot?.append(this.#spacer);
    const width = Math.max(USUAL.width, columns * USUAL.cell + edges);
    this.#spacer.style.setProperty('--width', `${width}px`);
  }

  /** `room` has the window's height. */
  askForHeight(room: Room, size: Size, edges: number): void {
    const most = this.#mostHeight(room, size, edges);
    const { width } = room;
    const { last, beforeLast } = this.#widths;
    if (width !== last) this.#widths = { last: width, beforeLast: last };
    if (width === beforeLast && width > last && width - last <= SCROLLBAR) return;
    const chosen = plan({ ...room, height: most }, size);
    const board = onScreen(size, chosen).rows * chosen.cell + (chosen.scrolls ? 2 * SCROLLBAR : 0);
    const height = Math.min(most, board + room.stackedHeight) + edges;
    this.#spacer.style.setProperty('--height', `${height}px`);
  }

  #mostHeight(room: Room, { rows, columns }: Size, edges: number): number {
    const hostWindow = this.#element.ownerDocument.defaultView as HostWindow;
    const isFrame = hostWindow.parent !== hostWindow;
    if (isFrame && this.#frameWatch.followsContent(hostWindow)) {
      const usual = Math.min(rows * USUAL.cell, USUAL.boardHeight);
      const whole = Math.max(rows, columns) * room.smallest;
      return room.stackedHeight + clamp(whole, usual, TALLEST_BOARD);
    }
    const top = this.#element.getBoundingClientRect().top + hostWindow.scrollY;
    // A frame that follows its content gives itself away by following this one pixel.
    return room.height - clamp(2 * top, isFrame ? 1 : 0, MARGINS) - edges;
  }
}
