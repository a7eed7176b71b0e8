// Reads a screenshot in five steps.
// 1. The pitch: pairs of edges vote for their distance, along each axis.
// 2. The lines: for each pitch, all cells are laid on top of each other, and the long edges win.
// 3. The board: the best rectangle of squares that look like cells.
// 4. The looks: each sign is parted from its background, and cells that look alike form a group.
// 5. The names: signs are compared with digits and flags drawn from strokes, with colour as a hint.
//    The rules of the game choose among names and grids, so there is no model to ship or to train.
import { SweeperError } from '../engine/error.js';
import { edgesOf } from './grid/edges.js';
import { alignGrid } from './grid/find.js';
import { checkGrid, checkPicture } from './input.js';
import { likeliestReading } from './likeliest.js';
import { Pixels } from './pixels.js';
import { readGrid } from './reading.js';
import type { Picture, PictureGrid, PictureOptions, PictureReading } from './types.js';

export { SweeperError, type SweeperErrorCode } from '../engine/error.js';
export type { Cell } from '../engine/types.js';
export type { Picture, PictureGrid, PictureOptions, PictureReading } from './types.js';

const scaled = (
  { left, top, width, height, rows, columns }: PictureGrid,
  factor: number,
): PictureGrid => ({
  left: left * factor,
  top: top * factor,
  width: width * factor,
  height: height * factor,
  rows,
  columns,
});

/** Reads the position in a screenshot of any Minesweeper. */
export function readPicture(picture: Picture, options?: PictureOptions): PictureReading {
  checkPicture(picture);
  const guide = options?.grid;
  if (guide) checkGrid(guide, picture);
  const pixels = new Pixels(picture);
  const edges = edgesOf(pixels);
  const reading = guide
    ? readGrid(pixels, alignGrid(edges, scaled(guide, 1 / pixels.scale)))
    : likeliestReading(pixels, edges);
  if (!reading) {
    const message = 'no Minesweeper board was found in the picture. If it has one, give its grid';
    throw new SweeperError('invalid-input', message, { subject: 'picture' });
  }
  const { view, grid, looks } = reading;
  const doubtful = [...new Set(reading.doubtful)]
    .sort((a, b) => a - b)
    .map((cell) => ({ row: Math.floor(cell / grid.columns), column: cell % grid.columns }));
  return { view, grid: scaled(grid, pixels.scale), looks, doubtful };
}
