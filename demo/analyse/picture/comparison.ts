// A position beside the picture that it was read from: which cells to check, and which to correct together.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Cell } from 'spam-sweeper/engine';
import { counted } from '../../shared/words.js';
import { withCells } from '../position/cells.js';
import { drawingTemplate, linesOf } from './drawing.js';
import { openFraming } from './framing.js';
import type { OnRead, ReadPicture } from './types.js';

/** In cells: how much of the picture shows around the grid, so that a missed line can be seen. */
const MARGIN = 0.7;

interface Actions {
  edit: (view: string[]) => void;
  goTo: (cell: Cell) => void;
  redraw: () => void;
}

/** The sets hold indices, row by row. */
interface Check {
  doubtful: Set<number>;
  alike: Set<number>;
  prompt: unknown;
}

const promptTemplate = (
  text: string,
  buttons: [id: string, label: string, press: () => void][],
): TemplateResult =>
  html`<div class="heading prompt">
    <p id="check" role="status">${text}</p>
    ${buttons.map(([id, label, press]) => html`<button id=${id} type="button" @click=${press}>${label}</button>`)}
  </div>`;

export class Comparison {
  readonly #picture: ReadPicture;
  readonly #onRead: OnRead;
  /** The cell that was changed last, until the offer for those like it is answered. */
  #corrected: Cell | null = null;
  #isChecked = false;
  /** The doubtful cell that was shown last. */
  #visited = -1;

  constructor(picture: ReadPicture, onRead: OnRead) {
    this.#picture = picture;
    this.#onRead = onRead;
  }

  noteCorrection(cell: Cell): void {
    this.#corrected = cell;
  }

  #indexOf({ row, column }: Cell): number {
    return row * this.#picture.reading.grid.columns + column;
  }

  #cellAt(index: number): Cell {
    const { columns } = this.#picture.reading.grid;
    return { row: Math.floor(index / columns), column: index % columns };
  }

  /** Undefined once the position has another size than the reading. */
  against(view: string[], actions: Actions): Check | undefined {
    const { reading } = this.#picture;
    if (view.length !== reading.grid.rows || view[0].length !== reading.grid.columns)
      return undefined;
    const [read, now] = [reading.view.join(''), view.join('')];
    const isAsRead = (index: number): boolean => now[index] === read[index];
    const doubtful = this.#isChecked
      ? []
      : reading.doubtful.map((cell) => this.#indexOf(cell)).filter(isAsRead);
    const corrected = this.#corrected ? this.#indexOf(this.#corrected) : -1;
    const alike = isAsRead(corrected)
      ? []
      : [...reading.looks.keys()].filter(
          (index) => reading.looks[index] === reading.looks[corrected] && isAsRead(index),
        );
    const changeAlike = (): void => {
      actions.edit(
        withCells(
          view,
          alike.map((index) => this.#cellAt(index)),
          now[corrected],
        ),
      );
    };
    const prompt =
      alike.length > 0
        ? this.#offerTemplate(alike.length, changeAlike, actions)
        : this.#doubtTemplate(doubtful, actions);
    return { doubtful: new Set(doubtful), alike: new Set(alike), prompt };
  }

  #offerTemplate(count: number, accept: () => void, { redraw }: Actions): TemplateResult {
    const decline = (): void => {
      this.#corrected = null;
      redraw();
    };
    const text = `${counted(count, 'other cell looks', 'other cells look')} the same in the picture.`;
    return promptTemplate(text, [
      ['change-alike', 'Change too', accept],
      ['leave-alike', 'No', decline],
    ]);
  }

  #doubtTemplate(doubtful: number[], { goTo, redraw }: Actions): TemplateResult {
    if (doubtful.length === 0) return promptTemplate('', []);
    const showNext = (): void => {
      this.#visited = doubtful.find((index) => index > this.#visited) ?? doubtful[0];
      goTo(this.#cellAt(this.#visited));
    };
    const accept = (): void => {
      this.#isChecked = true;
      redraw();
    };
    return promptTemplate(
      `${counted(doubtful.length, 'cell')} with an orange corner may be misread.`,
      [
        ['next-doubtful', 'Find', showNext],
        ['all-right', 'All right', accept],
      ],
    );
  }

  figureTemplate(step: Cell | undefined, doubtful: Set<number>): TemplateResult {
    const { grid } = this.#picture.reading;
    const [width, height] = [grid.width / grid.columns, grid.height / grid.rows];
    const boxTemplate = ({ row, column }: Cell, kind: string): unknown =>
      svg`<rect class=${kind} x=${grid.left + column * width} y=${grid.top + row * height} width=${width} height=${height}></rect>`;
    const marks = [
      svg`<path class="outline" d=${linesOf({ ...grid, rows: 1, columns: 1 })}></path>`,
      [...doubtful].map((index) => boxTemplate(this.#cellAt(index), 'doubtful')),
      step ? [boxTemplate(step, 'halo'), boxTemplate(step, 'next')] : nothing,
    ];
    const part = {
      left: grid.left - MARGIN * width,
      top: grid.top - MARGIN * height,
      width: grid.width + 2 * MARGIN * width,
      height: grid.height + 2 * MARGIN * height,
    };
    const frame = (): void => {
      openFraming(this.#picture, grid, this.#onRead);
    };
    return html`<figure>
      ${drawingTemplate(this.#picture, part, marks)}
      <figcaption class="heading">
        <span class="facts"
          >Check the cells against your picture. It was read as ${counted(grid.rows, 'row')} and
          ${counted(grid.columns, 'column')}.</span
        >
        <button id="frame" type="button" @click=${frame}>Wrong grid?</button>
      </figcaption>
    </figure>`;
  }
}
