import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { hint, layoutFor, probabilities } from 'spam-sweeper/solver';
import { cellsOf } from '../engine/model.js';
import { holds, refuses } from '../support/generators.js';
import { layoutsFitting } from './brute-force.js';
import { positions } from './positions.js';

function oddsByBruteForce(view, density = 0.2) {
  const layouts = layoutsFitting(view, null);
  const weightOf = (some) =>
    some.reduce((sum, { size }) => sum + (density / (1 - density)) ** size, 0);
  return cellsOf(view).map(([row, column]) =>
    /\d/.test(view[row][column])
      ? null
      : weightOf(layouts.filter((layout) => layout.has(`${row},${column}`))) / weightOf(layouts),
  );
}

test('with no total, the odds equal brute force at any density', () => {
  holds(300, positions, fc.constantFrom(undefined, 0.01, 0.5, 0.9), ({ view }, density) => {
    const actual = probabilities({ view, mines: null, density });
    oddsByBruteForce(view, density).forEach((expected, n) => {
      if (expected % 1 === 0) assert.equal(actual[n], expected);
      else assert.ok(Math.abs(actual[n] - expected) < 1e-12, `${actual[n]} is not ${expected}`);
    });
  });
});

test('with no total, a hint is certain whenever an unflagged cell is, and never counts', () => {
  holds(300, positions, ({ view }) => {
    const odds = oddsByBruteForce(view);
    const cells = view.join('');
    const isNews = (risk, n) =>
      (cells[n] === '?' && risk % 1 === 0) || (cells[n] === 'F' && risk === 0);
    const step = hint({ view, mines: null });
    assert.equal(step !== null && step.kind !== 'guess', odds.some(isNews));
    if (!step) return;
    assert.notEqual(step.reason, 'count');
    assert.ok(Math.abs(step.risk - odds[step.row * view[0].length + step.column]) < 1e-12);
  });
});

test('with no total, _ is a safe cell with no number', () => {
  assert.deepEqual(probabilities({ view: ['_1?'], mines: null }), [0, null, 1]);
  refuses(() => probabilities({ view: ['_1?'], mines: 1 }), 'invalid-input', /not view text/);
});

test('with no total, a number that cannot be right is named', () => {
  assert.throws(() => hint({ view: ['?3?'], mines: null }), {
    code: 'impossible',
    cell: { row: 0, column: 1 },
  });
});

test('a density must be a chance, and a layout still needs the total', () => {
  for (const density of [0, 1, NaN, '0.2', null]) {
    assert.throws(() => probabilities({ view: ['1?'], mines: null, density }), {
      code: 'invalid-input',
      subject: 'density',
    });
  }
  assert.throws(() => layoutFor({ view: ['1?'], mines: null }), {
    code: 'invalid-input',
    subject: 'mines',
  });
});
