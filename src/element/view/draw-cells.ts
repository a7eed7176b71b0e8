// Keeps the grid's rows and cells in step with the game. They are not a template, because a
// template instance for each cell took about half of a page's first drawing.
import { nothing, render } from 'lit';
import type { GameReader } from '../../engine/reader.js';
import { isOver } from '../../engine/status.js';
import { HIDDEN } from '../../engine/symbols.js';
import type { Cell } from '../../engine/types.js';
import { nameOfSymbol, phrase, START_SYMBOL } from '../text/phrases.js';
import type { Translator } from '../text/translator.js';
import { faceOf } from './cell-face.js';
import type { Press } from './cells.js';
import type { Mark, Overlay } from './layers.js';

export interface CellsView {
  game: GameReader;
  translator: Translator;
  /** The rows and columns to draw, which ascend. */
  rows: number[];
  columns: number[];
  cursor: Cell;
  press: Press | null;
  overlays: Overlay[];
}

/** A row or a cell, with what it was last drawn from. */
type Drawn = HTMLElement & { place: number; skipped: number; look?: unknown[]; filled?: boolean };

const ROW = { role: 'row', index: 'aria-rowindex', skipped: '--rows-before' } as const;
const CELL = { role: 'gridcell', index: 'aria-colindex', skipped: '--cells-before' } as const;
const NO_MARKS: Mark[] = [];

/** Notes the element's new look, and returns whether it differs from the last. */
function changes(element: Drawn, look: unknown[]): boolean {
  const before = element.look;
  element.look = look;
  return before?.length !== look.length || look.some((value, n) => value !== before[n]);
}

/**
 * Gives `parent` a child for each of `places`. No child is ever moved, so the focus stays. A margin
 * holds the place of those that are left out.
 */
function arrange(
  parent: Element,
  places: number[],
  kind: typeof ROW | typeof CELL,
  draw: (child: Drawn, at: number) => void,
): void {
  // The long press's ring is the row group's last child. It has no place, and so it stays.
  let next = parent.firstElementChild as Drawn | null;
  const dropBefore = (place: number): void => {
    while (next && next.place < place) {
      const old = next;
      next = old.nextElementSibling as Drawn | null;
      old.remove();
    }
  };
  const create = (place: number): Drawn => {
    const child = Object.assign(parent.ownerDocument.createElement('div'), { place, skipped: 0 });
    child.setAttribute('role', kind.role);
    child.setAttribute(kind.index, String(place + 1));
    return child;
  };
  places.forEach((place, at) => {
    dropBefore(place);
    const child = next?.place === place ? next : create(place);
    if (child === next) next = child.nextElementSibling as Drawn | null;
    const skipped = place - (at > 0 ? places[at - 1] + 1 : 0);
    if (skipped !== child.skipped) child.style.setProperty(kind.skipped, `${2 * skipped}em`);
    child.skipped = skipped;
    draw(child, at);
    if (!child.parentNode) parent.insertBefore(child, next);
  });
  dropBefore(Infinity);
}

/** All that a row's cells are drawn from. */
interface RowLook {
  row: number;
  symbols: string;
  paused: boolean;
  startColumn: number | null;
  cursorColumn: number | null;
  /** Only if it reaches this row. */
  press: Press | null;
}

const reachOf = ({ wide }: Press): number => (wide ? 1 : 0);

const isPressed = (press: Press | null, column: number): boolean =>
  press !== null && Math.abs(column - press.cell.column) <= reachOf(press);

function drawRow(line: Drawn, look: RowLook, { translator, columns, overlays }: CellsView): void {
  const { row, symbols, paused, startColumn, cursorColumn, press } = look;
  /** By symbol, with the column still to fill in. */
  const plainLabels = new Map<string, string>();

  const labelOf = (symbol: string, marks: Mark[]): string => {
    const known = marks.length === 0 ? plainLabels.get(symbol) : undefined;
    if (known !== undefined) return known;
    const own = paused ? phrase('paused') : nameOfSymbol(symbol);
    const state = marks.reduce((name, mark) => mark.name(name), own);
    const label = phrase('cell', { state, row: row + 1 })(translator);
    if (marks.length === 0) plainLabels.set(symbol, label);
    return label;
  };

  const paint = (cell: Drawn, symbol: string, marks: Mark[], extraPart: string): void => {
    let [part, content] = faceOf(translator, symbol);
    for (const mark of marks) {
      part += ` ${mark.part}`;
      content = mark.content?.(content, symbol, translator) ?? content;
    }
    cell.setAttribute('part', `cell cell-${part}${extraPart}`);
    const label = labelOf(symbol, marks).replaceAll('{column}', String(cell.place + 1));
    cell.setAttribute('aria-label', label);
    cell.tabIndex = cell.place === cursorColumn ? 0 : -1;
    cell.filled ||= content !== nothing;
    if (cell.filled) render(content, cell);
  };

  arrange(line, columns, CELL, (cell, at) => {
    const column = cell.place;
    const seen = paused ? HIDDEN : symbols[at];
    const symbol = seen === HIDDEN && column === startColumn ? START_SYMBOL : seen;
    const pressed = seen === HIDDEN && isPressed(press, column);
    const marks =
      overlays.length === 0 ? NO_MARKS : overlays.flatMap((overlay) => overlay(row, column) ?? []);
    if (changes(cell, [symbol, column === cursorColumn, pressed, translator, paused, ...marks])) {
      paint(cell, symbol, marks, pressed ? ' cell-pressed' : '');
    }
  });
}

export function drawCells(rowgroup: Element, view: CellsView): void {
  const { game, translator, rows, columns, cursor, overlays } = view;
  const { paused, status } = game.state;
  const start = paused ? null : game.awaitedStart;
  const press = paused || isOver(status) ? null : view.press;
  const columnsKey = columns.join();

  arrange(rowgroup, rows, ROW, (line) => {
    const row = line.place;
    const look: RowLook = {
      row,
      symbols: paused ? '' : game.symbols(row, columns),
      paused,
      startColumn: row === start?.row ? start.column : null,
      cursorColumn: row === cursor.row ? cursor.column : null,
      press: press && Math.abs(row - press.cell.row) <= reachOf(press) ? press : null,
    };
    const values: unknown[] = Object.values(look);
    if (changes(line, [...values, columnsKey, translator, overlays])) drawRow(line, look, view);
  });
}
