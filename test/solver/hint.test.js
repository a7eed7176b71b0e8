import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from 'spam-sweeper/engine';
import { hint } from 'spam-sweeper/solver';
import { cellsOf } from '../engine/model.js';
import { holds, refuses } from '../support/generators.js';
import { layoutsFitting, riskIn } from './brute-force.js';
import { positions } from './positions.js';

const at = (text, mines) => hint({ view: text.split('/'), mines });

test('a hint is right, is the simplest step, and has no clue to spare', () => {
  const reasons = new Set();
  // Random positions this small seldom need three clues.
  const regions = fc.constantFrom(
    { view: ['01??', '12??', '????', 'SSSS'], mines: 7 },
    { view: ['??10', '??21', '?F??'], mines: 3 },
  );
  const mixed = fc.oneof({ arbitrary: positions, weight: 20 }, regions);
  holds(550, mixed, ({ view, mines }) => {
    const layouts = layoutsFitting(view, mines);
    // A flag that the position proves right may be leaned on like a defused can.
    const known = view.map((text, r) =>
      text.replace(/F/g, (_, c) => (riskIn(layouts, [r, c]) === 1 ? 'S' : '?')),
    );
    const hidden = cellsOf(known).filter(([r, c]) => known[r][c] === '?');
    const step = hint({ view, mines });
    assert.equal(step === null, hidden.length === 0);
    if (!step) return;
    reasons.add(step.reason);
    const target = [step.row, step.column];
    assert.equal(known[step.row][step.column], '?');
    assert.ok(Math.abs(step.risk - riskIn(layouts, target)) < 1e-12);
    assert.equal(
      step.kind === 'guess',
      hidden.every((cell) => riskIn(layouts, cell) % 1 !== 0),
    );
    if (step.kind === 'guess') return;

    const settles = (clues, total, cells) => {
      const fitting = layoutsFitting(known, total, clues);
      return cells.some((cell) => riskIn(fitting, cell) % 1 === 0);
    };
    const clues = step.clues.map(({ row, column }) => [row, column]);
    const total = step.reason === 'count' ? mines : null;
    assert.ok(settles(clues, total, [target]));
    for (const spare of clues)
      assert.ok(
        !settles(
          clues.filter((clue) => clue !== spare),
          total,
          [target],
        ),
      );

    const all = cellsOf(known).filter(([r, c]) => /\d/.test(known[r][c]));
    const pairs = all.flatMap((a, n) => all.slice(n + 1).map((b) => [a, b]));
    const ladder = { single: all.map((clue) => [clue]), pair: pairs, region: [all] };
    const simplest = Object.keys(ladder).find((name) =>
      ladder[name].some((set) => settles(set, null, hidden)),
    );
    assert.equal(step.reason, simplest ?? 'count');
  });
  assert.ok(
    ['single', 'pair', 'region', 'count', 'guess'].every((reason) => reasons.has(reason)),
    [...reasons].join(),
  );
});

test('an argument over several clues names just those', () => {
  const clues = [
    { row: 0, column: 1 },
    { row: 1, column: 0 },
    { row: 1, column: 1 },
  ];
  assert.deepEqual(at('01??/12??/????/????', 4), {
    kind: 'safe',
    action: 'reveal',
    row: 2,
    column: 2,
    risk: 0,
    reason: 'region',
    clues,
    pattern: null,
  });
});

test('a wrong flag is pointed out first, and never leaned on', () => {
  assert.deepEqual(at('S1?/??F', 1), {
    kind: 'safe',
    action: 'flag',
    row: 1,
    column: 2,
    risk: 0,
    reason: 'single',
    clues: [{ row: 0, column: 1 }],
    pattern: null,
  });
  assert.equal(at('1F/??', 1).kind, 'guess');
});

test('an impossible position is refused even where one clue has an answer', () => {
  refuses(() => at('0?/??', 1), 'impossible', /no layout/);
});

test('following hints wins most beginner games, and loses only on a guess', () => {
  let wins = 0;
  for (let seed = 0; seed < 100; seed++) {
    const game = new Game({ level: 'beginner', firstClick: 'safe', seed });
    game.reveal(0, 0);
    let step;
    while (game.state.status === 'playing') {
      step = hint({ view: game.view(), mines: 10 });
      assert.ok(game.play(step));
    }
    if (game.state.status === 'won') wins++;
    else assert.equal(step.kind, 'guess');
  }
  assert.ok(wins >= 85, `${wins} wins`);
});

test('playing each hint ends a classic game, whatever flags were set before', () => {
  holds(200, fc.nat(), fc.array(fc.nat(35), { maxLength: 12 }), (seed, flags) => {
    const game = new Game({ size: 6, mines: 6, rules: 'classic', seed });
    game.reveal(0, 0);
    for (const place of flags) game.flag(Math.floor(place / 6), place % 6);
    for (let turn = 0; game.state.status === 'playing'; turn++) {
      const step = hint({ view: game.view(), mines: 6 });
      assert.ok(game.play(step) && turn < 72, `${JSON.stringify(step)} at turn ${turn}`);
    }
  });
});
