// A position as a grid that can be drawn on. The element cannot do this: it shows only real games,
// and most positions are impossible while they are half drawn.
import { html, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Cell } from 'spam-sweeper/engine';
import { percentText } from '../../shared/words.js';
import type { Advice } from './advice.js';
import { FACES, isAt, placeText, type Face } from './cells.js';
import type { Draft } from './draft.js';
import type { GridInput } from './grid-input.js';

export interface GridState {
  draft: Draft;
  /** Null until a cell has had the focus. */
  cursor: Cell | null;
  advice: Advice | undefined;
  /** By index, row by row: those that may be misread, and those that a correction is offered for. */
  doubtful: Set<number>;
  alike: Set<number>;
}

const FIRST_CELL = { row: 0, column: 0 };

function cellTemplate(
  cell: Cell,
  { draft: { view }, cursor, advice, doubtful, alike }: GridState,
): TemplateResult {
  const symbol = view[cell.row][cell.column];
  const index = cell.row * view[0].length + cell.column;
  const { name, sign, className } = FACES.get(symbol) as Face;
  const risk = '?F'.includes(symbol) ? (advice?.odds?.[index] ?? null) : null;
  const classes = {
    [className]: true,
    safe: risk === 0,
    mine: risk === 1,
    next: isAt(cell, advice?.step),
    clue: advice?.step?.clues.some((clue) => isAt(cell, clue)) ?? false,
    fault: isAt(cell, advice?.fault),
    cursor: isAt(cell, cursor),
    doubtful: doubtful.has(index),
    alike: alike.has(index),
  };
  const odds = risk === null ? '' : percentText(risk);
  const label = [
    name,
    classes.doubtful && 'may be misread',
    odds && `${odds} risk`,
    placeText(cell),
  ];
  return html`<td
    class="face ${classMap(classes)}"
    tabindex=${isAt(cell, cursor ?? FIRST_CELL) ? 0 : -1}
    aria-label=${label.filter(Boolean).join(', ')}
  >
    <span aria-hidden="true">${sign}<small>${odds}</small></span>
  </td>`;
}

/** Each cell's name has its place, so the numbers along the sides are for the eyes alone. */
export function gridTemplate(state: GridState, input: GridInput): TemplateResult {
  const { view, cut = [] } = state.draft;
  const step = state.advice?.step;
  const numberTemplate = (index: number, ofStep?: number): TemplateResult =>
    html`<th aria-hidden="true" class=${index === ofStep ? 'of-step' : ''}>${index + 1}</th>`;
  const rowTemplate = (cells: string, row: number): TemplateResult =>
    html`<tr>
      ${numberTemplate(row, step?.row)}
      ${Array.from(cells, (_, column) => cellTemplate({ row, column }, state))}
    </tr>`;
  return html`<table
    role="grid"
    aria-label="The position"
    aria-describedby="how"
    class=${cut.map((side) => `cut-${side}`).join(' ')}
    style=${styleMap({ '--rows': view.length, '--columns': view[0].length })}
    @pointerdown=${input}
    @pointerover=${input}
    @click=${input}
    @keydown=${input}
    @focusin=${input}
  >
    <thead aria-hidden="true">
      <tr>
        <th></th>
        ${Array.from(view[0], (_, column) => numberTemplate(column, step?.column))}
      </tr>
    </thead>
    <tbody>
      ${view.map(rowTemplate)}
    </tbody>
  </table>`;
}

/** Scrolls the grid, and not the page, until the cell is in its middle. */
export function centreCell(box: HTMLElement): void {
  const scroller = box.closest('.scroller') as HTMLElement;
  const [inner, outer] = [box, scroller].map((each) => each.getBoundingClientRect());
  scroller.scrollBy(
    inner.left + inner.width / 2 - (outer.left + outer.width / 2),
    inner.top + inner.height / 2 - (outer.top + outer.height / 2),
  );
}
