import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from 'spam-sweeper/engine';
import { readGame, SweeperError } from 'spam-sweeper/formats';
import { holds, refuses } from '../support/generators.js';
import { BOARD, evf, MOVES, mvf, rmv, SAMPLES } from './binary-samples.js';

for (const [name, bytes] of Object.entries(SAMPLES)) {
  test(`${name} gives its board and moves`, () =>
    assert.deepEqual(readGame(bytes), {
      board: BOARD,
      rules: 'classic',
      moves: MOVES,
      assisted: false,
    }));
}

test('an RMV places its early flags first', () =>
  assert.deepEqual(readGame(rmv(2, [0, 1, 6, 2])).moves, [
    { action: 'flag', row: 2, column: 6, timeMs: 0 },
    ...MOVES,
  ]));

test('other rules, a cut file and a picture are each refused by name', () => {
  refuses(() => readGame(evf(4, 11)), 'invalid-input', /mode is 11.*recursive/);
  refuses(() => readGame(rmv(1).subarray(0, 40)), 'invalid-input', /RMV replay is cut short/);
  const png = Buffer.from('89504e470d0a1a0a0000000d494844520000000100000001', 'hex');
  refuses(() => readGame(png), 'invalid-input', /^the input is binary, and no board or replay/);
});

test('an MVF 0.96 that is cut short before its last move is refused', () => {
  const whole = mvf('old', 40);
  assert.deepEqual(readGame(whole).moves, MOVES);
  for (let length = 200; length < whole.length - 125 - 8; length++) {
    refuses(() => readGame(whole.subarray(0, length)), 'invalid-input', /MVF replay is cut short/);
  }
});

test('a damaged replay gives a game or a refusal', () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 4, 127, 200, 255)), {
    maxLength: 4,
  });
  holds(
    2000,
    fc.constantFrom(...Object.values(SAMPLES)),
    edits,
    fc.nat(400),
    (sample, edits, length) => {
      const bytes = sample.slice(0, length);
      for (const [at, value] of edits) bytes[at % bytes.length] = value;
      let read;
      try {
        read = readGame(bytes);
      } catch (error) {
        return assert.ok(error instanceof SweeperError, error);
      }
      const game = new Game({ board: read.board, rules: 'classic' });
      for (const move of read.moves) game.play(move);
      assert.equal(game.moves.length, read.moves.length);
    },
  );
});
