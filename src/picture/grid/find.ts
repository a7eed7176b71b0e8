// The grids that a picture may hold, and the exact place of one that is roughly known.
import { sum } from '../numbers.js';
import type { Pixels } from '../pixels.js';
import type { PictureGrid } from '../types.js';
import { edgesWithin, type Edges, type PerAxis } from './edges.js';
import { squaresOf } from './evidence.js';
import { extentOf, isBoardSized, squaresIn } from './extent.js';
import { latticeOf, type Lines } from './lattice.js';
import { guessPitches, PITCH_TOLERANCE } from './pitches.js';
import { MOST_CUT } from './sides.js';

/** What a plain square costs: little suits a game with no lines, and more one with clutter near it. */
const PLAIN_COSTS = [0.003, 0.04, 0.2];
/** The same for all, when they are compared. */
const SQUARE_COST = 0.1;
/** In cells: how far each end of a guide may be from the true one. */
const GUIDE_TOLERANCE = 0.3;

export interface Candidate {
  grid: PictureGrid;
  /** About the number of its cells that clearly are cells. */
  score: number;
}

/** The first line, and how many whole cells fit after it. */
function spanOf({ pitch, origin }: Lines, length: number): { first: number; count: number } {
  const first = origin + Math.ceil(-origin / pitch - MOST_CUT) * pitch;
  return { first, count: Math.floor((length - first) / pitch + MOST_CUT) };
}

function candidatesOn(pixels: Pixels, [x, y]: PerAxis<Lines>): Candidate[] {
  const [across, down] = [spanOf(x, pixels.width), spanOf(y, pixels.height)];
  const whole = { top: 0, bottom: down.count, left: 0, right: across.count };
  if (!isBoardSized(whole)) return [];
  const gridOf = ({ top, bottom, left, right } = whole): PictureGrid => ({
    left: across.first + left * x.pitch,
    top: down.first + top * y.pitch,
    width: (right - left) * x.pitch,
    height: (bottom - top) * y.pitch,
    rows: bottom - top,
    columns: right - left,
  });
  const squares = squaresOf(pixels, gridOf());
  return PLAIN_COSTS.map((cost) => extentOf(squares, cost))
    .filter(isBoardSized)
    .map((extent) => ({
      grid: gridOf(extent),
      score: sum(squaresIn(squares, extent).map(({ score }) => score - SQUARE_COST)),
    }));
}

/** A fraction of the true pitch has many squares, but few of them are like cells. */
const likelihoodOf = ({ grid, score }: Candidate): number =>
  score * Math.sqrt(score / (grid.rows * grid.columns));

const byLikelihood = (candidates: Candidate[]): Candidate[] =>
  candidates.filter(({ score }) => score > 0).sort((a, b) => likelihoodOf(b) - likelihoodOf(a));

const isSame = (a: PictureGrid, b: PictureGrid): boolean =>
  a.rows === b.rows &&
  a.columns === b.columns &&
  Math.hypot(a.left - b.left, a.top - b.top, a.width - b.width, a.height - b.height) <
    a.width / a.columns / 10;

/** Clutter pulls at the lines of the whole picture. Those within a grid may find more of its board. */
function foundAgain(pixels: Pixels, edges: PerAxis<Edges>, { grid }: Candidate): Candidate[] {
  const aligned = alignGrid(edges, grid);
  if (isSame(aligned, grid)) return [];
  return candidatesOn(pixels, [
    { pitch: aligned.width / grid.columns, origin: aligned.left },
    { pitch: aligned.height / grid.rows, origin: aligned.top },
  ]);
}

/** The likeliest first. */
export function findGrids(pixels: Pixels, edges: PerAxis<Edges>): Candidate[] {
  const first = byLikelihood(
    guessPitches(edges)
      .map((pitches) => latticeOf(edges, pitches, [PITCH_TOLERANCE, PITCH_TOLERANCE]))
      .flatMap((lattice) => candidatesOn(pixels, lattice)),
  );
  const all = byLikelihood([
    ...first,
    ...first.slice(0, 1).flatMap((best) => foundAgain(pixels, edges, best)),
  ]);
  return all.filter(({ grid }, n) => all.findIndex((other) => isSame(grid, other.grid)) === n);
}

/** Moves a grid onto the lines that are near its own. Along an axis that has none, it stays. */
export function alignGrid(edges: PerAxis<Edges>, guide: PictureGrid): PictureGrid {
  const starts = [guide.left, guide.top];
  const counts = [guide.columns, guide.rows];
  const pitches: PerAxis<number> = [guide.width / guide.columns, guide.height / guide.rows];
  const rangeOf = (axis: number, margin: number): [number, number] => [
    starts[axis] - margin * pitches[axis],
    starts[axis] + (counts[axis] + margin) * pitches[axis],
  ];
  const inside = (axis: number): Edges =>
    edgesWithin(edges[axis], rangeOf(axis, -0.3), rangeOf(1 - axis, 0));
  const tolerance = (axis: number): number => Math.min(0.15, (2 * GUIDE_TOLERANCE) / counts[axis]);
  const lattice = latticeOf([inside(0), inside(1)], pitches, [tolerance(0), tolerance(1)]);
  const [[left, width], [top, height]] = lattice.map(({ pitch, origin }, axis) => {
    const [from, to] = rangeOf(axis, 0);
    const length = pitch * counts[axis];
    const start = origin + Math.round(((from + to - length) / 2 - origin) / pitch) * pitch;
    const moved = Math.max(Math.abs(start - from), Math.abs(start + length - to));
    return moved <= GUIDE_TOLERANCE * pitch ? [start, length] : [from, to - from];
  });
  return { ...guide, left, top, width, height };
}
