import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';

function timed(options) {
  const clock = { time: 5000 };
  return [new Game({ board: '*.*./....', now: () => clock.time, ...options }), clock];
}

test('a defuse starts the clock, and a classic flag does not', () => {
  for (const [rules, status, elapsedMs] of [
    ['spam', 'playing', 700],
    ['classic', 'ready', 0],
  ]) {
    const [game, clock] = timed({ rules });
    clock.time += 300;
    game.flag(0, 0);
    clock.time += 700;
    assert.deepEqual([game.state.status, game.state.elapsedMs], [status, elapsedMs]);
  }
});

test('the clock stops for a pause and at the end, and moves wait meanwhile', () => {
  const [game, clock] = timed();
  game.flag(0, 0);
  clock.time += 100;
  assert.deepEqual(
    [game.pause(), game.pause(), game.flag(0, 2), game.undo()],
    [true, false, false, false],
  );
  clock.time += 9000;
  game.resume();
  clock.time += 20;
  game.flag(0, 2);
  clock.time += 9000;
  assert.deepEqual([game.state.status, game.state.elapsedMs, game.pause()], ['won', 120, false]);
});

test('the clock never runs backward', () => {
  const [game, clock] = timed();
  game.flag(0, 0);
  clock.time += 100;
  assert.equal(game.state.elapsedMs, 100);
  clock.time -= 4000;
  assert.equal(game.state.elapsedMs, 100);
});

test('recorded times count from the move that starts the clock, and are clamped', () => {
  const [game] = timed();
  game.play({ action: 'reveal', row: 0, column: 1, timeMs: 1000 });
  game.play({ action: 'flag', row: 0, column: 0, timeMs: 3500 });
  game.play({ action: 'flag', row: 0, column: 2, timeMs: 3490 });
  assert.deepEqual(
    [game.state.elapsedMs, game.moves.map(({ timeMs }) => timeMs)],
    [2500, [1000, 3500, 3500]],
  );
});
