// A position that can be corrected cell by cell, with its odds and its next step.
import { html, render, type TemplateResult } from 'lit';
import type { Cell } from 'spam-sweeper/engine';
import { isUndoKey } from '../keys.js';
import type { Check, Comparison } from '../picture/comparison.js';
import { solver } from '../solver.js';
import type { Place, View } from '../view.js';
import { adviceOf, type Advice } from './advice.js';
import { cardTemplate } from './card.js';
import { withCells } from './cells.js';
import { withView, type Draft, type Edit } from './draft.js';
import { Edits } from './edits.js';
import { cutTemplate, sizeTemplate, totalTemplate, type Size } from './fields.js';
import { boxAt, GridInput } from './grid-input.js';
import { centreCell } from './grid.js';
import { offersTemplate } from './offers.js';
import { paletteTemplate } from './palette.js';

export interface EditorPlace extends Place {
  onEdit: (draft: Draft) => void;
  /** With the picture that the position was read from. */
  comparison?: Comparison;
}

const HOW = 'Pick a mark and press cells, or type on a cell.';

const sizeOf = ({ view }: Draft): Size => ({ rows: view.length, columns: view[0].length });

export class Editor implements View {
  readonly #place: EditorPlace;
  readonly #edits: Edits;
  readonly #input: GridInput;
  /** Ahead of the last edit during a stroke. */
  #draft: Draft;
  #advice: Advice | undefined;
  #isSolving = false;
  /** The grid stays where it is for someone who paints on it. Otherwise it follows the next step. */
  #isPainting = false;
  #cursor: Cell | null = null;
  #chosen: string | null;

  constructor(draft: Draft, place: EditorPlace) {
    this.#place = place;
    this.#edits = new Edits(draft);
    this.#draft = draft;
    // Players press the cell that is called safe, and that must not make up a number.
    this.#chosen = /\d/.test(draft.view.join('')) ? null : '1';
    const moveCursor = (cell: Cell): void => {
      this.#cursor = cell;
      this.#draw();
    };
    this.#input = new GridInput(
      { paint: this.#paint, endStroke: this.#record, moveCursor },
      place.signal,
    );
    this.#show(draft);
    place.container.addEventListener('keydown', (event) => {
      if (!isUndoKey(event)) return;
      event.preventDefault();
      this.#undo();
    });
  }

  offers(): unknown {
    return offersTemplate(this.#draft);
  }

  #show(draft: Draft): void {
    const [size, before] = [draft, this.#draft].map(sizeOf);
    // The last odds stay until the next arrive, so that the grid does not flicker.
    if (size.rows !== before.rows || size.columns !== before.columns) {
      this.#advice = undefined;
      this.#cursor = null;
    }
    this.#draft = draft;
    this.#isSolving = true;
    solver.run('advise', draft, (answer) => {
      this.#advice = adviceOf(answer, draft.view);
      this.#isSolving = false;
      this.#draw();
      if (!this.#isPainting) this.#centreStep();
    });
    this.#draw();
  }

  readonly #paint = (cells: Cell[], symbol = this.#chosen): void => {
    const { view } = this.#draft;
    const changed = cells.filter(({ row, column }) => view[row][column] !== symbol);
    if (symbol === null || changed.length === 0) return;
    this.#isPainting = true;
    this.#place.comparison?.noteCorrection(changed[0]);
    this.#show(withView(this.#draft, withCells(view, changed, symbol)));
  };

  readonly #record = (): void => {
    if (!this.#edits.add(this.#draft)) return;
    this.#place.onEdit(this.#draft);
    this.#draw();
  };

  readonly #edit: Edit = (changes) => {
    this.#isPainting = false;
    this.#show({ ...this.#draft, ...changes });
    this.#record();
  };

  /** The total was that of another board. */
  readonly #resize = (size: Size): void => {
    this.#edit({ view: this.#edits.resized(size), mines: null, assumed: false });
  };

  readonly #undo = (): void => {
    if (!this.#edits.undo()) return;
    this.#show(this.#edits.last);
    this.#place.onEdit(this.#draft);
  };

  readonly #choose = (symbol: string): void => {
    this.#chosen = symbol;
    this.#draw();
  };

  #centre(cell: Cell): HTMLElement {
    const box = boxAt(this.#place.container.querySelector('table') as HTMLTableElement, cell);
    centreCell(box);
    return box;
  }

  readonly #centreStep = (): void => {
    const cell = this.#advice?.step ?? this.#advice?.fault;
    if (cell) this.#centre(cell);
  };

  #check(): Check | undefined {
    return this.#place.comparison?.against(
      { view: this.#draft.view, cursor: this.#cursor, step: this.#advice?.step },
      {
        edit: (view) => {
          this.#edit(withView(this.#draft, view));
        },
        goTo: (cell) => {
          this.#centre(cell).focus();
        },
        press: (cell) => {
          this.#centre(cell).focus({ preventScroll: true });
          this.#paint([cell]);
          this.#record();
        },
        redraw: this.#draw,
      },
    );
  }

  #toolsTemplate(check?: Check): TemplateResult {
    return html`<div class="tools">
      <div class="heading prompt">
        ${check?.closeUp}
        <p id="how" role="status">${check?.prompt?.text ?? HOW}</p>
        ${check?.prompt?.buttons}
        <button id="undo" type="button" aria-disabled=${!this.#edits.canUndo} @click=${this.#undo}>
          Undo
        </button>
      </div>
      ${paletteTemplate(this.#chosen, this.#choose)}
    </div>`;
  }

  readonly #draw = (): void => {
    const [draft, advice, check] = [this.#draft, this.#advice, this.#check()];
    const { container } = this.#place;
    const card = cardTemplate({
      draft,
      advice,
      cursor: this.#cursor,
      doubtful: check?.doubtful ?? new Set(),
      alike: check?.alike ?? new Set(),
      isSolving: this.#isSolving,
      input: this.#input,
      edit: this.#edit,
      centreStep: this.#centreStep,
    });
    container.classList.toggle('with-picture', check !== undefined);
    container.style.setProperty('--columns', String(draft.view[0].length));
    render(
      html`<div class="editing">${card} ${check?.figure} ${this.#toolsTemplate(check)}</div>
        <div class="settings">
          <div class="fields">
            ${sizeTemplate(sizeOf(draft), this.#resize)}
            ${totalTemplate(draft, this.#edit, { isAtFault: advice?.isTotalWrong ?? false })}
          </div>
          ${cutTemplate(draft, this.#edit)}
        </div>
        <p class="facts">
          A percentage is the chance of a mine. S is a can that was defused in Spamsweeper.
        </p>`,
      container,
    );
  };
}
