// When the board or its cells change size, the player goes on seeing what they were looking at.
import type { Cell } from '../../../engine/types.js';
import type { Change } from '../../store/commands.js';
import type { Area } from '../../view/board-window.js';
import type { CardView } from '../../view/card-view.js';
import { fatalCells } from '../../view/cells.js';

/** Whether the view holds the middle of the cell. */
const holds = ({ rows, columns }: Area, { row, column }: Cell): boolean =>
  rows[0] < row + 0.5 &&
  row + 0.5 < rows[1] &&
  columns[0] < column + 0.5 &&
  column + 0.5 < columns[1];

/** It is no whole row and column. */
const middleOf = ({ rows, columns }: Area): Cell => ({
  row: (rows[0] + rows[1] - 1) / 2,
  column: (columns[0] + columns[1] - 1) / 2,
});

class PlaceKeeper {
  readonly #view: CardView;
  /** The last move or the cursor, whichever came later. */
  #latest: Cell;
  #cursor: Cell;
  /** What was in view at the last look. Null if the latest cell must be, wherever that is. */
  #area: Area | null;
  #cells = '';
  #box = '';

  constructor(view: CardView) {
    const { store, boardWindow, cursor } = view;
    const { top, left } = boardWindow.place;
    this.#view = view;
    this.#cursor = cursor.cell;
    this.#latest = this.#latestOfGame();
    this.#area = top + left > 0 ? boardWindow.area : null;
    store.subscribe(this.#onChange);
    boardWindow.onMeasure(this.#onMeasure);
  }

  #latestOfGame(): Cell {
    const { store, cursor } = this.#view;
    if (!store.state) return cursor.cell;
    const { game } = store;
    if (game.state.status === 'lost') return fatalCells(game)[0];
    return game.awaitedStart ?? game.lastMove ?? cursor.cell;
  }

  readonly #onChange = ({ type }: Change): void => {
    if (type !== 'move' && type !== 'replace') return;
    const { store, cursor } = this.#view;
    this.#cursor = cursor.cell;
    this.#latest = this.#latestOfGame();
    if (type === 'replace' || store.state?.status === 'lost') this.#area = null;
  };

  readonly #onMeasure = (): void => {
    const { boardWindow, cursor } = this.#view;
    const { board, pitch, turned } = boardWindow;
    if (!board) return;
    if (cursor.cell !== this.#cursor) this.#latest = cursor.cell;
    this.#cursor = cursor.cell;
    const before = { area: this.#area, cells: this.#cells, box: this.#box };
    this.#area = boardWindow.area;
    this.#cells = `${pitch} ${turned ? 'turned' : 'upright'}`;
    this.#box = `${board.clientWidth} ${board.clientHeight}`;
    if (before.cells === this.#cells && before.box === this.#box) return;
    if (before.area && before.cells !== this.#cells) this.#centreOn(board, middleOf(before.area));
    // A player who has panned away from it is not pulled back.
    const wasInView = !before.area || holds(before.area, this.#latest);
    if (!wasInView || holds(boardWindow.area, this.#latest)) return;
    this.#centreOn(board, this.#latest);
  };

  #centreOn(board: HTMLElement, cell: Cell): void {
    const { boardWindow } = this.#view;
    const { pitch } = boardWindow;
    const { top, left } = boardWindow.offsetOf(cell);
    board.scrollTo(
      (left + 0.5) * pitch - board.clientWidth / 2,
      (top + 0.5) * pitch - board.clientHeight / 2,
    );
    boardWindow.measure();
  }
}

const keepers = new WeakMap<Element, PlaceKeeper>();

/** More than one feature needs this, and the first starts it. */
export function keepPlace(view: CardView): void {
  if (!keepers.has(view.element)) keepers.set(view.element, new PlaceKeeper(view));
}
