import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { hint, layoutFor, probabilities } from 'spam-sweeper/solver';
import { cellsOf } from '../engine/model.js';
import { holds, refuses } from '../support/generators.js';
import { layoutsFitting } from './brute-force.js';
import { positions } from './positions.js';

const minesIn = (board) =>
  cellsOf(board)
    .filter(([row, column]) => '*!'.includes(board[row][column]))
    .map(String)
    .sort()
    .join(' ');
const namesOf = (layouts) => layouts.map((layout) => [...layout].sort().join(' '));

test('a layout is one that brute force finds, and its seed repeats it', () => {
  holds(400, positions, fc.nat(), (position, seed) => {
    const board = layoutFor({ ...position, seed });
    assert.ok(namesOf(layoutsFitting(position.view, position.mines)).includes(minesIn(board)));
    assert.deepEqual(layoutFor({ ...position, seed }), board);
  });
});

test('open cells, flags and defused cans are written as board text', () => {
  assert.deepEqual(layoutFor({ view: ['F0??'], mines: 1 }), ['w_.*']);
  assert.deepEqual(layoutFor({ view: ['F2S'], mines: 2 }), ['!_!']);
});

for (const [name, view, mines] of [
  ['regions that vary in their number of mines', ['?1?1???2', '????????'], 4],
  ['three regions and free cells', ['?1???1???1??'], 4],
  ['no clue', ['???', '???'], 2],
]) {
  test(`every layout is equally likely, with ${name}`, () => {
    const all = namesOf(layoutsFitting(view, mines));
    const hits = new Map(all.map((layout) => [layout, 0]));
    const expected = 60;
    for (let seed = 0; seed < expected * all.length; seed++) {
      const layout = minesIn(layoutFor({ view, mines, seed }));
      hits.set(layout, hits.get(layout) + 1);
    }
    const chiSquare = [...hits.values()].reduce(
      (sum, n) => sum + (n - expected) ** 2 / expected,
      0,
    );
    const freedom = all.length - 1;
    assert.ok(
      chiSquare < freedom + 4 * Math.sqrt(2 * freedom),
      `${chiSquare} for ${freedom} degrees`,
    );
  });
}

test('with no seed the layouts differ', () => {
  const position = { view: Array(9).fill('?'.repeat(9)), mines: 20 };
  assert.notDeepEqual(layoutFor(position), layoutFor(position));
});

for (const [view, mines, pattern] of [
  ['?4/??', 3, /the numbers: the 4 at row 0, column 1 .*too few hidden cells/],
  ['S1S', 2, /the numbers: the 1 at row 0, column 1 .*too many defused cans/],
  ['??/12', 1, /the numbers: the [12] at row 1, column [01] .*numbers around it/],
  ['01??/12??/??S?/????', 4, /the numbers: the [12] at row [01], column [01] /],
  ['??/11', 0, /mines is 0.*that total.*at least 1/],
  ['???/11?/???', 6, /mines is 6.*that total.*at most 1/],
]) {
  test(`${view} with ${mines} mines is refused with its fault, by every call`, () => {
    const position = { view: view.split('/'), mines };
    for (const call of [layoutFor, probabilities, hint]) {
      refuses(() => call(position), 'impossible', pattern);
    }
  });
}

test('the fault is the total exactly when the numbers alone have a layout', () => {
  const faults = new Set();
  holds(600, positions, fc.nat(), fc.nat(4), ({ view, mines }, place, digit) => {
    const clues = cellsOf(view).filter(([row, column]) => /\d/.test(view[row][column]));
    fc.pre(clues.length > 0);
    const [row, column] = clues[place % clues.length];
    view = view.with(row, [...view[row]].with(column, digit).join(''));
    fc.pre(layoutsFitting(view, mines).length === 0);
    const fault =
      layoutsFitting(view, null).length > 0 ? /that total/ : /the numbers: the \d at row/;
    faults.add(fault.source);
    refuses(() => layoutFor({ view, mines }), 'impossible', fault);
  });
  assert.equal(faults.size, 2);
});

test('a position that is too hard to count is a limit, and a bad one is bad input', () => {
  const lattice = Array.from({ length: 61 }, (_, row) => `?${(row % 2 ? '2?' : '??').repeat(30)}`);
  refuses(() => layoutFor({ view: lattice, mines: 900 }), 'limit', /too many interlocking/);
  refuses(() => layoutFor({ view: ['?1'], mines: null }), 'invalid-input', /mines is null/);
  refuses(() => layoutFor(), 'invalid-input', /view, mines/);
});
