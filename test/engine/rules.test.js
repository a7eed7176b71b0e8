import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from 'spam-sweeper/engine';
import { aimed, boards, holds, impulses, refuses, rules } from '../support/generators.js';
import { Model } from './model.js';

function agreesWithModel(board, rules, steps) {
  const game = new Game({ board, rules });
  const model = new Model(board, rules);
  for (const step of steps) {
    const move = aimed(step, board);
    assert.equal(game.play(move), model.play(move));
    assert.deepEqual(game.view(), model.view());
    const { status, flags, revealed } = game.state;
    assert.deepEqual(
      { status, flags, revealed },
      { status: model.status, flags: model.flags.size, revealed: model.open.size },
    );
  }
  return game.state.status;
}

test('random games agree with the naive model, and reach every status under both rules', () => {
  const seen = new Set();
  holds(600, boards(), rules, impulses, (board, rules, steps) => {
    seen.add(`${rules} ${agreesWithModel(board, rules, steps)}`);
  });
  assert.equal(seen.size, 8);
});

test('so do boards of 1×1, 1×n, no mines and all mines', () => {
  const edges = fc.constantFrom(
    ['.'],
    ['*'],
    ['..*...'],
    [...'.*..'],
    ['...', '...'],
    ['**', '**'],
  );
  holds(300, edges, rules, impulses, (...game) => void agreesWithModel(...game));
});

test('a defused can stays defused, and the last one opens the rest', () => {
  const game = new Game({ board: '*../.../..*' });
  assert.equal(game.flag(0, 0), true);
  assert.equal(game.flag(0, 0), false);
  assert.equal(game.reveal(0, 0), false);
  game.flag(2, 2);
  assert.deepEqual(
    { view: game.view(), status: game.state.status },
    { view: ['S10', '121', '01S'], status: 'won' },
  );
});

test('a chord beside a wrong flag opens the safe cells and loses', () => {
  const game = new Game({ board: '*w./._./...', rules: 'classic' });
  game.chord(1, 1);
  assert.deepEqual(
    { view: game.view(), status: game.state.status },
    { view: ['XW0', '110', '000'], status: 'lost' },
  );
});

test('a mid-game board counts its marks, has no moves, and floods nothing', () => {
  const game = new Game({ board: '!_._/w..*', rules: 'classic' });
  assert.deepEqual(game.view(), ['F1?1', 'F???']);
  const { status, flags, revealed, mines } = game.state;
  assert.deepEqual(
    { status, flags, revealed, mines, moves: game.moves },
    { status: 'ready', flags: 2, revealed: 2, mines: 2, moves: [] },
  );
});

test('a marked start must be opened first', () => {
  const game = new Game({ board: '*../..+' });
  assert.deepEqual(game.state.start, { row: 1, column: 2 });
  assert.deepEqual(
    { flagged: game.flag(0, 0), firstReveal: game.reveal(1, 0), moves: game.moves },
    { flagged: false, firstReveal: false, moves: [] },
  );
  assert.deepEqual(
    { secondReveal: game.reveal(1, 2), flagged: game.flag(0, 0) },
    { secondReveal: true, flagged: true },
  );
});

test('a million cells open in one click without overflowing the stack', () => {
  const game = new Game({ size: 1000, mines: 1, seed: 'wide', rules: 'classic' });
  game.reveal(500, 500);
  assert.deepEqual(
    { revealed: game.state.revealed, status: game.state.status },
    { revealed: 999_999, status: 'won' },
  );
});

test('a bad move is refused and changes nothing', () => {
  const game = new Game({ size: 3, mines: 1 });
  refuses(() => game.reveal(3, 0), 'invalid-move', /row is 3.*0 to 2/);
  refuses(() => game.flag(0, 0.5), 'invalid-move', /column is 0.5/);
  refuses(() => game.cell(-1, 0), 'invalid-move', /row is -1/);
  refuses(
    () => game.play({ action: 'dig', row: 0, column: 0 }),
    'invalid-move',
    /"dig".*reveal, flag, chord/,
  );
  refuses(
    () => game.play({ action: 'flag', row: 0, column: 0, timeMs: NaN }),
    'invalid-move',
    /timeMs/,
  );
  refuses(() => game.play(null), 'invalid-move', /null/);
  assert.deepEqual(game.moves, []);
});
