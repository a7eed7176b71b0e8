// A position against the picture that it was read from: which cells to check, and which to correct together.
import type { Cell } from 'spam-sweeper/engine';
import { counted } from '../../shared/words.js';
import { buttonTemplate } from '../button.js';
import { withCells } from '../position/cells.js';
import { closeUpTemplate, figureTemplate } from './figure.js';
import { openFraming } from './framing.js';
import type { OnRead, ReadPicture } from './types.js';

interface Shown {
  view: string[];
  cursor: Cell | null;
  step: Cell | undefined;
}

interface Actions {
  edit: (view: string[]) => void;
  goTo: (cell: Cell) => void;
  /** As a press on that cell of the grid. */
  press: (cell: Cell) => void;
  redraw: () => void;
}

interface Prompt {
  text: string;
  buttons: unknown;
}

export interface Check {
  /** By index, row by row. */
  doubtful: Set<number>;
  alike: Set<number>;
  prompt: Prompt | undefined;
  figure: unknown;
  /** The cursor's cell, as the picture has it. */
  closeUp: unknown;
}

/** So much is in doubt that the step cannot be trusted. */
export function isPoorlyRead({ reading }: ReadPicture): boolean {
  const signs = reading.view.join('').replace(/[?0]/g, '').length;
  return reading.doubtful.length > Math.max(10, signs / 2);
}

export class Comparison {
  readonly #picture: ReadPicture;
  readonly #onRead: OnRead;
  /** The cell that was changed last, until the offer for those like it is answered. */
  #corrected: Cell | null = null;
  #isChecked = false;
  #isWhole = false;

  constructor(picture: ReadPicture, onRead: OnRead) {
    this.#picture = picture;
    this.#onRead = onRead;
  }

  noteCorrection(cell: Cell): void {
    this.#corrected = cell;
  }

  /** With no cell, one before the first. */
  readonly #indexOf = (cell: Cell | null): number =>
    cell ? cell.row * this.#picture.reading.grid.columns + cell.column : -1;

  readonly #cellAt = (index: number): Cell => {
    const { columns } = this.#picture.reading.grid;
    return { row: Math.floor(index / columns), column: index % columns };
  };

  /** Undefined while the position has another size than the reading. */
  against({ view, cursor, step }: Shown, actions: Actions): Check | undefined {
    const picture = this.#picture;
    const { grid, looks } = picture.reading;
    if (view.length !== grid.rows || view[0].length !== grid.columns) return undefined;
    const [read, now] = [picture.reading.view.join(''), view.join('')];
    const isAsRead = (index: number): boolean => now[index] === read[index];
    const doubtful = this.#isChecked
      ? []
      : picture.reading.doubtful.map(this.#indexOf).filter(isAsRead);
    const corrected = this.#indexOf(this.#corrected);
    const alike = isAsRead(corrected)
      ? []
      : [...looks.keys()].filter((index) => looks[index] === looks[corrected] && isAsRead(index));
    const changeAlike = (): void => {
      actions.edit(withCells(view, alike.map(this.#cellAt), now[corrected]));
    };
    const figure = figureTemplate({
      picture,
      step,
      doubtful: doubtful.map(this.#cellAt),
      isWhole: this.#isWhole,
      toggleWhole: () => {
        this.#isWhole = !this.#isWhole;
        actions.redraw();
      },
      press: actions.press,
      frame: () => {
        openFraming(picture, grid, this.#onRead);
      },
    });
    return {
      doubtful: new Set(doubtful),
      alike: new Set(alike),
      prompt:
        alike.length > 0
          ? this.#offer(alike.length, changeAlike, actions)
          : this.#doubts(doubtful, cursor, actions),
      figure,
      closeUp: cursor && closeUpTemplate(picture, cursor),
    };
  }

  #offer(count: number, accept: () => void, { redraw }: Actions): Prompt {
    const decline = (): void => {
      this.#corrected = null;
      redraw();
    };
    return {
      text: `Change ${count === 1 ? 'the one that looks' : `the ${count} that look`} the same?`,
      buttons: [
        buttonTemplate('change-alike', 'Yes', accept),
        buttonTemplate('leave-alike', 'No', decline),
      ],
    };
  }

  #doubts(doubtful: number[], cursor: Cell | null, { goTo, redraw }: Actions): Prompt | undefined {
    if (doubtful.length === 0) return undefined;
    const showNext = (): void => {
      goTo(this.#cellAt(doubtful.find((index) => index > this.#indexOf(cursor)) ?? doubtful[0]));
    };
    const accept = (): void => {
      this.#isChecked = true;
      redraw();
    };
    return {
      text: `${counted(doubtful.length, 'orange-marked cell')} may be misread.`,
      buttons: [
        buttonTemplate('next-doubtful', 'Next', showNext),
        buttonTemplate('all-right', 'OK', accept),
      ],
    };
  }
}
