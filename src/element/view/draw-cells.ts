// Keeps the grid's rows and cells in step with the game. They are not a template, because a
// template instance for each cell took about half of a page's first drawing.
import { nothing, render } from 'lit';
import type { GameReader } from '../../engine/reader.js';
import { isOver } from '../../engine/status.js';
import { DEFUSED, FLAG, HIDDEN } from '../../engine/symbols.js';
import type { Cell } from '../../engine/types.js';
import { nameOfSymbol, phrase, START_SYMBOL } from '../text/phrases.js';
import type { Translator } from '../text/translator.js';
import { arrange, CELL, ROW, type Placed } from './arrange.js';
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
type Drawn = Placed & { look?: unknown[]; filled?: boolean };

/** How a cell is drawn, wherever in its row it is. */
interface Face {
  part: string;
  content: unknown;
  /** Its name, cut at each place for the column's number. */
  label: string[];
}

const PLAIN_PART = 'cell cell-hidden';
const NO_MARKS: Mark[] = [];

/** Notes the element's new look, and returns whether it differs from the last. */
function changes(element: Drawn, look: unknown[]): boolean {
  const before = element.look;
  element.look = look;
  return before?.length !== look.length || look.some((value, n) => value !== before[n]);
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

function faceIn(look: RowLook, translator: Translator, symbol: string, marks: Mark[]): Face {
  let [part, content] = faceOf(translator, symbol);
  let state = look.paused ? phrase('paused') : nameOfSymbol(symbol);
  for (const mark of marks) {
    part += ` ${mark.part}`;
    content = mark.content?.(content, symbol, translator) ?? content;
    state = mark.name(state);
  }
  const label = phrase('cell', { state, row: look.row + 1 })(translator);
  return { part: `cell cell-${part}`, content, label: label.split('{column}') };
}

function contentAfterFlag(translator: Translator, symbol: string): unknown {
  const flagged = translator.rules === 'spam' ? DEFUSED : FLAG;
  return symbol === FLAG ? nothing : faceOf(translator, flagged)[1];
}

function paint(cell: Drawn, { content, label }: Face, part: string): void {
  cell.setAttribute('part', part);
  // The styles select by class, so that a plain hidden cell is not tried against each of them.
  if (part !== PLAIN_PART || cell.className) cell.className = part;
  cell.setAttribute('aria-label', label.join(String(cell.place + 1)));
  cell.filled ||= content !== nothing;
  if (cell.filled) render(content, cell);
}

function drawRow(line: Drawn, look: RowLook, { translator, columns, overlays }: CellsView): void {
  const { row, symbols, paused, startColumn, cursorColumn, press } = look;
  const unmarked: Partial<Record<string, Face>> = {};
  const faceFor = (symbol: string, marks: Mark[]): Face => {
    if (marks.length > 0) return faceIn(look, translator, symbol, marks);
    unmarked[symbol] ??= faceIn(look, translator, symbol, marks);
    return unmarked[symbol];
  };

  arrange(line, columns, CELL, (cell, at) => {
    const column = cell.place;
    const seen = paused ? HIDDEN : symbols[at];
    const symbol = seen === HIDDEN && column === startColumn ? START_SYMBOL : seen;
    const previews = press?.flags === true && isPressed(press, column);
    const pressed = seen === HIDDEN && isPressed(press, column);
    const isCursor = column === cursorColumn;
    const marks =
      overlays.length === 0 ? NO_MARKS : overlays.flatMap((overlay) => overlay(row, column) ?? []);
    if (!changes(cell, [symbol, isCursor, pressed, previews, translator, paused, ...marks])) return;
    const face = faceFor(symbol, marks);
    const drawn = previews ? { ...face, content: contentAfterFlag(translator, seen) } : face;
    paint(cell, drawn, pressed ? `${face.part} cell-pressed` : face.part);
    cell.setAttribute('tabindex', isCursor ? '0' : '-1');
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
