import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { probabilities } from 'spam-sweeper/solver';
import { cellsOf, minesAround } from '../engine/model.js';
import { holds, refuses } from '../support/generators.js';
import { layoutsFitting, riskIn } from './brute-force.js';
import { positions } from './positions.js';

const sum = (values) => values.reduce((total, value) => total + value, 0);

test('the odds equal brute force, and are exactly 0 or 1 just when a cell is certain', () => {
  holds(600, positions, ({ view, mines }) => {
    const layouts = layoutsFitting(view, mines);
    const actual = probabilities({ view, mines });
    cellsOf(view).forEach(([row, column], n) => {
      const expected = /\d/.test(view[row][column]) ? null : riskIn(layouts, [row, column]);
      if (expected % 1 === 0) assert.equal(actual[n], expected);
      else assert.ok(Math.abs(actual[n] - expected) < 1e-12, `${actual[n]} is not ${expected}`);
    });
  });
});

test('a total is refused exactly when no layout fits it', () => {
  holds(200, positions, ({ view, mines }) => {
    const other = (mines + 2) % (view.length * view[0].length + 1);
    const odds = () => probabilities({ view, mines: other });
    if (layoutsFitting(view, other).length === 0) refuses(odds, 'impossible', /no layout/);
    else assert.ok(Math.abs(sum(odds()) - other) < 1e-9);
  });
});

test('on a large board the odds still add up to the mines', () => {
  const layout = new Game({ size: 300, mines: 18_000, seed: 'large' }).layout();
  const view = layout.map((text, row) =>
    text.replace(/./g, (cell, column) =>
      cell === '.' && (row * 7 + column * column * 3 + row * column) % 11 === 0
        ? minesAround(layout, row, column)
        : '?',
    ),
  );
  assert.ok(Math.abs(sum(probabilities({ view, mines: 18_000 })) - 18_000) < 1e-6);
});

/** Copies of "?1?1?", which holds one mine in its middle or two at its ends, walled off by cans. */
function walledPairs(rows, freeRows) {
  const wall = 'S'.repeat(600);
  const pairs = Array(rows)
    .fill([wall, '?7?7?S'.repeat(100)])
    .flat();
  const view = [...pairs, wall, ...Array(freeRows).fill('?'.repeat(600))];
  return { view, cans: view.join('').replace(/[^S]/g, '').length, regions: rows * 100 };
}

test('a total at the very edge of what two thousand regions allow stays exact', () => {
  const { view, cans, regions } = walledPairs(20, 0);
  const first = (mines) => probabilities({ view, mines: cans + mines }).slice(600, 603);
  assert.deepEqual(first(regions), [0, null, 1]);
  assert.deepEqual(first(2 * regions), [1, null, 0]);
  assert.ok(Math.abs(first(regions + 1)[0] - 1 / regions) < 1e-12);
});

test('a long chain with two fillings is weighed exactly against a huge empty field', () => {
  // The chain holds 200 mines, leaving one for the field, or 201 and none.
  const chain = [`${'?S'.repeat(400)}?`, `${'S7'.repeat(400)}S`, 'S'.repeat(801)];
  const view = [...chain, ...Array(900).fill('?'.repeat(801))];
  const [end] = probabilities({ view, mines: chain.join('').replace(/[^S]/g, '').length + 201 });
  assert.ok(Math.abs(end * (900 * 801 + 1) - 1) < 1e-9, `${end}`);
});

test('a position too tangled to count is refused, not approximated', () => {
  const layout = new Game({ size: 101, mines: 3500, seed: 'lattice' }).layout();
  const isClue = (row, column) => row % 2 === 1 && column % 2 === 1;
  const board = layout.map((text, row) =>
    text.replace(/./g, (cell, column) => (isClue(row, column) ? '.' : cell)),
  );
  const view = board.map((text, row) =>
    text.replace(/./g, (_, column) =>
      isClue(row, column) ? minesAround(board, row, column) : '?',
    ),
  );
  refuses(
    () => probabilities({ view, mines: board.join('').replaceAll('.', '').length }),
    'limit',
    /exactly/,
  );
});

test('a malformed position is refused with its cause', () => {
  refuses(() => probabilities(null), 'invalid-input', /\{ view, mines \}/);
  refuses(() => probabilities({ view: '??', mines: 1 }), 'invalid-input', /list/);
  refuses(() => probabilities({ view: ['??', '?'], mines: 1 }), 'invalid-input', /row 1/);
  refuses(() => probabilities({ view: ['?9'], mines: 1 }), 'invalid-input', /"9"/);
  refuses(() => probabilities({ view: ['??'], mines: 3 }), 'invalid-input', /mines is 3/);
});
