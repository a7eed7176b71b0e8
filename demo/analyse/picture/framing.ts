// The dialog in which a player says where the board is in a picture, and how many cells it has.
import { html, render, svg, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { PictureGrid } from 'spam-sweeper/picture';
import { openDialog } from '../../shared/dialog.js';
import { create, showNote } from '../../shared/dom.js';
import { sentence } from '../../shared/words.js';
import { buttonTemplate } from '../button.js';
import { ARROWS, keyOf } from '../keys.js';
import { sizeTemplate } from '../position/fields.js';
import type { Problem } from '../workers/serve.js';
import { drawingTemplate, linesOf, wholeOf, withMargin, type Box } from './drawing.js';
import { reader } from './reader.js';
import type { Decoded, OnRead } from './types.js';

/** Its name, and where it is in the grid, as shares of the width and the height. */
const CORNERS = [
  { name: 'Top left', x: 0, y: 0 },
  { name: 'Top right', x: 1, y: 0 },
  { name: 'Bottom left', x: 0, y: 1 },
  { name: 'Bottom right', x: 1, y: 1 },
];
type Corner = (typeof CORNERS)[number];

/** In the picture's pixels. */
const LEAST_SIDE = 16;
/** In the screen's pixels, for an arrow key alone and with Shift. */
const KEY_STEP = 1;
const LONG_KEY_STEP = 12;
/** In cells: what the magnifier shows around the corner that was moved last. */
const MAGNIFIED = 3;
/** As a share of the grid's longer side. */
const ZOOM_MARGIN = 0.12;

const within = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

const faultText = (problem?: Problem): string =>
  problem?.subject === 'grid'
    ? 'Those cells are too small to read. Check the corners, the rows and the columns.'
    : sentence(problem?.message ?? 'the picture could not be opened again');

class Framing {
  readonly container = create('div', { className: 'framing' });
  readonly #note = create('p');
  readonly #picture: Decoded;
  readonly #onRead: OnRead;
  #grid: PictureGrid;
  #corner = CORNERS[0];
  /** What shows of the picture, when that is not all of it. */
  #zoomed: Box | null = null;
  /** A grid that was found has cells of the right size, so a corner that moves adds or drops lines. */
  #cell: { width: number; height: number } | null;

  constructor(picture: Decoded, found: PictureGrid | null, onRead: OnRead) {
    const { width, height } = picture;
    const grid = found ?? {
      left: width / 8,
      top: height / 8,
      width: width * 0.75,
      height: height * 0.75,
      rows: 9,
      columns: 9,
    };
    this.#cell = found && { width: grid.width / grid.columns, height: grid.height / grid.rows };
    this.#picture = picture;
    this.#grid = grid;
    this.#onRead = onRead;
    this.#note.setAttribute('role', 'alert');
    this.#draw();
  }

  get #part(): Box {
    return this.#zoomed ?? wholeOf(this.#picture);
  }

  readonly #toggleZoom = (): void => {
    const { width, height } = this.#grid;
    this.#zoomed = this.#zoomed
      ? null
      : withMargin(this.#grid, ZOOM_MARGIN * Math.max(width, height));
    this.#draw();
  };

  /** The grid with a corner moved by so many of the screen's pixels. */
  #moved(grid: PictureGrid, { x, y }: Corner, [across, down]: number[]): PictureGrid {
    const { width, height } = this.#picture;
    const scale =
      this.#part.width / (this.container.querySelector('.whole') as HTMLElement).clientWidth;
    const along = (end: number, [start, length, limit]: number[], by: number): number[] => {
      if (end === 1) return [start, within(length + by * scale, LEAST_SIDE, limit - start)];
      const moved = within(start + by * scale, 0, start + length - LEAST_SIDE);
      return [moved, start + length - moved];
    };
    const [left, wide] = along(x, [grid.left, grid.width, width], across);
    const [top, high] = along(y, [grid.top, grid.height, height], down);
    const count = (length: number, each: number): number => Math.max(1, Math.round(length / each));
    const size = this.#cell && {
      rows: count(high, this.#cell.height),
      columns: count(wide, this.#cell.width),
    };
    return { ...grid, left, top, width: wide, height: high, ...size };
  }

  #show(grid: PictureGrid, corner = this.#corner): void {
    this.#grid = grid;
    this.#corner = corner;
    this.#draw();
  }

  /** The corner keeps its distance from the finger, which would hide it. */
  #drag(corner: Corner, press: PointerEvent): void {
    const handle = press.currentTarget as HTMLElement;
    const before = this.#grid;
    handle.setPointerCapture(press.pointerId);
    handle.onpointermove = ({ clientX, clientY }) => {
      this.#show(
        this.#moved(before, corner, [clientX - press.clientX, clientY - press.clientY]),
        corner,
      );
    };
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
    };
  }

  #onKey(corner: Corner, event: KeyboardEvent): void {
    const arrow = ARROWS[keyOf(event)];
    if (!arrow) return;
    event.preventDefault();
    const [down, across] = arrow.map((sign) => sign * (event.shiftKey ? LONG_KEY_STEP : KEY_STEP));
    this.#show(this.#moved(this.#grid, corner, [across, down]), corner);
  }

  readonly #read = (event: Event): void => {
    event.preventDefault();
    showNote(this.#note, { text: 'Reading the cells…' });
    reader.run('read', { bytes: this.#picture.bytes, grid: this.#grid }, ({ result, problem }) => {
      if (!this.container.isConnected) return;
      if (result && 'reading' in result) this.#onRead(result);
      else showNote(this.#note, { text: faultText(problem), tone: 'error' });
    });
  };

  #placeOf({ x, y }: Corner): [x: number, y: number] {
    const { left, top, width, height } = this.#grid;
    return [left + x * width, top + y * height];
  }

  #handleTemplate(corner: Corner): TemplateResult {
    const [x, y] = this.#placeOf(corner);
    const { left, top, width, height } = this.#part;
    const place = {
      left: `${within((100 * (x - left)) / width, 0, 100)}%`,
      top: `${within((100 * (y - top)) / height, 0, 100)}%`,
    };
    return html`<button
      type="button"
      class="corner"
      ?autofocus=${corner === CORNERS[0]}
      aria-label="${corner.name} corner, at ${Math.round(x)}, ${Math.round(y)}"
      aria-describedby="framing-how"
      style=${styleMap(place)}
      @focus=${() => {
        this.#show(this.#grid, corner);
      }}
      @pointerdown=${(event: PointerEvent) => {
        this.#drag(corner, event);
      }}
      @keydown=${(event: KeyboardEvent) => {
        this.#onKey(corner, event);
      }}
    ></button>`;
  }

  #draw(): void {
    const [picture, grid] = [this.#picture, this.#grid];
    const lines = svg`<path class="outline" d=${linesOf(grid)}></path>`;
    const [x, y] = this.#placeOf(this.#corner);
    const magnified = withMargin(
      { left: x, top: y, width: 0, height: 0 },
      (MAGNIFIED * grid.width) / grid.columns / 2,
    );
    const part = this.#part;
    const resize = (size: Partial<PictureGrid>): void => {
      this.#cell = null;
      this.#show({ ...this.#grid, ...size });
    };
    render(
      html`<div class="heading">
          <p id="framing-how" class="note">
            Drag the corners onto the board’s, then give its rows and columns.
            <span class="for-keys">The arrow keys move a corner too, and further with Shift.</span>
          </p>
          ${buttonTemplate('zoom', this.#zoomed ? 'Zoom out' : 'Zoom in', this.#toggleZoom)}
        </div>
        <div class="whole" style=${styleMap({ '--aspect': part.width / part.height })}>
          ${drawingTemplate(picture, part, lines)}
          ${CORNERS.map((corner) => this.#handleTemplate(corner))}
        </div>
        <form class="fields" novalidate @submit=${this.#read}>
          <div class="magnifier">${drawingTemplate(picture, magnified, lines)}</div>
          ${sizeTemplate({ rows: grid.rows, columns: grid.columns }, resize, 'framed-')}
          <button id="read" class="main">Read it</button>
        </form>
        ${this.#note}`,
      this.container,
    );
  }
}

/** With no grid, none was found in the picture. */
export function openFraming(picture: Decoded, grid: PictureGrid | null, onRead: OnRead): void {
  const { container } = new Framing(picture, grid, onRead);
  openDialog(
    grid ? 'Where is the board?' : 'No board was found. Where is it?',
    container,
  ).className = 'framing-dialog';
}
