// What the cells do not tell of a position: its size, its total, and where its board goes on.
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fieldTemplate } from '../number-field.js';
import { flagsIn, SIDES, totalOf, type Draft, type Edit } from './draft.js';

/** Every cell of the grid is in the DOM. */
export const LONGEST_SIDE = 60;

export interface Size {
  rows: number;
  columns: number;
}

export function sizeTemplate(
  size: Size,
  resize: (size: Size) => void,
  idPrefix = '',
): TemplateResult[] {
  const side = (name: keyof Size, label: string): TemplateResult =>
    fieldTemplate({
      id: idPrefix + name,
      label,
      value: size[name],
      min: 1,
      max: LONGEST_SIDE,
      event: 'change',
      set: (value) => {
        resize({ ...size, [name]: value });
      },
    });
  return [side('rows', 'Rows'), side('columns', 'Columns')];
}

/** A game shows its counter, which is the total less the flags, so either can be given. */
export function totalTemplate(
  draft: Draft,
  edit: Edit,
  { isAtFault }: { isAtFault: boolean },
): TemplateResult[] {
  const mines = totalOf(draft);
  const field = (id: string, label: string, leftOut: number): TemplateResult =>
    fieldTemplate({
      id,
      label,
      value: mines === null ? null : mines - leftOut,
      min: -leftOut,
      max: LONGEST_SIDE ** 2 - leftOut,
      isAtFault,
      isDisabled: Boolean(draft.cut?.length),
      event: 'input',
      set: (value) => {
        edit({
          mines: value === null ? null : value + leftOut,
          assumed: false,
          isByCounter: id === 'counter',
        });
      },
    });
  return [field('mines', 'Mines in all', 0), field('counter', 'Mines left', flagsIn(draft.view))];
}

export function cutTemplate({ cut = [] }: Draft, edit: Edit): TemplateResult {
  const boxes = SIDES.map((side) => {
    const toggle = (): void => {
      edit({ cut: SIDES.filter((each) => cut.includes(each) !== (each === side)) });
    };
    return html`<label>
      <input
        type="checkbox"
        name="cut"
        value=${side}
        .checked=${live(cut.includes(side))}
        @change=${toggle}
      />
      ${side}
    </label>`;
  });
  return html`<fieldset class="cut">
    <legend>Only part of the board? It goes on at the</legend>
    ${boxes}
    <p class="facts" ?hidden=${cut.length === 0}>
      If it is the whole board, untick them all. Only then can the mines be counted.
    </p>
  </fieldset>`;
}
