import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from 'spam-sweeper/engine';
import { review } from 'spam-sweeper/solver';
import { minesAround, neighbours } from '../engine/model.js';
import { aimed as aimedAt, holds, impulses, refuses, rules } from '../support/generators.js';
import { layoutsFitting, riskIn } from './brute-force.js';

/** Of a mine in any of the cells. */
const riskOfAny = (layouts, cells) =>
  layouts.filter((layout) => cells.some((cell) => layout.has(`${cell}`))).length / layouts.length;

/** Every ninth step is an undo. A loss that it takes back has shown the cells that it was about. */
function playWithUndos(options, steps) {
  const game = new Game({ ...options, now: () => 0 });
  const losses = [];
  steps.forEach((step, n) => {
    if (n % 9 < 8) return game.play({ ...aimedAt(step, game.layout()), timeMs: n });
    if (game.state.status === 'lost') {
      const { action, row, column } = game.moves.at(-1);
      const cells = action === 'chord' ? neighbours(game.view(), row, column) : [[row, column]];
      losses.push({ from: Infinity, cells });
    }
    game.undo();
    for (const loss of losses) loss.from = Math.min(loss.from, game.moves.length);
  });
  const shownBefore = (index) => losses.flatMap(({ from, cells }) => (from <= index ? cells : []));
  return { game, shownBefore };
}

function riskAfterAllLogic(view, board, fitting, cells) {
  const layouts = fitting(view);
  const next = view.map((text, r) =>
    text.replace(/[?F]/g, (cell, c) =>
      riskIn(layouts, [r, c]) === 0 ? minesAround(board, r, c) : cell,
    ),
  );
  return `${next}` === `${view}`
    ? riskOfAny(layouts, cells)
    : riskAfterAllLogic(next, board, fitting, cells);
}

test('a review is what brute force finds, under both rule sets', () => {
  const seen = new Set();
  holds(
    400,
    fc.nat(),
    fc.integer({ min: 1, max: 4 }),
    rules,
    impulses,
    (seed, mines, rules, steps) => {
      // More slips than usual, so that mistakes come up.
      steps = steps.map((step) => ({ ...step, careful: step.careful && step.waitMs % 4 > 0 }));
      const options = { rows: 3, columns: 4, mines, seed, rules, firstClick: 'any' };
      const { game, shownBefore } = playWithUndos(options, steps);
      const board = game.layout();
      const replay = new Game({ board, rules });
      const judged = review(game);
      game.moves.forEach((move, index) => {
        const [view, { revealed }] = [replay.view(), replay.state];
        const changed = replay.play(move);
        const fatal = replay.state.status === 'lost';
        const marks = move.action === 'flag';
        if (!changed || (marks ? rules === 'classic' : revealed === 0 && !fatal)) return;
        const fitting = (position) =>
          layoutsFitting(position, mines).filter((layout) =>
            shownBefore(index).every(([r, c]) => layout.has(`${r},${c}`) === (board[r][c] === '*')),
          );
        const layouts = fitting(view);
        const aimed =
          move.action === 'chord'
            ? neighbours(view, move.row, move.column)
            : [[move.row, move.column]];
        const cells = aimed.filter(([r, c]) => view[r][c] === '?');
        const chance = riskOfAny(layouts, cells);
        const risk = marks ? 1 - chance : chance;
        const isForced = Math.abs(riskAfterAllLogic(view, board, fitting, cells) - chance) < 1e-9;
        const guess = isForced ? 'forced' : 'unneeded';
        const expected = risk % 1 === 0 ? ['proven', 'mistake'][risk] : guess;
        const { verdict, risk: found, ...rest } = judged.shift();
        assert.deepEqual(rest, { index, move, fatal });
        assert.ok(
          Math.abs(found - risk) < 1e-9 && verdict === expected,
          `move ${index} is ${verdict} at ${found}, not ${expected} at ${risk}`,
        );
        seen.add(`${rules} ${verdict}`);
      });
      assert.deepEqual(judged, []);
    },
  );
  assert.equal(seen.size, 8, [...seen].join());
});

for (const [board, flag, number, verdict, risk] of [
  ['__../*.../..*.', [1, 2], [0, 1], 'mistake', 1],
  ['_.../.*../...*/*...', [0, 1], [0, 0], 'forced', 2 / 3],
  ['_.../.*../...*/*...', [1, 1], [0, 0], 'forced', 2 / 3],
]) {
  test(`a chord on ${board} with a flag at ${flag} risks all its cells together`, () => {
    const game = new Game({ board, rules: 'classic' });
    game.flag(...flag);
    game.chord(...number);
    const [judged] = review(game);
    assert.deepEqual([judged.verdict, judged.risk.toFixed(12)], [verdict, risk.toFixed(12)]);
  });
}

test('a last 50/50 is forced although an unrelated safe cell is unopened', () => {
  const game = new Game({ board: '*___!./.___!!' });
  game.reveal(0, 0);
  assert.deepEqual(
    review(game).map(({ verdict, risk }) => ({ verdict, risk })),
    [{ verdict: 'forced', risk: 0.5 }],
  );
});

test('a defuse before a protected first reveal is unneeded', () => {
  const game = new Game({ seed: 'a' });
  game.flag(5, 5);
  assert.equal(review(game)[0].verdict, 'unneeded');
});

test('only a Game is reviewed', () => refuses(() => review({}), 'invalid-input', /must be a Game/));
