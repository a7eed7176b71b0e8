// Keeps the grid's rows and cells in step with the game. They are not a template, because a
// template instance for each cell took about half of a page's first drawing.
import { nothing, render } from 'lit';
import type { GameReader } from '../../engine/reader.js';
import { isOver } from '../../engine/status.js';
import { HIDDEN } from '../../engine/symbols.js';
import { nameOfSymbol, phrase, START_SYMBOL } from '../text/phrases.js';
import type { Translator } from '../text/translator.js';
import type { BoardWindow } from './board-window.js';
import { faceOf } from './cell-face.js';
import type { Press } from './cells.js';
import type { Mark, Overlay } from './layers.js';

export interface CellsView {
  game: GameReader;
  translator: Translator;
  window: BoardWindow;
  press: Press | null;
  overlays: Overlay[];
}

const NO_MARKS: Mark[] = [];

/** A row or a cell, with what it was last drawn from. */
type Drawn = HTMLElement & { place: number; skipped: number; look?: unknown[]; filled?: boolean };

/** Notes the element's new look, and returns whether it differs from the last. */
function changes(element: Drawn, look: unknown[]): boolean {
  const before = element.look;
  element.look = look;
  return !before || before.length !== look.length || look.some((value, n) => value !== before[n]);
}

/**
 * Gives `parent` a child for each of `places`, which ascend. No child is ever moved, so the focus
 * stays. A margin holds the place of those that are left out.
 */
function arrange(
  parent: Element,
  places: number[],
  isRow: boolean,
  draw: (child: Drawn, at: number) => void,
): void {
  // The long press's ring is the row group's last child. It has no place, and so it stays.
  let next = parent.firstElementChild as Drawn | null;
  const dropBefore = (place: number): void => {
    for (let old; (old = next) && old.place < place; old.remove())
      next = old.nextElementSibling as Drawn | null;
  };
  places.forEach((place, at) => {
    dropBefore(place);
    let child = next!;
    if (next?.place === place) next = next.nextElementSibling as Drawn | null;
    else {
      child = Object.assign(parent.ownerDocument.createElement('div'), { place, skipped: 0 });
      child.setAttribute('role', isRow ? 'row' : 'gridcell');
      child.setAttribute(isRow ? 'aria-rowindex' : 'aria-colindex', `${place + 1}`);
    }
    const skipped = place - (at > 0 ? places[at - 1] + 1 : 0);
    if (skipped !== child.skipped)
      child.style[isRow ? 'marginTop' : 'marginLeft'] = `${2 * skipped}em`;
    child.skipped = skipped;
    draw(child, at);
    if (!child.parentNode) parent.insertBefore(child, next);
  });
  dropBefore(Infinity);
}

export function drawCells(
  rowgroup: Element,
  { game, translator, window, overlays, ...view }: CellsView,
): void {
  const { cursor, drawnRows, drawnColumns } = window;
  const { paused, status } = game.state;
  const start = !paused && game.awaitedStart;
  const press = paused || isOver(status) ? null : view.press;
  const reach = press?.wide ? 1 : 0;
  const columnsKey = drawnColumns.join();

  arrange(rowgroup, drawnRows, true, (line) => {
    const row = line.place;
    const symbols = paused ? '' : game.symbols(row, drawnColumns);
    const startColumn = start && row === start.row && start.column;
    const cursorColumn = row === cursor.row && cursor.column;
    const pressHere = press && Math.abs(row - press.cell.row) <= reach ? press : null;
    if (
      !changes(line, [
        symbols,
        columnsKey,
        startColumn,
        cursorColumn,
        pressHere,
        translator,
        overlays,
      ])
    )
      return;
    /** By symbol, with the column still to fill in. */
    const labels: Record<string, string> = {};

    arrange(line, drawnColumns, false, (cell, at) => {
      const column = cell.place;
      const seen = symbols[at] ?? HIDDEN;
      const symbol = seen === HIDDEN && column === startColumn ? START_SYMBOL : seen;
      const pressed =
        seen === HIDDEN && !!pressHere && Math.abs(column - pressHere.cell.column) <= reach;
      const marks: Mark[] =
        overlays.length === 0
          ? NO_MARKS
          : overlays.flatMap((overlay) => overlay(row, column) ?? []);
      if (!changes(cell, [symbol, column === cursorColumn, pressed, translator, paused, ...marks]))
        return;

      let [part, content] = faceOf(translator, symbol);
      let state = paused ? phrase('paused') : nameOfSymbol(symbol);
      for (const mark of marks) {
        part += ` ${mark.part}`;
        state = mark.name(state);
        content = mark.content?.(content, symbol, translator) ?? content;
      }
      const label = (): string => phrase('cell', { state, row: row + 1 })(translator);
      cell.setAttribute('part', `cell cell-${part}${pressed ? ' cell-pressed' : ''}`);
      cell.setAttribute(
        'aria-label',
        (marks.length > 0 ? label() : (labels[symbol] ??= label())).replaceAll(
          '{column}',
          `${column + 1}`,
        ),
      );
      cell.tabIndex = column === cursorColumn ? 0 : -1;
      if ((cell.filled ||= content !== nothing)) render(content, cell);
    });
  });
}
