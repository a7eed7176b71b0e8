import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from 'spam-sweeper/engine';
import { hint, probabilities } from 'spam-sweeper/solver';
import { cellsOf, neighbours } from '../engine/model.js';
import { holds } from '../support/generators.js';
import { layoutsFitting } from './brute-force.js';

/** These rows in the corner of a board that is otherwise hidden. */
const inCorner = (text) =>
  Array.from({ length: 12 }, (_, row) => (text.split('/')[row] ?? '').padEnd(12, '?'));

test('on an empty board the guess is a corner', () => {
  const { row, column } = hint({ view: Array(16).fill('?'.repeat(30)), mines: 99 });
  assert.deepEqual([row % 15, column % 29], [0, 0]);
});

for (const [name, text, cells, risk] of [
  ['an unavoidable 50/50', '??S/36S/SSS', ['0,0', '0,1'], 1 / 2],
  ['a cell that is either safe or in a 50/50', '??S/25S/?SS', ['0,0', '0,1'], 1 / 3],
  [
    'an unavoidable 50/50 of four cells',
    'SSSSSS/SS55SS/S5??5S/S5??5S/SS55SS/SSSSSS',
    ['2,2', '2,3', '3,2', '3,3'],
    1 / 2,
  ],
]) {
  test(`${name} is taken before safer cells, with or without a total`, () => {
    for (const mines of [text.split('S').length + 12, null]) {
      const step = hint({ view: inCorner(text), mines });
      assert.ok(cells.includes(`${step.row},${step.column}`), JSON.stringify(step));
      assert.ok(Math.abs(step.risk - risk) < 1e-9);
    }
  });
}

test('a pair that a later number can tell apart is left for later', () => {
  const step = hint({ view: inCorner('???/35S/SSS'), mines: 17 });
  assert.ok(step.risk < 0.2, JSON.stringify(step));
});

/** In how many of these layouts the best play wins, if it opens `cell` first. */
function winsAfter(view, layouts, cell, hidden) {
  const byNumber = new Map();
  for (const layout of layouts.filter((each) => !each.has(`${cell}`))) {
    const number = neighbours(view, ...cell).filter((each) => layout.has(`${each}`)).length;
    byNumber.set(number, [...(byNumber.get(number) ?? []), layout]);
  }
  const rest = hidden.filter((each) => `${each}` !== `${cell}`);
  const bestOf = (left) => {
    if (left.length === 1) return 1;
    const safe = rest.find((each) => left.every((layout) => !layout.has(`${each}`)));
    return Math.max(...(safe ? [safe] : rest).map((next) => winsAfter(view, left, next, rest)));
  };
  return [...byNumber.values()].reduce((sum, left) => sum + bestOf(left), 0);
}

test('in an endgame the guess wins as often as the best play that brute force finds', () => {
  let guesses = 0;
  holds(150, fc.nat(), fc.integer({ min: 3, max: 5 }), (seed, mines) => {
    const game = new Game({ rows: 3, columns: 4, mines, firstClick: 'safe', seed });
    game.reveal(0, 0);
    while (game.state.status === 'playing') {
      const view = game.view();
      const step = hint({ view, mines });
      const hidden = cellsOf(view).filter(([row, column]) => view[row][column] === '?');
      if (step.kind === 'guess' && hidden.length <= 9) {
        const layouts = layoutsFitting(view, mines);
        assert.equal(
          winsAfter(view, layouts, [step.row, step.column], hidden),
          Math.max(...hidden.map((cell) => winsAfter(view, layouts, cell, hidden))),
          view.join('/'),
        );
        guesses++;
      }
      game.play(step);
    }
  });
  assert.ok(guesses > 50, `${guesses} guesses`);
});

test('a guess on a huge board has the exact risk of its cell', () => {
  const view = Array.from({ length: 400 }, (_, row) => (row ? '' : '1').padEnd(400, '?'));
  const { kind, row, column, risk } = hint({ view, mines: 30_000 });
  assert.deepEqual(
    [kind, risk],
    ['guess', probabilities({ view, mines: 30_000 })[row * 400 + column]],
  );
});
