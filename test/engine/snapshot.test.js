import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game, SweeperError } from 'spam-sweeper/engine';
import { generateNoGuess } from 'spam-sweeper/solver';
import { aimed, boards, holds, impulses, played, refuses, rules } from '../support/generators.js';

const stopped = { now: () => 0, deal: generateNoGuess };
const copyOf = (game) => Game.restore(JSON.parse(JSON.stringify(game.save())), stopped);
const everything = (game) => [game.state, game.view(), game.layout(), game.moves, game.stats()];
const options = fc.oneof(
  fc.record({ board: boards(), rules }),
  fc.record({
    size: fc.integer({ min: 5, max: 7 }),
    rules,
    seed: fc.nat(),
    firstClick: fc.constantFrom('opening', 'safe', 'marked', 'any'),
    noGuess: fc.boolean(),
    deal: fc.constant(generateNoGuess),
  }),
);

test('a restored game is the same game, and goes on the same way', () => {
  const undoEvery = fc.constantFrom(2, 3, 7, Infinity);
  holds(
    500,
    options,
    impulses,
    undoEvery,
    fc.boolean(),
    impulses,
    (options, first, undoEvery, pause, rest) => {
      const game = played(options, first, undoEvery);
      if (pause) game.pause();
      const copy = copyOf(game);
      assert.deepEqual(everything(copy), everything(game));
      for (const each of [game, copy]) {
        each.resume();
        each.undo();
        for (const step of rest) each.play(aimed(step, each.layout()));
      }
      assert.deepEqual(everything(copy), everything(game));
    },
  );
});

test('an unseeded game saved before its first reveal keeps its flags and its protection', () => {
  const game = new Game({ size: 5, mines: 16, rules: 'classic' });
  game.flag(4, 4);
  const copy = copyOf(game);
  for (const each of [game, copy]) each.reveal(1, 1);
  assert.deepEqual(
    { cell: copy.cell(1, 1), layout: copy.layout() },
    { cell: '0', layout: game.layout() },
  );
});

test('a no-guess game needs its dealer only until it is dealt', () => {
  const game = new Game({ noGuess: true, deal: generateNoGuess });
  refuses(() => Game.restore(game.save()), 'invalid-setting', /generateNoGuess/);
  game.reveal(3, 3);
  assert.deepEqual(Game.restore(game.save()).view(), game.view());
});

test('undo walks back through every view, and keeps the clicks and the time', () => {
  holds(300, boards(), rules, impulses, (board, rules, steps) => {
    const game = new Game({ board, rules, ...stopped });
    const views = [];
    for (const step of steps) {
      const before = game.view();
      if (game.play({ ...aimed(step, board), timeMs: 100 * views.length })) views.push(before);
    }
    const { status, elapsedMs } = game.state;
    const { clicks } = game.stats();
    for (const view of views.reverse()) {
      assert.equal(game.undo(), true);
      assert.deepEqual(
        { view: game.view(), assisted: game.state.assisted },
        { view, assisted: true },
      );
      assert.equal(game.state.status, status === 'ready' ? 'ready' : 'playing');
    }
    assert.deepEqual(
      { undo: game.undo(), clicks: game.stats().clicks, elapsedMs: game.state.elapsedMs },
      { undo: false, clicks, elapsedMs },
    );
  });
});

test('undo does not renew the protection of the first reveal', () => {
  const game = new Game({ size: 5, mines: 16, seed: 1 });
  game.reveal(1, 1);
  game.undo();
  game.reveal(4, 4);
  assert.equal(game.state.status, 'lost');
});

test('statistics count openings, lone numbers and wasted clicks', () => {
  const game = new Game({ board: '..*.*..', rules: 'classic' });
  for (const [column, timeMs] of [
    [0, 0],
    [0, 500],
    [3, 2000],
  ])
    game.play({ action: 'reveal', row: 0, column, timeMs });
  game.play({ action: 'reveal', row: 0, column: 2, timeMs: 4000 });
  const expected = {
    bbbv: 3,
    solvedBbbv: 2,
    openings: 2,
    clicks: 4,
    bbbvPerSecond: 0.5,
    efficiency: 0.5,
  };
  assert.deepEqual(game.stats(), expected);
});

test('a ratio with nothing to divide by is null', () => {
  const game = new Game({ board: '..' });
  assert.equal(game.stats().efficiency, null);
  game.reveal(0, 0);
  assert.deepEqual(
    { bbbvPerSecond: game.stats().bbbvPerSecond, efficiency: game.stats().efficiency },
    { bbbvPerSecond: null, efficiency: 1 },
  );
});

test('a snapshot whose claims its moves do not bear out is refused', () => {
  const game = new Game({ size: 5, seed: 2, ...stopped });
  game.reveal(0, 0);
  game.play({ action: 'chord', row: 0, column: 0, timeMs: 900 });
  for (const [change, pattern] of [
    [{ version: 2 }, /version is 2/],
    [{ status: 'won' }, /status is "won"/],
    [{ elapsedMs: 5 }, /elapsedMs is 5/],
    [{ clicks: 1 }, /clicks is 1/],
    [{ clicks: 9 }, /clicks is 9/],
    [{ layout: 'AAAAA' }, /layout/],
    [{ moves: [999, 0] }, /move is 999/],
    [{ settings: { size: 0 } }, /size is 0/],
  ]) {
    refuses(() => Game.restore({ ...game.save(), ...change }), 'invalid-input', pattern);
  }
  refuses(() => Game.restore({ ...game.save(), moves: new Array(4_000_002) }), 'limit', /2000000/);
});

test('a snapshot may mark a start, but only on a safe cell of a final layout', () => {
  const unplayed = new Game({ board: '*../...', ...stopped }).save();
  const game = copyOf(Game.restore({ ...unplayed, start: { row: 1, column: 2 } }));
  assert.deepEqual(game.state.start, { row: 1, column: 2 });
  assert.deepEqual([game.reveal(1, 0), game.reveal(1, 2)], [false, true]);
  for (const [snapshot, start, pattern] of [
    [unplayed, { row: 0, column: 0 }, /start .* safe cell/],
    [unplayed, { row: 2, column: 0 }, /row is 2/],
    [unplayed, 'corner', /start is "corner"/],
    [new Game({ size: 5 }).save(), { row: 1, column: 1 }, /start .* safe cell/],
  ]) {
    refuses(() => Game.restore({ ...snapshot, start }), 'invalid-input', pattern);
  }
});

test('a snapshot with any field replaced gives a game or a SweeperError', () => {
  holds(
    1500,
    options,
    impulses,
    fc.nat(),
    fc.oneof(fc.jsonValue(), fc.nat(50)),
    (options, steps, pick, value) => {
      const snapshot = played(options, steps.slice(0, 8)).save();
      const targets = [snapshot, snapshot.settings, snapshot.moves].flatMap((holder) =>
        Object.keys(holder).map((key) => [holder, key]),
      );
      const [holder, key] = targets[pick % targets.length];
      holder[key] = value;
      let game;
      try {
        game = Game.restore(snapshot, stopped);
      } catch (error) {
        return assert.ok(error instanceof SweeperError, error);
      }
      assert.deepEqual(copyOf(game).view(), game.view());
    },
  );
});

test('cells that were open from the start earn no efficiency or speed', () => {
  const game = new Game({ board: '*_*_*/_____/.....', rules: 'classic' });
  game.play({ action: 'reveal', row: 0, column: 0 });
  const { solvedBbbv, efficiency } = game.stats();
  assert.deepEqual({ solvedBbbv, efficiency }, { solvedBbbv: 2, efficiency: 0 });
});
