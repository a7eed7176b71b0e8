// The picture as a summed-area table, which gives the mean colour of any box in constant time.
import { clamp } from './numbers.js';
import { Raster } from './raster.js';
import type { Box, Picture } from './types.js';

/** A larger picture is read at a half or a third of its size, to bound time and memory. */
const MOST_PIXELS = 3_800_000;
const LONGEST_SIDE = 4096;
const HUE_WEIGHT = 0.35;

const onWhite = (value: number, alpha: number): number =>
  alpha === 255 ? value : 255 - Math.round(((255 - value) * alpha) / 255);

export class Pixels {
  /** How many of the picture's pixels make one of these, along each side. */
  readonly scale: number;
  readonly width: number;
  readonly height: number;
  readonly #sums: Int32Array;

  constructor(picture: Picture) {
    const { width, height } = picture;
    const scale = Math.ceil(
      Math.max(Math.sqrt((width * height) / MOST_PIXELS), Math.max(width, height) / LONGEST_SIDE),
    );
    this.scale = scale;
    this.width = Math.ceil(width / scale);
    this.height = Math.ceil(height / scale);
    this.#sums = new Int32Array(3 * (this.width + 1) * (this.height + 1));
    for (let y = 0; y < this.height; y++) this.#addRow(picture, y);
  }

  #addRow({ data, width }: Picture, y: number): void {
    const sums = this.#sums;
    const stride = 3 * (this.width + 1);
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let x = 0; x < this.width; x++) {
      const from = 4 * this.scale * (y * width + x);
      const to = (y + 1) * stride + 3 * (x + 1);
      const alpha = data[from + 3];
      red += onWhite(data[from], alpha);
      green += onWhite(data[from + 1], alpha);
      blue += onWhite(data[from + 2], alpha);
      sums[to] = sums[to - stride] + red;
      sums[to + 1] = sums[to + 1 - stride] + green;
      sums[to + 2] = sums[to + 2 - stride] + blue;
    }
  }

  /** The sums above `y` and left of each of `xs`. Beyond the picture, its last pixels go on. */
  #sumsAlong(xs: Float64Array, y: number, line: Float64Array): void {
    const sums = this.#sums;
    const stride = 3 * (this.width + 1);
    const row = clamp(Math.floor(y), 0, this.height - 1);
    const down = y - row;
    for (let n = 0; n < xs.length; n++) {
      const column = clamp(Math.floor(xs[n]), 0, this.width - 1);
      const across = xs[n] - column;
      for (let channel = 0, at = row * stride + 3 * column; channel < 3; channel++, at++) {
        const above = sums[at] + (sums[at + 3] - sums[at]) * across;
        const below = sums[at + stride] + (sums[at + stride + 3] - sums[at + stride]) * across;
        line[3 * n + channel] = above + (below - above) * down;
      }
    }
  }

  /** The box, cut into `columns` by `rows` parts, with the mean colour of each. */
  sample({ left, top, width, height }: Box, columns: number, rows: number): Raster {
    const raster = new Raster(columns, rows);
    const { values } = raster;
    const xs = Float64Array.from({ length: columns + 1 }, (_, n) => left + (n * width) / columns);
    const perArea = (columns * rows) / (width * height);
    const above = new Float64Array(3 * xs.length);
    const below = new Float64Array(3 * xs.length);
    this.#sumsAlong(xs, top, below);
    for (let row = 0; row < rows; row++) {
      above.set(below);
      this.#sumsAlong(xs, top + ((row + 1) * height) / rows, below);
      for (let at = 0; at < 3 * columns; at += 3) {
        const to = 3 * columns * row + at;
        const red = (below[at + 3] - below[at] - above[at + 3] + above[at]) * perArea;
        const green = (below[at + 4] - below[at + 1] - above[at + 4] + above[at + 1]) * perArea;
        const blue = (below[at + 5] - below[at + 2] - above[at + 5] + above[at + 2]) * perArea;
        const brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        values[to] = brightness;
        values[to + 1] = HUE_WEIGHT * (blue - brightness);
        values[to + 2] = HUE_WEIGHT * (red - brightness);
      }
    }
    return raster;
  }
}
