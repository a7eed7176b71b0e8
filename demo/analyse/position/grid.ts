// A position as a grid that can be drawn on. The element cannot do this: it shows only real games,
// and most positions are impossible while they are half drawn.
import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Cell } from 'spam-sweeper/engine';
import { percentText, type Advice } from './advice.js';
import { FACES, symbolForKey, type Face } from './cells.js';

export interface GridActions {
  /** With no symbol, it is the one chosen in the palette. */
  paint: (cell: Cell, symbol?: string) => void;
  /** A stroke has begun on a cell, and not ended. */
  isPainting: () => boolean;
  /** The cells painted since the last call are one edit. */
  endStroke: () => void;
  moveCursor: (cell: Cell) => void;
}

const STEPS: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const isAt = (cell: Cell, other: unknown): boolean => {
  const { row, column } = Object(other) as Partial<Cell>;
  return cell.row === row && cell.column === column;
};

function cellOf({ target }: Event): Cell | null {
  const box = (target as Element).closest('td');
  const line = box?.closest('tr');
  return box && line ? { row: line.rowIndex, column: box.cellIndex } : null;
}

function moveFocus(table: HTMLTableElement, from: Cell, [down, right]: [number, number]): void {
  const nearest = <Item>(items: ArrayLike<Item>, index: number): Item =>
    items[Math.max(0, Math.min(index, items.length - 1))];
  nearest(nearest(table.rows, from.row + down).cells, from.column + right).focus();
}

function onKey(event: KeyboardEvent, cell: Cell, actions: GridActions): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const step = STEPS[event.key];
  const symbol = symbolForKey(event.key);
  const paints = symbol !== undefined || ['Enter', ' '].includes(event.key);
  if (step) moveFocus(event.currentTarget as HTMLTableElement, cell, step);
  if (paints) {
    actions.paint(cell, symbol);
    actions.endStroke();
  }
  if (step || paints) event.preventDefault();
}

export interface GridState {
  view: string[];
  cursor: Cell;
  advice: Advice | undefined;
}

function cellTemplate(cell: Cell, { view, cursor, advice }: GridState): TemplateResult {
  const { row, column } = cell;
  const { name, sign, className } = FACES.get(view[row][column]) as Face;
  const isUnknown = '?F'.includes(view[row][column]);
  const risk = isUnknown ? (advice?.odds?.[row * view[0].length + column] ?? null) : null;
  const classes = {
    [className]: true,
    safe: risk === 0,
    mine: risk === 1,
    next: isAt(cell, advice?.step),
    clue: advice?.step?.clues.some((clue) => isAt(cell, clue)) ?? false,
    fault: isAt(cell, advice?.fault),
  };
  const odds = risk === null ? '' : percentText(risk);
  const label = [name, odds && `${odds} risk`, `row ${row + 1}`, `column ${column + 1}`];
  return html`<td
    class="face ${classMap(classes)}"
    tabindex=${isAt(cell, cursor) ? 0 : -1}
    aria-label=${label.filter(Boolean).join(', ')}
  >
    <span aria-hidden="true">${sign}<small>${odds}</small></span>
  </td>`;
}

export function gridTemplate(state: GridState, actions: GridActions): TemplateResult {
  const { view } = state;
  const onCell =
    <Type extends Event>(act: (cell: Cell, event: Type) => void) =>
    (event: Type): void => {
      const cell = cellOf(event);
      if (cell) act(cell, event);
    };
  // A mouse paints as it is dragged. A finger scrolls, and paints by a tap.
  const drag = onCell<PointerEvent>((cell, { type, pointerType, buttons }) => {
    if (pointerType !== 'mouse' || buttons !== 1) return;
    if (type === 'pointerdown' || actions.isPainting()) actions.paint(cell);
  });
  const tap = onCell((cell) => {
    actions.paint(cell);
    actions.endStroke();
  });
  const type = onCell<KeyboardEvent>((cell, event) => {
    onKey(event, cell, actions);
  });
  const rowTemplate = (cells: string, row: number): TemplateResult =>
    html`<tr>
      ${Array.from(cells, (_, column) => cellTemplate({ row, column }, state))}
    </tr>`;
  return html`<table
    role="grid"
    aria-label="The position"
    aria-describedby="how"
    style=${styleMap({ '--rows': view.length, '--columns': view[0].length })}
    @pointerdown=${drag}
    @pointerover=${drag}
    @click=${tap}
    @keydown=${type}
    @focusin=${onCell(actions.moveCursor)}
  >
    ${view.map(rowTemplate)}
  </table>`;
}
