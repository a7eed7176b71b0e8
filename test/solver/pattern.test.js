import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { hint } from 'spam-sweeper/solver';

const mirrored = (board) => board.map((row) => [...row].reverse().join(''));
const transposed = (board) => [...board[0]].map((_, n) => board.map((row) => row[n]).join(''));
const everyWayRound = (board) =>
  [board, transposed(board)]
    .flatMap((each) => [each, mirrored(each)])
    .flatMap((each) => [each, each.toReversed()]);

for (const [text, reason, pattern] of [
  ['____/*..*', 'pair', '1-1'],
  ['______/*.**.*', 'pair', '1-2'],
  ['___/*.*/...', 'pair', '1-2-1'],
  ['____/.**./....', 'pair', '1-2-2-1'],
  ['!!!!/____/*..*', 'pair', '1-1'],
  ['!____!/..**..', 'pair', '1-2-2-1'],
  // The second 1 has hidden cells round the corner.
  ['__../*.../...*', 'pair', null],
  // The hidden cells lie on both sides.
  ['*..*/____/....', 'pair', null],
  ['*_/__/..', 'single', null],
  ['__*./__../*.../...*', 'region', null],
]) {
  test(`the hint on ${text} has the pattern ${pattern}, whichever way round`, () => {
    for (const board of everyWayRound(text.split('/'))) {
      // The numbers do not prove these boards' marks, so as flags they would be no known mines.
      for (const rules of text.includes('!') ? ['spam'] : ['spam', 'classic']) {
        const game = new Game({ board, rules });
        const step = hint({ view: game.view(), mines: game.state.mines });
        assert.deepEqual(
          { board, reason: step.reason, pattern: step.pattern },
          { board, reason, pattern },
        );
      }
    }
  });
}
