import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { hint, probabilities } from 'spam-sweeper/solver';

const steps = JSON.parse(readFileSync('demo/learn/steps.json', 'utf8'));
const columnsOf = (view) =>
  [...view[0]].map((_, column) => view.map((row) => row[column]).join(''));

// A hint is always the simplest step that there is, so nothing simpler can do in its place.
for (const { title, board, needs } of steps.filter((step) => step.board)) {
  test(`the exercise "${title}" needs its idea first, and no guess`, () => {
    const game = new Game({ board });
    const { mines, flags } = game.state;
    const view = game.view();
    const { reason, kind, clues } = hint({ view, mines });
    const numbers = clues
      .map(({ row, column }) => view[row][column])
      .sort()
      .join('');
    const pattern =
      [...view, ...columnsOf(view)].some((line) => line.includes(needs.pattern)) && needs.pattern;
    const found = { reason, kind, numbers, pattern };
    assert.deepEqual({ ...found, ...needs }, found);
    assert.ok(
      view.join('').replace(/[^?]/g, '').length > mines - flags,
      'every hidden cell is a can',
    );
    while (game.state.status !== 'won') {
      const step = hint({ view: game.view(), mines });
      assert.notEqual(step.kind, 'guess');
      game[step.kind === 'mine' ? 'flag' : 'reveal'](step.row, step.column);
    }
  });
}

test('the question about a guess has no certain cell, and its right answer is the safest', () => {
  const { diagram, choices } = steps.at(-1);
  const game = new Game({ board: diagram });
  const { mines, columns } = game.state;
  const odds = probabilities({ view: game.view(), mines });
  assert.ok(!odds.includes(0) && !odds.includes(1));
  for (const {
    cell: [row, column],
    reply,
    right = false,
  } of choices) {
    const risk = odds[row * columns + column];
    assert.equal(risk === Math.min(...odds.filter(Boolean)), right);
    assert.ok(reply.includes(`${Math.round(risk * 100)}%`), reply);
  }
});
