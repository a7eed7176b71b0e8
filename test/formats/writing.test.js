import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from 'spam-sweeper/engine';
import { readGame, writeCode, writeMbf, writeRawvf } from 'spam-sweeper/formats';
import { generateNoGuess } from 'spam-sweeper/solver';
import { boards, holds, impulses, played, refuses, rules } from '../support/generators.js';
import { BOARD, MBF } from './samples.js';

function replayed(written) {
  const { board, rules, moves } = readGame(written);
  const game = new Game({ board, rules, now: () => 0 });
  for (const move of moves) game.play(move);
  return game;
}

const dealt = fc.record({
  size: fc.integer({ min: 2, max: 9 }),
  seed: fc.nat(),
  firstClick: fc.constantFrom('opening', 'marked', 'any'),
});
const anyBoard = fc.oneof(fc.record({ board: boards() }), dealt);

test('every share code is written in version 2', () => {
  const code = writeCode(new Game({ board: '*.' }));
  assert.deepEqual([code.slice(0, 4), readGame(code).assisted], ['ss2-', false]);
});

test('a share code is URL-safe and gives back the board, rules and moves', () => {
  const midGame = fc.constant({ board: '*_.+/!..*/_...' });
  holds(
    300,
    fc.oneof(anyBoard, midGame),
    rules,
    impulses,
    fc.constantFrom(4, Infinity),
    (options, rules, steps, undoEvery) => {
      const game = played({ ...options, rules }, steps, undoEvery);
      const code = writeCode(game);
      assert.equal(encodeURIComponent(code), code);
      const again = replayed(`Try this: https://example.org/#game=${code}`);
      assert.deepEqual(
        { view: again.view(), moves: again.moves, start: again.state.start },
        { view: game.view(), moves: game.moves, start: game.state.start },
      );
    },
  );
});

test('RAWVF gives back the board, the moves and the final time', () => {
  holds(300, anyBoard, impulses, (options, steps) => {
    const game = played({ ...options, rules: 'classic' }, steps);
    const again = replayed(writeRawvf(game));
    assert.deepEqual(
      { view: again.view(), layout: again.layout(), moves: again.moves },
      { view: game.view(), layout: game.layout(), moves: game.moves },
    );
  });
});

test('MBF gives back the layout', () => {
  assert.deepEqual(writeMbf(new Game({ board: BOARD })), MBF);
  holds(200, boards(40), (board) =>
    assert.deepEqual(readGame(writeMbf(new Game({ board }))).board, board),
  );
  const full = new Game({ size: 255, mines: 255 * 255 });
  assert.deepEqual(readGame(writeMbf(full)).board, full.layout());
});

test('a 1000×1000 game survives a share code', () => {
  const game = new Game({ size: 1000, seed: 'huge' });
  game.reveal(500, 500);
  assert.deepEqual(replayed(writeCode(game)).view(), game.view());
});

test('a marked no-guess game is written with its real board before the first move', () => {
  const options = { seed: 'shared', noGuess: true, firstClick: 'marked', deal: generateNoGuess };
  const game = new Game(options);
  game.reveal(game.state.start.row, game.state.start.column);
  assert.deepEqual(replayed(writeCode(new Game(options))).layout(), game.layout());
});

test('what a format cannot hold is refused', () => {
  refuses(() => writeMbf(new Game({ rows: 256, columns: 2 })), 'limit', /rows is 256.*255/);
  refuses(() => writeRawvf(new Game()), 'invalid-input', /only classic/);
  refuses(
    () => writeRawvf(new Game({ board: '*_.', rules: 'classic' })),
    'invalid-input',
    /mid-game/,
  );
  refuses(
    () => writeCode(new Game({ noGuess: true, deal: generateNoGuess })),
    'invalid-input',
    /first reveal/,
  );
  refuses(() => writeCode({}), 'invalid-input', /must be a Game/);
});
