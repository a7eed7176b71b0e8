import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Game, SweeperError } from 'spam-sweeper/engine';

/** Seeded, so that a failure repeats. */
export const holds = (numRuns, ...args) => fc.assert(fc.property(...args), { seed: 1989, numRuns });

export const rules = fc.constantFrom('spam', 'classic');

/** Small boards of any density, from no mines to all mines. */
export const boards = (longest = 6) =>
  fc
    .tuple(
      fc.integer({ min: 1, max: longest }),
      fc.integer({ min: 1, max: longest }),
      fc.constantFrom(0, 1, 2, 2, 3, 5, 10),
    )
    .chain(([rows, columns, tenths]) => {
      const cell = fc.noBias(fc.nat(9)).map((n) => (n < tenths ? '*' : '.'));
      const row = fc
        .array(cell, { minLength: columns, maxLength: columns })
        .map((cells) => cells.join(''));
      return fc.array(row, { minLength: rows, maxLength: rows });
    });

/** Moves that fit any board once passed through `aimed`. */
export const impulses = fc.array(
  fc.record({
    action: fc.constantFrom('reveal', 'reveal', 'flag', 'chord'),
    place: fc.nat(1000),
    careful: fc.noBias(fc.nat(9)).map((n) => n > 0),
    waitMs: fc.nat(5000),
  }),
  { maxLength: 40, size: 'max' },
);

/** Most moves are careful, so that games run long enough to be won. */
export function aimed({ action, place, careful }, layout) {
  const row = place % layout.length;
  const column = Math.floor(place / layout.length) % layout[0].length;
  const right = layout[row][column] === '*' ? 'flag' : 'reveal';
  return { action: careful && action !== 'chord' ? right : action, row, column };
}

/** A game after these impulses, on a clock that stands still afterwards. */
export function played(options, steps, undoEvery = Infinity) {
  let time = 0;
  const game = new Game({ ...options, now: () => time });
  steps.forEach((step, n) => {
    time += step.waitMs;
    if ((n + 1) % undoEvery === 0) game.undo();
    else game.play(aimed(step, game.layout()));
  });
  return game;
}

export function refuses(work, code, pattern) {
  assert.throws(work, (error) => {
    assert.ok(error instanceof SweeperError, error);
    assert.equal(error.code, code, error.message);
    assert.match(error.message, pattern);
    return true;
  });
}
