// Reads the likeliest grids, and lets the rules of the game choose among them.
import { facesOf } from './cells/faces.js';
import { looksOf } from './cells/looks.js';
import type { Edges, PerAxis } from './grid/edges.js';
import { alignGrid, findGrids, type Candidate } from './grid/find.js';
import { BOTTOM, movedSide, RIGHT } from './grid/sides.js';
import { MOST_CELLS } from './input.js';
import { isGame } from './is-game.js';
import { cheapest } from './numbers.js';
import { cellsOnUnseenSides, withMendedOutline } from './outline.js';
import type { Pixels } from './pixels.js';
import { readGrid, type Reading } from './reading.js';
import type { PictureGrid } from './types.js';

const MOST_READINGS = 4;
/** The rows and columns that are tried first of a large grid. */
const PROBE = 16;
/** In clear cells. */
const COST_OF_FAULT = 3;

/** Noise can pass for a huge grid, which takes seconds to read. A game's cells repeat, and a corner shows that. */
function isNoise(pixels: Pixels, grid: PictureGrid): boolean {
  if (grid.rows * grid.columns <= 2 * PROBE ** 2) return false;
  const low = movedSide(grid, BOTTOM, Math.min(0, PROBE - grid.rows));
  const faces = facesOf(pixels, movedSide(low, RIGHT, Math.min(0, PROBE - grid.columns)));
  return looksOf(faces).length > faces.length / 2;
}

interface Found {
  reading: Reading;
  worth: number;
}

/** Empty if the grid holds no game. */
function gameOn(pixels: Pixels, edges: PerAxis<Edges>, { grid, score }: Candidate): Found[] {
  if (isNoise(pixels, grid)) return [];
  const first = readGrid(pixels, alignGrid(edges, grid));
  if (first.faults > first.looks.length / 3) return [];
  const reading = withMendedOutline(pixels, first);
  return isGame(reading, score) ? [{ reading, worth: score - COST_OF_FAULT * reading.faults }] : [];
}

const cellAreaOf = ({ grid }: Candidate): number =>
  (grid.width * grid.height) / (grid.rows * grid.columns);

export function likeliestReading(pixels: Pixels, edges: PerAxis<Edges>): Reading | null {
  const candidates = findGrids(pixels, edges).filter(
    ({ grid }) => grid.rows * grid.columns <= MOST_CELLS,
  );
  const likeliest = candidates.slice(0, MOST_READINGS);
  const games: Found[] = [];
  for (const candidate of likeliest) {
    const { score } = candidate;
    if (score < candidates[0].score / 3 || games.some(({ worth }) => worth > score + 1)) continue;
    games.push(...gameOn(pixels, edges, candidate));
  }
  // Round cells have no corners, so fractions of them can look more like cells than they do.
  const coarser = candidates.find((each) =>
    likeliest.every((tried) => cellAreaOf(each) > 3 * cellAreaOf(tried)),
  );
  if (games.length === 0 && coarser) games.push(...gameOn(pixels, edges, coarser));
  if (games.length === 0) return null;
  const { reading } = cheapest(games, ({ worth }) => -worth);
  return { ...reading, doubtful: [...reading.doubtful, ...cellsOnUnseenSides(pixels, reading)] };
}
