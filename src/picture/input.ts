// Refuses arguments that are no picture or no grid.
import { badValue, SweeperError } from '../engine/error.js';
import { isObject, wholeNumber } from '../engine/values.js';
import type { Picture, PictureGrid } from './types.js';

const MOST_PIXELS = 40_000_000;
/** Bounds the time that a reading takes. */
export const MOST_CELLS = 10_000;
const LEAST_CELL_PIXELS = 4;

export function checkPicture(picture: Picture): void {
  if (!isObject(picture)) {
    throw badValue('invalid-input', 'picture', picture, 'it must be { data, width, height }');
  }
  const sideOf = (name: 'width' | 'height'): number =>
    wholeNumber(name, picture[name], [1, Number.MAX_SAFE_INTEGER], 'invalid-input');
  const count = sideOf('width') * sideOf('height');
  if (count > MOST_PIXELS) {
    const message = `the picture has ${count} pixels, but at most ${MOST_PIXELS} can be read`;
    throw new SweeperError('limit', message, { subject: 'picture' });
  }
  const { data } = picture;
  if (
    (Object(data) as Partial<Picture['data']>).length !== 4 * count ||
    typeof data[0] !== 'number'
  ) {
    const reason = `it must hold ${4 * count} bytes: red, green, blue and alpha for each pixel`;
    throw badValue('invalid-input', 'data', data, reason);
  }
}

export function checkGrid(grid: PictureGrid, picture: Picture): void {
  const refusal = (reason: string): SweeperError => badValue('invalid-input', 'grid', grid, reason);
  if (![grid.left, grid.top, grid.width, grid.height].every(Number.isFinite)) {
    throw refusal('it must be { left, top, width, height, rows, columns }, all numbers');
  }
  const countOf = (name: 'rows' | 'columns'): number =>
    wholeNumber(
      { subject: 'grid', name: `grid.${name}` },
      grid[name],
      [1, MOST_CELLS],
      'invalid-input',
    );
  const [rows, columns] = [countOf('rows'), countOf('columns')];
  if (rows * columns > MOST_CELLS) {
    const message = `the grid has ${rows * columns} cells, but at most ${MOST_CELLS} can be read`;
    throw new SweeperError('limit', message, { subject: 'grid' });
  }
  const [width, height] = [grid.width / columns, grid.height / rows];
  if (Math.min(width, height) < LEAST_CELL_PIXELS) {
    throw refusal(`its cells must be at least ${LEAST_CELL_PIXELS} pixels wide and high`);
  }
  const beyondX = Math.max(-grid.left, grid.left + grid.width - picture.width);
  const beyondY = Math.max(-grid.top, grid.top + grid.height - picture.height);
  if (beyondX > width || beyondY > height) throw refusal('it must lie within the picture');
}
