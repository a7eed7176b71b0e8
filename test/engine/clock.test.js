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
    assert.deepEqual(
      { status: game.state.status, elapsedMs: game.state.elapsedMs },
      { status, elapsedMs },
    );
  }
});

test('the clock stops for a pause and at the end, and moves wait meanwhile', () => {
  const [game, clock] = timed();
  game.flag(0, 0);
  clock.time += 100;
  assert.deepEqual(
    {
      paused: game.pause(),
      pausedAgain: game.pause(),
      flagged: game.flag(0, 2),
      undo: game.undo(),
    },
    { paused: true, pausedAgain: false, flagged: false, undo: false },
  );
  clock.time += 9000;
  game.resume();
  clock.time += 20;
  game.flag(0, 2);
  clock.time += 9000;
  assert.deepEqual(
    { status: game.state.status, elapsedMs: game.state.elapsedMs, pause: game.pause() },
    { status: 'won', elapsedMs: 120, pause: false },
  );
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
    { elapsedMs: game.state.elapsedMs, times: game.moves.map(({ timeMs }) => timeMs) },
    { elapsedMs: 2500, times: [1000, 3500, 3500] },
  );
});
