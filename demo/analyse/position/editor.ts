// A position that can be corrected cell by cell, with its odds and its next step.
import { html, nothing, render, type TemplateResult } from 'lit';
import type { Cell } from 'spam-sweeper/engine';
import { openDialog } from '../../shared/dialog.js';
import { isUndoKey } from '../keys.js';
import type { Comparison } from '../picture/comparison.js';
import { solver } from '../solver.js';
import type { Place, View } from '../view.js';
import { adviceOf, adviceTemplate, assumptionText, type Advice } from './advice.js';
import { withCells } from './cells.js';
import { coachedBoard } from './coached-board.js';
import { SIDES, totalOf, type Draft } from './draft.js';
import { Edits } from './edits.js';
import { cutTemplate, sizeTemplate, totalTemplate, type Size } from './fields.js';
import { boxAt, GridInput } from './grid-input.js';
import { centreCell, gridTemplate } from './grid.js';
import { offersTemplate } from './offers.js';
import { paletteTemplate } from './palette.js';

export interface EditorPlace extends Place {
  onEdit: (draft: Draft) => void;
  /** With the picture that the position was read from. */
  comparison?: Comparison;
}

const sizeOf = ({ view }: Draft): Size => ({ rows: view.length, columns: view[0].length });

const buttonTemplate = (id: string, label: string, press: () => void): TemplateResult =>
  html`<button id=${id} type="button" @click=${press}>${label}</button>`;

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
  #cursor: Cell = { row: 0, column: 0 };
  #chosen = '1';

  constructor(draft: Draft, place: EditorPlace) {
    this.#place = place;
    this.#edits = new Edits(draft);
    this.#draft = draft;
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
      this.#cursor = { row: 0, column: 0 };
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
    if (changed.length === 0) return;
    this.#isPainting = true;
    this.#place.comparison?.noteCorrection(changed[0]);
    this.#show({ ...this.#draft, view: withCells(view, changed, symbol) });
  };

  readonly #record = (): void => {
    if (!this.#edits.add(this.#draft)) return;
    this.#place.onEdit(this.#draft);
    this.#draw();
  };

  readonly #edit = (changes: Partial<Draft>): void => {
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

  readonly #explain = (): void => {
    const game = coachedBoard(this.#draft);
    openDialog('The next step', html`<div class="coached">${game}</div>`).className = 'wide';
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

  #adviceButtons(): unknown[] {
    const { step, fault, needsCut = [] } = this.#advice ?? {};
    const { cut = [] } = this.#draft;
    const scroller = this.#place.container.querySelector('.scroller');
    const scrolls =
      scroller &&
      (scroller.scrollWidth > scroller.clientWidth ||
        scroller.scrollHeight > scroller.clientHeight);
    const addCut = (): void => {
      this.#edit({ cut: SIDES.filter((side) => [...cut, ...needsCut].includes(side)) });
    };
    return [
      needsCut.length > 0 ? buttonTemplate('goes-on', 'It goes on', addCut) : nothing,
      (step ?? fault) && scrolls ? buttonTemplate('find', 'Show', this.#centreStep) : nothing,
      step && totalOf(this.#draft) !== null
        ? buttonTemplate('why', 'Why?', this.#explain)
        : nothing,
    ];
  }

  #assumptionTemplate(): unknown {
    const text = assumptionText(this.#draft);
    const goToField = (): void => {
      const field = this.#place.container.querySelector<HTMLElement>(
        '#mines:enabled, .cut :checked',
      );
      field?.focus();
      field?.scrollIntoView({ block: 'center' });
    };
    const label = this.#draft.cut?.length ? 'Say where it ends' : 'Give the total';
    return text
      ? html`<p id="assumed" class="facts">
          ${text} ${buttonTemplate('correct-assumed', label, goToField)}
        </p>`
      : nothing;
  }

  readonly #draw = (): void => {
    const [draft, advice] = [this.#draft, this.#advice];
    const { container, comparison } = this.#place;
    const check = comparison?.against(draft.view, {
      edit: (view) => {
        this.#edit({ view });
      },
      goTo: (cell) => {
        this.#centre(cell).focus();
      },
      redraw: this.#draw,
    });
    const { doubtful = new Set<number>(), alike = new Set<number>() } = check ?? {};
    const state = { draft, cursor: this.#cursor, advice, doubtful, alike };
    container.classList.toggle('with-picture', comparison !== undefined);
    container.style.setProperty('--columns', String(draft.view[0].length));
    render(
      html`<div class="editing">
          <div class="card" aria-busy=${this.#isSolving}>
            <div class="heading">
              ${adviceTemplate(advice)}
              <div class="actions">${this.#adviceButtons()}</div>
            </div>
            <div class="scroller">${gridTemplate(state, this.#input)}</div>
            ${this.#assumptionTemplate()}
          </div>
          ${comparison?.figureTemplate(advice?.step, doubtful)}
          <div class="tools">${check?.prompt} ${paletteTemplate(this.#chosen, this.#choose)}</div>
        </div>
        <div class="heading">
          <p id="how" class="facts">Pick a mark and press cells, or type on a cell.</p>
          <button
            id="undo"
            type="button"
            aria-disabled=${!this.#edits.canUndo}
            @click=${this.#undo}
          >
            Undo
          </button>
        </div>
        <div class="settings">
          <div class="fields">
            ${sizeTemplate(sizeOf(draft), this.#resize)}
            ${totalTemplate(draft, this.#edit, { isAtFault: advice?.isTotalWrong ?? false })}
          </div>
          ${cutTemplate(draft, this.#edit)}
        </div>`,
      container,
    );
  };
}
