// A position that can be corrected cell by cell, with its odds and its next step.
import { html, nothing, render, type TemplateResult } from 'lit';
import type { Cell } from 'spam-sweeper/engine';
import type { PastedPosition } from 'spam-sweeper/formats';
import { openDialog } from '../../shared/dialog.js';
import { solve, stopSolving } from '../solver.js';
import type { Place, View } from '../view.js';
import { adviceOf, NEEDS_TOTAL, type Advice } from './advice.js';
import { withCell } from './cells.js';
import { coachedBoard } from './coached-board.js';
import { Edits } from './edits.js';
import { gridTemplate, type GridActions } from './grid.js';
import { offersTemplate } from './offers.js';
import { fieldTemplate, paletteTemplate } from './tools.js';

/** Every cell of the grid is in the DOM. */
const LONGEST_SIDE = 60;

type OnEdit = (position: PastedPosition) => void;

class Editor implements View {
  readonly #container: HTMLElement;
  readonly #onEdit: OnEdit;
  readonly #edits: Edits;
  /** Ahead of the last edit during a stroke. */
  #position: PastedPosition;
  #advice: Advice | undefined;
  #isSolving = false;
  #isPainting = false;
  #cursor: Cell = { row: 0, column: 0 };
  #chosen = '1';

  readonly #actions: GridActions = {
    paint: (cell, symbol = this.#chosen) => {
      const { view, mines } = this.#position;
      this.#isPainting = true;
      if (view[cell.row][cell.column] === symbol) return;
      this.#show({ view: withCell(view, cell, symbol), mines });
    },
    isPainting: () => this.#isPainting,
    endStroke: () => {
      this.#isPainting = false;
      this.#record();
    },
    moveCursor: (cell) => {
      this.#cursor = cell;
      this.#draw();
    },
  };

  constructor(position: PastedPosition, { container, signal }: Place, onEdit: OnEdit) {
    this.#container = container;
    this.#onEdit = onEdit;
    this.#edits = new Edits(position);
    this.#position = position;
    this.#show(position);
    addEventListener('pointerup', this.#actions.endStroke, { signal });
    container.addEventListener('keydown', (event) => {
      if (event.key !== 'z' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#undo();
    });
  }

  offers(): unknown {
    return offersTemplate(this.#position);
  }

  #show(position: PastedPosition): void {
    const { view, mines } = position;
    const before = this.#position.view;
    // The last odds stay until the next arrive, so that the grid does not flicker.
    if (view.length !== before.length || view[0].length !== before[0].length) {
      this.#advice = undefined;
      this.#cursor = { row: 0, column: 0 };
    }
    this.#position = position;
    this.#isSolving = mines !== null;
    if (mines === null) {
      stopSolving();
      this.#advice = NEEDS_TOTAL;
    } else {
      solve('advise', { view, mines }, (answer) => {
        this.#advice = adviceOf(answer, view);
        this.#isSolving = false;
        this.#draw();
      });
    }
    this.#draw();
  }

  #record(): void {
    if (!this.#edits.add(this.#position)) return;
    this.#onEdit(this.#position);
    this.#draw();
  }

  #edit(changes: Partial<PastedPosition>): void {
    this.#show({ ...this.#position, ...changes });
    this.#record();
  }

  readonly #undo = (): void => {
    if (!this.#edits.undo()) return;
    this.#show(this.#edits.last);
    this.#onEdit(this.#position);
  };

  readonly #choose = (symbol: string): void => {
    this.#chosen = symbol;
    this.#draw();
  };

  readonly #explain = (): void => {
    const game = coachedBoard(this.#position);
    openDialog('The next step', html`<div class="coached">${game}</div>`).className = 'wide';
  };

  #fieldsTemplate(): TemplateResult[] {
    const { view, mines } = this.#position;
    const size = { rows: view.length, columns: view[0].length };
    const side = (id: keyof typeof size, label: string): TemplateResult =>
      fieldTemplate({
        id,
        label,
        value: size[id],
        min: 1,
        max: LONGEST_SIDE,
        event: 'change',
        set: (value) => {
          this.#edit({ view: this.#edits.resized({ ...size, [id]: value }) });
        },
      });
    const total = fieldTemplate({
      id: 'mines',
      label: 'Mines in all',
      value: mines,
      min: 0,
      max: LONGEST_SIDE ** 2,
      isAtFault: this.#advice?.fault === 'mines',
      event: 'input',
      set: (value) => {
        this.#edit({ mines: value });
      },
    });
    return [side('rows', 'Rows'), side('columns', 'Columns'), total];
  }

  #draw(): void {
    const advice = this.#advice;
    const state = { view: this.#position.view, cursor: this.#cursor, advice };
    const why = html`<button id="why" type="button" @click=${this.#explain}>Why?</button>`;
    render(
      html`<div class="fields">
          ${this.#fieldsTemplate()}
          <button
            id="undo"
            type="button"
            aria-disabled=${!this.#edits.canUndo}
            @click=${this.#undo}
          >
            Undo
          </button>
        </div>
        ${paletteTemplate(this.#chosen, this.#choose)}
        <p id="how" class="facts">Pick a mark and press cells, or type on a cell.</p>
        <div class="card" aria-busy=${this.#isSolving}>
          <div class="scroller">${gridTemplate(state, this.#actions)}</div>
          <div class="heading">
            <p id="advice" role="status" class=${advice?.fault ? 'fault' : ''}>
              <b>${advice?.title ?? 'Working out the odds…'}</b> <small>${advice?.detail}</small>
            </p>
            ${advice?.step ? why : nothing}
          </div>
        </div>`,
      this.#container,
    );
  }
}

export function showPosition(position: PastedPosition, place: Place, onEdit: OnEdit): View {
  const { view } = position;
  if (Math.max(view.length, view[0].length) <= LONGEST_SIDE) {
    return new Editor(position, place, onEdit);
  }
  render(
    html`<p class="facts">Only up to ${LONGEST_SIDE} rows and columns can be edited here.</p>
      <div class="coached">${coachedBoard(position)}</div>`,
    place.container,
  );
  return { offers: () => offersTemplate(position) };
}
