import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from 'spam-sweeper/engine';
import { holds } from '../support/generators.js';
import { cellsOf, neighbours } from './model.js';

const mineCount = (layout) => layout.join('').replaceAll('.', '').length;
const side = fc.integer({ min: 1, max: 7 });

test('each first-click setting keeps its promise on any board', () => {
  const firstClicks = fc.constantFrom('opening', 'safe', 'marked', 'any');
  holds(1000, side, side, fc.nat(), firstClicks, fc.nat(), (rows, columns, n, firstClick, seed) => {
    const mines = n % (rows * columns + 1);
    const game = new Game({ rows, columns, mines, firstClick, seed });
    const provisional = game.layout();
    const { row, column } = game.state.start ?? { row: seed % rows, column: n % columns };
    game.reveal(row, column);
    assert.equal(mineCount(game.layout()), mines);
    if (firstClick === 'any' || mines === rows * columns)
      return assert.deepEqual(game.layout(), provisional);
    const fits = mines + neighbours(provisional, row, column).length < rows * columns;
    assert.match(game.cell(row, column), fits && firstClick !== 'safe' ? /0/ : /\d/);
  });
});

test('a defused can never moves, and beside one the first reveal is only safe', () => {
  for (let seed = 0; seed < 50; seed++) {
    const game = new Game({ size: 5, mines: 8, seed });
    const [row, column] = cellsOf(game.layout()).find(([r, c]) => game.layout()[r][c] === '*');
    game.flag(row, column);
    const [next] = neighbours(game.layout(), row, column);
    game.reveal(...next);
    assert.equal(game.layout()[row][column], '*');
    assert.match(game.cell(...next), /[1-8]/);
  }
});

test('a reveal that a flag blocks does not use up the protection', () => {
  for (let seed = 0; seed < 30; seed++) {
    const game = new Game({ size: 4, mines: 12, seed, rules: 'classic' });
    game.flag(3, 3);
    game.reveal(3, 3);
    game.reveal(0, 0);
    assert.equal(game.cell(0, 0), '0');
  }
});

test('every layout of a small board is about equally likely', () => {
  const counts = new Map();
  for (let seed = 0; seed < 10_000; seed++) {
    const game = new Game({ rows: 2, columns: 3, mines: 2, firstClick: 'safe', seed });
    game.reveal(0, 0);
    counts.set(`${game.layout()}`, (counts.get(`${game.layout()}`) ?? 0) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - 1000) ** 2 / 1000, 0);
  assert.equal(counts.size, 10);
  // The 99.9th percentile for nine degrees of freedom.
  assert.ok(chiSquared < 27.9, `chi-squared is ${chiSquared}`);
});
