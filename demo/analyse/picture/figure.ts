// The picture that a position was read from, with the position's marks on it.
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Cell } from 'spam-sweeper/engine';
import type { PictureGrid } from 'spam-sweeper/picture';
import { counted } from '../../shared/words.js';
import { buttonTemplate } from '../button.js';
import { drawingTemplate, linesOf, wholeOf, withMargin, type Box } from './drawing.js';
import type { ReadPicture } from './types.js';

/** In cells: how much of the picture shows around the grid, so that a missed line can be seen. */
const MARGIN = 0.7;
const CLOSE_UP_MARGIN = 0.15;

export interface Figure {
  picture: ReadPicture;
  step: Cell | undefined;
  doubtful: Cell[];
  /** With what is around the board, such as its counter. */
  isWhole: boolean;
  toggleWhole: () => void;
  press: (cell: Cell) => void;
  frame: () => void;
}

function boxOf(grid: PictureGrid, { row, column }: Cell): Box {
  const [width, height] = [grid.width / grid.columns, grid.height / grid.rows];
  return { left: grid.left + column * width, top: grid.top + row * height, width, height };
}

function cellAtPointer(grid: PictureGrid, { target, clientX, clientY }: MouseEvent): Cell {
  const { left, top, width, height } = (target as Element).getBoundingClientRect();
  const indexAt = (share: number, count: number): number =>
    Math.max(0, Math.min(Math.floor(share * count), count - 1));
  return {
    row: indexAt((clientY - top) / height, grid.rows),
    column: indexAt((clientX - left) / width, grid.columns),
  };
}

export function closeUpTemplate(picture: ReadPicture, cell: Cell): TemplateResult {
  const box = boxOf(picture.reading.grid, cell);
  return html`<div class="close-up" title="That cell in the picture">
    ${drawingTemplate(picture, withMargin(box, CLOSE_UP_MARGIN * box.width), nothing)}
  </div>`;
}

export function figureTemplate({
  picture,
  step,
  doubtful,
  isWhole,
  ...actions
}: Figure): TemplateResult {
  const { grid } = picture.reading;
  const rectTemplate = (
    { left, top, width, height }: Box,
    kind: string,
    press?: (event: MouseEvent) => void,
  ): unknown =>
    svg`<rect class=${kind} x=${left} y=${top} width=${width} height=${height} @click=${press}></rect>`;
  const marks = [
    svg`<path class="outline" d=${linesOf({ ...grid, rows: 1, columns: 1 })}></path>`,
    doubtful.map((cell) => rectTemplate(boxOf(grid, cell), 'doubtful')),
    step ? ['halo', 'next'].map((kind) => rectTemplate(boxOf(grid, step), kind)) : nothing,
    rectTemplate(grid, 'cells', (event) => {
      actions.press(cellAtPointer(grid, event));
    }),
  ];
  const part = isWhole ? wholeOf(picture) : withMargin(grid, (MARGIN * grid.width) / grid.columns);
  return html`<figure>
    ${drawingTemplate(picture, part, marks)}
    <figcaption class="row">
      <span class="facts"
        >It was read as ${counted(grid.rows, 'row')} and ${counted(grid.columns, 'column')}.</span
      >
      ${buttonTemplate('frame', 'Wrong grid?', actions.frame)}
      ${buttonTemplate('whole', isWhole ? 'Board only' : 'Whole picture', actions.toggleWhole)}
    </figcaption>
  </figure>`;
}
