// When the board or its cells change size, the player goes on seeing what they were looking at.
import type { Cell } from '../../engine/types.js';
import type { Change } from '../store/commands.js';
import type { Session } from '../store/session.js';
import { UPRIGHT, type Area } from '../view/board-window.js';
import type { CardView } from '../view/card-view.js';
import { fatalCells } from '../view/cells.js';

/** How much of a cell may lie outside the view. Even a whole one may lose a pixel to rounding. */
const CUT_OFF = { half: 0.5, none: 0.04 };

const holds = ({ rows, columns }: Area, { row, column }: Cell, cutOff: number): boolean =>
  rows[0] < row + cutOff &&
  row + 1 - cutOff < rows[1] &&
  columns[0] < column + cutOff &&
  column + 1 - cutOff < columns[1];

/** It is no whole row and column. */
export const middleOf = ({ rows, columns }: Area): Cell => ({
  row: (rows[0] + rows[1] - 1) / 2,
  column: (columns[0] + columns[1] - 1) / 2,
});

function latestOf({ game }: Session): Cell | undefined {
  if (game.state.status === 'lost') return fatalCells(game)[0];
  return game.awaitedStart ?? game.lastMove;
}

class PlaceKeeper {
  readonly #view: CardView;
  /** The last move or the cursor, whichever came later. */
  #latest: Cell | undefined;
  #cursor: Cell;
  /** What was in view at the last look. Null if the latest cell must be, wherever that is. */
  #area: Area | null = null;
  #cells = '';
  #box = '';

  constructor(view: CardView) {
    const { store, boardWindow, cursor } = view;
    this.#view = view;
    this.#cursor = cursor.cell;
    this.#latest = latestOf(store.session);
    store.subscribe(this.#onChange);
    boardWindow.onMeasure(this.#onMeasure);
  }

  readonly #onChange = ({ type }: Change): void => {
    if (type !== 'move' && type !== 'replace') return;
    const { store, cursor } = this.#view;
    this.#cursor = cursor.cell;
    this.#latest = latestOf(store.session);
    if (type === 'replace' || store.session.game.state.status === 'lost') this.#area = null;
  };

  readonly #onMeasure = (): void => {
    const { boardWindow, cursor } = this.#view;
    const { board, pitch, orientation } = boardWindow;
    if (!board) return;
    if (cursor.cell !== this.#cursor) this.#latest = cursor.cell;
    this.#cursor = cursor.cell;
    const before = { area: this.#area, cells: this.#cells, box: this.#box };
    this.#area = boardWindow.area;
    this.#cells = `${pitch} ${orientation === UPRIGHT ? 'upright' : 'turned'}`;
    this.#box = `${board.clientWidth} ${board.clientHeight}`;
    if (before.cells === this.#cells && before.box === this.#box) return;
    if (before.cells === '' && this.#wasPanned) return;
    if (before.area && before.cells !== this.#cells) this.#centreOn(board, middleOf(before.area));
    const latest = this.#latest;
    // A player who has panned away from it is not pulled back.
    if (!latest || (before.area && !holds(before.area, latest, CUT_OFF.half))) return;
    if (!holds(boardWindow.area, latest, CUT_OFF.none)) this.#centreOn(board, latest);
  };

  /** Before this code had loaded. Under `fit` the board is not shown until then. */
  get #wasPanned(): boolean {
    const { store, boardWindow } = this.#view;
    const { top, left } = boardWindow.place;
    return top + left > 0 && !store.session.page.fit;
  }

  #centreOn(board: HTMLElement, cell: Cell): void {
    const { boardWindow } = this.#view;
    boardWindow.centreOn(board, cell);
    boardWindow.measure();
  }
}

const keepers = new WeakMap<Element, PlaceKeeper>();

/** More than one feature needs this, and the first starts it. */
export function keepPlace(view: CardView): void {
  if (!keepers.has(view.element)) keepers.set(view.element, new PlaceKeeper(view));
}
