import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readPicture, SweeperError } from 'spam-sweeper/picture';
import { holds, refuses } from '../support/generators.js';

const plain = (width, height) => ({
  data: new Uint8ClampedArray(4 * width * height).fill(200),
  width,
  height,
});
const GRID = { left: 0, top: 0, width: 60, height: 40, rows: 2, columns: 3 };

for (const [name, picture, options, code, pattern] of [
  ['no picture', null, undefined, 'invalid-input', /must be \{ data, width, height \}/],
  ['no width', { data: [], height: 1 }, undefined, 'invalid-input', /^width is undefined/],
  [
    'three bytes for each pixel',
    { ...plain(3, 1), width: 4 },
    undefined,
    'invalid-input',
    /16 bytes/,
  ],
  [
    'too many pixels',
    { data: [], width: 8000, height: 5001 },
    undefined,
    'limit',
    /at most 40000000/,
  ],
  ['one colour', plain(60, 40), undefined, 'invalid-input', /no Minesweeper board/],
  ['one pixel', plain(1, 1), undefined, 'invalid-input', /no Minesweeper board/],
  [
    'a grid with no place',
    plain(60, 40),
    { grid: { rows: 2, columns: 3 } },
    'invalid-input',
    /all numbers/,
  ],
  [
    'half a row',
    plain(60, 40),
    { grid: { ...GRID, rows: 1.5 } },
    'invalid-input',
    /^grid.rows is 1.5/,
  ],
  [
    'a grid beside it',
    plain(60, 40),
    { grid: { ...GRID, left: 70 } },
    'invalid-input',
    /within the picture/,
  ],
  [
    'specks for cells',
    plain(60, 40),
    { grid: { ...GRID, columns: 30 } },
    'invalid-input',
    /at least 4 pixels/,
  ],
  [
    'too many cells',
    plain(60, 40),
    { grid: { ...GRID, rows: 101, columns: 100 } },
    'limit',
    /10100 cells/,
  ],
]) {
  test(`a call with ${name} is refused with its cause`, () =>
    refuses(() => readPicture(picture, options), code, pattern));
}

test('a grid that is given is read, and stays where the picture has no lines', () => {
  assert.deepEqual(readPicture(plain(60, 40), { grid: GRID }), {
    view: ['???', '???'],
    grid: GRID,
    looks: [0, 0, 0, 0, 0, 0],
    doubtful: [],
  });
});

test('noise of any size is refused, and with a grid gives whole view text', () => {
  const sides = fc.integer({ min: 1, max: 90 });
  const counts = fc.integer({ min: 1, max: 6 });
  holds(60, sides, sides, counts, counts, fc.nat(), (width, height, rows, columns, seed) => {
    const data = Uint8ClampedArray.from(
      fc.sample(fc.nat(255), { seed, numRuns: 4 * width * height }),
    );
    const picture = { data, width, height };
    assert.throws(() => readPicture(picture), SweeperError);
    if (width < 4 * columns || height < 4 * rows) return;
    const { view, looks, grid } = readPicture(picture, {
      grid: { left: 0, top: 0, width, height, rows, columns },
    });
    assert.match(view.join('/'), new RegExp(`^([0-8?F]{${columns}}(/|$)){${rows}}$`));
    assert.ok(looks.length === rows * columns && Object.values(grid).every(Number.isFinite));
  });
});
