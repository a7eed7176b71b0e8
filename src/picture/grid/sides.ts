// The four sides of a grid, as a bit each.
import type { Pixels } from '../pixels.js';
import type { PictureGrid } from '../types.js';

/** A cell that has lost this share to the picture's edge is still whole. */
export const MOST_CUT = 0.14;

export const TOP = 1;
export const BOTTOM = 2;
export const LEFT = 4;
export const RIGHT = 8;
export const SIDES = [TOP, BOTTOM, LEFT, RIGHT];

export const oppositeOf = (side: number): number => (side & (TOP | LEFT) ? side * 2 : side / 2);

export interface Size {
  rows: number;
  columns: number;
}

/** How many lines lie between a side and a cell. Cells are counted row by row. */
export function linesFrom(side: number, cell: number, { rows, columns }: Size): number {
  const isLevel = side === TOP || side === BOTTOM;
  const index = isLevel ? Math.floor(cell / columns) : cell % columns;
  return side === TOP || side === LEFT ? index : (isLevel ? rows : columns) - 1 - index;
}

/** Those that a cell lies on. */
export const sidesAt = (cell: number, size: Size): number =>
  SIDES.reduce((bits, side) => (linesFrom(side, cell, size) === 0 ? bits | side : bits), 0);

/** Those beyond which the picture has no room for another whole cell. */
export function sidesAtEdge(grid: PictureGrid, picture: Pixels): number {
  const [width, height] = [grid.width / grid.columns, grid.height / grid.rows];
  const room = [
    grid.top / height,
    (picture.height - grid.top - grid.height) / height,
    grid.left / width,
    (picture.width - grid.left - grid.width) / width,
  ];
  return SIDES.reduce((bits, side, n) => (room[n] < 1 - MOST_CUT ? bits | side : bits), 0);
}

/** The grid with that many more lines of cells on one side, or fewer. */
export function movedSide(grid: PictureGrid, side: number, lines: number): PictureGrid {
  const [across, down] = side & (LEFT | RIGHT) ? [lines, 0] : [0, lines];
  const width = (across * grid.width) / grid.columns;
  const height = (down * grid.height) / grid.rows;
  return {
    left: grid.left - (side === LEFT ? width : 0),
    top: grid.top - (side === TOP ? height : 0),
    width: grid.width + width,
    height: grid.height + height,
    rows: grid.rows + down,
    columns: grid.columns + across,
  };
}

/** The outermost line of cells on one side. */
export function lineAt(grid: PictureGrid, side: number): PictureGrid {
  return movedSide(grid, oppositeOf(side), 1 - (side & (LEFT | RIGHT) ? grid.columns : grid.rows));
}
