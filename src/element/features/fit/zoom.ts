// The size that the player has given the cells, for each size of board.
import type { FeatureHost } from '../../shared/host.js';
import { keepView, readView } from '../../shared/stored/kept-views.js';
import { clamp } from '../../view/board-window.js';
import { frameOf } from './frame.js';
import { LABEL_HEIGHT, onScreen, spaceIn, type Plan, type Room } from './plan.js';

const LARGE_CELL = 72;
/** Cells that are large already can still grow by this much. */
const LEAST_GROWTH = 1.5;
/** More than this would be slow to draw, and too small to read. */
const MOST_CELLS_IN_VIEW = 3000;

/** Stands for the end of the range, so that the whole board stays in view in another box. */
const SMALLEST = 0;

export class Zoom {
  readonly #host: FeatureHost;
  /** For this visit, since there may be no storage. Undefined is the planned size. */
  readonly #chosen = new Map<string, number | undefined>();
  #planned = { cell: 0, scrolls: false };
  #least = 0;
  #setting: number;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#setting = host.store.session.choices.cellSize;
    // A size that is picked in Settings would otherwise seem to do nothing.
    host.store.subscribe(({ type }, { choices }) => {
      if (type === 'settings' && choices.cellSize !== this.#setting) this.#choose(undefined);
      this.#setting = choices.cellSize;
    });
  }

  /** In pixels. */
  get cell(): number {
    const board = this.#boardName;
    const chosen = this.#chosen.has(board)
      ? this.#chosen.get(board)
      : readView(this.#host.storage.entries, 'cellSizes', board);
    return chosen === undefined ? this.#planned.cell : this.limited(chosen);
  }

  get #boardName(): string {
    const { rows, columns } = this.#host.boardWindow.size;
    return `${rows}x${columns}`;
  }

  /** From the whole board in view up to large cells. */
  limited(cell: number): number {
    return clamp(
      cell,
      this.#least,
      Math.max(LARGE_CELL, Math.round(this.#planned.cell * LEAST_GROWTH)),
    );
  }

  /** For each new arrangement. A zoom never changes that, so the board does not turn in a pinch. */
  startFrom(room: Room, planned: Plan): void {
    const { width, height } = spaceIn(room, planned);
    const { rows, columns } = onScreen(this.#host.boardWindow.size, planned);
    const whole = Math.floor(Math.min(width / columns, (height - LABEL_HEIGHT) / rows));
    const isHuge = rows * columns > MOST_CELLS_IN_VIEW;
    const legible = isHuge ? Math.ceil(Math.sqrt((width * height) / MOST_CELLS_IN_VIEW)) : 1;
    this.#planned = planned;
    this.#least = planned.scrolls ? Math.min(planned.cell, Math.max(whole, legible)) : planned.cell;
    this.#draw();
  }

  setCell(cell: number): void {
    const size = this.limited(Math.round(cell));
    if (size === this.#planned.cell) this.#choose(undefined);
    else this.#choose(size === this.#least ? SMALLEST : size);
    this.#draw();
  }

  #choose(cell: number | undefined): void {
    this.#chosen.set(this.#boardName, cell);
    keepView(this.#host.storage.entries, 'cellSizes', this.#boardName, cell);
  }

  #draw(): void {
    const { cell } = this;
    const frame = frameOf(this.#host);
    frame?.classList.toggle('scrolls', this.#planned.scrolls || cell > this.#planned.cell);
    frame?.style.setProperty('--zoomed', `${cell}px`);
  }
}
