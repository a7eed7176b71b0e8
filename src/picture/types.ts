import type { Cell } from '../engine/types.js';

/** RGBA, as in `ImageData`. */
export interface Picture {
  data: ArrayLike<number>;
  width: number;
  height: number;
}

/** In pixels, which may be fractional. */
export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface PictureGrid extends Box {
  rows: number;
  columns: number;
}

export interface PictureOptions {
  /** Where the cells are. It may be a little off. */
  grid?: PictureGrid;
}

export interface PictureReading {
  /** View text of the whole cells: `0` to `8`, `?` and `F`. */
  view: string[];
  grid: PictureGrid;
  /** A number for each cell, row by row. Cells that look alike share one. */
  looks: number[];
  /** The cells that it is unsure of, or that break the rules. */
  doubtful: Cell[];
}
