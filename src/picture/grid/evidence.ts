// How much each square of a lattice is like a cell of a board. A cell has corners or a sign in its
// middle, and nothing runs across its sides. Text, icons and frames do run across them.
import { clamp, upTo } from '../numbers.js';
import type { Pixels } from '../pixels.js';
import type { Colour, Raster } from '../raster.js';
import type { PictureGrid } from '../types.js';

/** Samples along a square's side. */
const SIZE = 12;
/** Samples around the lattice, so that its outer lines can be seen from both sides. */
const MARGIN = 3;
const FAINTEST_LINE = 1.5;
const CLEAR_LINE = 4.5;
const CLEAR_CROSSING = 24;
const CLEAR_SIGN = 16;
/** By the number of corners. At half the true pitch, each square has one. */
const CORNER_SCORES = [0, 0.15, 0.4, 0.7, 1];
const SIGN_SCORE = 0.7;
const CROSSED_SCORE = -1.5;

export interface Square {
  /** From 1 for a clear cell down to below 0. A plain one has 0. */
  score: number;
  /** From 0 to 1: how clearly a line runs along its left side, and along its top. */
  leftLine: number;
  topLine: number;
  colour: Colour;
}

/** A side of a square: the place where it starts, and the steps along it and across it. */
type Side = [start: number, along: number, across: number];

function lineAt(raster: Raster, [start, along, across]: Side): number {
  let strongest = 0;
  for (let offset = -2; offset <= 1; offset++) {
    let weakest = Infinity;
    for (let n = 3; n < SIZE - 3 && weakest > strongest; n++) {
      const place = start + n * along + offset * across;
      const step = Math.max(
        raster.distance(place - across, place + across),
        raster.distance(place, place + across),
      );
      weakest = Math.min(weakest, step);
    }
    strongest = Math.max(strongest, weakest);
  }
  return clamp((strongest - FAINTEST_LINE) / (CLEAR_LINE - FAINTEST_LINE), 0, 1);
}

function isCrossed(raster: Raster, [start, along, across]: Side): boolean {
  for (let n = 3; n < SIZE - 4; n++) {
    const from = start + n * along;
    const to = from + (n < SIZE - 5 ? 2 : 1) * along;
    const step = Math.min(raster.distance(from, to), raster.distance(from - across, to - across));
    if (step > CLEAR_CROSSING) return true;
  }
  return false;
}

/** A line through the square changes the colour in one direction only, and a sign in both. */
function hasSign(raster: Raster, corner: number): boolean {
  let across = 0;
  let down = 0;
  for (let y = 4; y < SIZE - 4; y++) {
    for (let x = 4; x < SIZE - 4; x++) {
      const place = corner + y * raster.width + x;
      across = Math.max(across, raster.distance(place - 1, place + 1));
      down = Math.max(down, raster.distance(place - raster.width, place + raster.width));
    }
  }
  return Math.min(across, down) > CLEAR_SIGN;
}

/** Row by row. */
export function squaresOf(pixels: Pixels, grid: PictureGrid): Square[][] {
  const { rows, columns } = grid;
  const [marginX, marginY] = [grid.width / columns, grid.height / rows].map(
    (pitch) => (pitch * MARGIN) / SIZE,
  );
  const box = {
    left: grid.left - marginX,
    top: grid.top - marginY,
    width: grid.width + 2 * marginX,
    height: grid.height + 2 * marginY,
  };
  const raster = pixels.sample(box, columns * SIZE + 2 * MARGIN, rows * SIZE + 2 * MARGIN);
  const { width } = raster;
  const cornerOf = (row: number, column: number): number =>
    (row * SIZE + MARGIN) * width + column * SIZE + MARGIN;
  const measure = (side: Side): { line: number; isCrossed: boolean } => ({
    line: lineAt(raster, side),
    isCrossed: isCrossed(raster, side),
  });
  const lefts = upTo(rows).map((row) =>
    upTo(columns + 1).map((column) => measure([cornerOf(row, column), width, 1])),
  );
  const tops = upTo(rows + 1).map((row) =>
    upTo(columns).map((column) => measure([cornerOf(row, column), 1, width])),
  );
  const squareAt = (row: number, column: number): Square => {
    const corner = cornerOf(row, column);
    const sides = [
      lefts[row][column],
      lefts[row][column + 1],
      tops[row][column],
      tops[row + 1][column],
    ];
    const [left, right, top, bottom] = sides.map(({ line }) => line);
    const byCorners = CORNER_SCORES[Math.round((left + right) * (top + bottom))];
    const likeness = Math.max(byCorners, hasSign(raster, corner) ? SIGN_SCORE : 0);
    const crossed = sides.filter((side) => side.isCrossed);
    // Along a clear line, that may be no more than the pattern of a frame.
    const whenCrossed = crossed.every(({ line }) => line > 0.9) ? likeness / 3 : CROSSED_SCORE;
    return {
      score: crossed.length > 0 ? whenCrossed : likeness,
      leftLine: left,
      topLine: top,
      colour: raster.colourAt(corner + 2 * width + 2),
    };
  };
  return upTo(rows).map((row) => upTo(columns).map((column) => squareAt(row, column)));
}
