import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { review } from 'spam-sweeper/solver';
import { refuses } from '../support/generators.js';

const verdictsOf = (game) => review(game).map(({ verdict, risk }) => `${verdict} ${risk}`);

function afterUndoneLoss(board, [action, row, column]) {
  const game = new Game({ board });
  game.play({ action, row, column });
  assert.equal(game.state.status, 'lost');
  game.undo();
  return game;
}

test('the can that a loss showed is no guess afterwards, also in a restored game', () => {
  const game = Game.restore(
    JSON.parse(JSON.stringify(afterUndoneLoss('__*/__.', ['reveal', 0, 2]).save())),
  );
  game.reveal(1, 2);
  game.flag(0, 2);
  assert.deepEqual(verdictsOf(game), ['proven 0', 'proven 0']);
});

test('the same loss again is a mistake', () => {
  const game = afterUndoneLoss('__*/__.', ['flag', 1, 2]);
  game.flag(1, 2);
  assert.deepEqual(verdictsOf(game), ['mistake 1']);
});

test('a move from before the loss is judged without it', () => {
  const game = new Game({ board: '*__*/.__.' });
  game.reveal(1, 0);
  const before = verdictsOf(game);
  game.reveal(0, 3);
  game.undo();
  game.flag(0, 3);
  assert.deepEqual(verdictsOf(game), [...before, 'proven 0']);
});

test('a snapshot with an undone loss, in its first stored form, opens whole', () => {
  const { snapshot } = JSON.parse(readFileSync('test/fixtures/v1.3/undone-loss.json', 'utf8'));
  const game = Game.restore(snapshot, { now: () => 0 });
  assert.deepEqual(game.save(), snapshot);
  game.flag(0, 2);
  assert.deepEqual(verdictsOf(game), ['proven 0']);
});

test('a snapshot whose undone losses are damaged is refused', () => {
  const snapshot = afterUndoneLoss('__*/__.', ['reveal', 0, 2]).save();
  refuses(() => Game.restore({ ...snapshot, undone: [[]] }), 'invalid-input', /undone/);
  refuses(() => Game.restore({ ...snapshot, undone: [[99, 0]] }), 'invalid-input', /stored move/);
});
