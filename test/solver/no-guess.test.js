import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { generateNoGuess, probabilities } from 'spam-sweeper/solver';
import { cellsOf, minesAround } from '../engine/model.js';
import { refuses } from '../support/generators.js';

/** Plays only cells whose odds are 0, so it shares no shortcut with the dealer's own player. */
function clearsByLogic(board, start) {
  const game = new Game({ board, rules: 'classic' });
  const { mines, columns } = game.state;
  for (
    let moved = game.reveal(start.row, start.column);
    moved && game.state.status === 'playing';
  ) {
    moved = false;
    probabilities({ view: game.view(), mines }).forEach((risk, n) => {
      if (risk === 0) moved = game.reveal(Math.floor(n / columns), n % columns) || moved;
    });
  }
  return game.state.status === 'won';
}

for (const [rows, columns, mines, count] of [
  [1, 1, 0, 1],
  [1, 9, 2, 10],
  [3, 40, 20, 10],
  [5, 5, 16, 10],
  [9, 9, 35, 20],
  [12, 12, 20, 40],
  [16, 30, 99, 30],
  [16, 30, 170, 30],
  [200, 200, 8000, 1],
]) {
  test(`${rows}×${columns} with ${mines} mines opens at the start and needs no guess`, () => {
    for (let seed = 0; seed < count; seed++) {
      const start = { row: (seed * 7) % rows, column: (seed * 11) % columns };
      const board = generateNoGuess({ rows, columns, mines, start, seed });
      assert.equal(board.join('').replaceAll('.', '').length, mines);
      assert.equal(minesAround(board, start.row, start.column), 0);
      assert.ok(clearsByLogic(board, start), board.join('/'));
    }
  });
}

test('repaired boards have no clumps, and no bare or crowded lines', () => {
  const request = { rows: 16, columns: 30, mines: 170, start: { row: 8, column: 15 } };
  const boards = Array.from({ length: 300 }, (_, seed) => generateNoGuess({ ...request, seed }));
  const mines = boards.flatMap((board) =>
    cellsOf(board)
      .filter(([r, c]) => board[r][c] === '*')
      .map(([r, c]) => [r, c, minesAround(board, r, c)]),
  );
  // A uniform layout has 2.6 mines around each mine.
  assert.ok(mines.reduce((sum, mine) => sum + mine[2], 0) / mines.length < 3);
  for (const [axis, lines] of [
    [0, [0, 1, 4, 14, 15]],
    [1, [0, 1, 8, 22, 28, 29]],
  ]) {
    for (const line of lines) {
      const share =
        (mines.filter((mine) => mine[axis] === line).length / mines.length) * [16, 30][axis];
      assert.ok(Math.abs(share - 1) < 0.12, `line ${line} has ${share} of its share`);
    }
  }
});

test('a request that cannot be met is refused, and leaves the game ready', () => {
  const game = new Game({ size: 4, mines: 8, noGuess: true, deal: generateNoGuess });
  refuses(() => game.reveal(1, 1), 'impossible', /mines is 8.*room for only 7/);
  assert.deepEqual(
    { status: game.state.status, moves: game.moves },
    { status: 'ready', moves: [] },
  );
  // Two rows with an odd number of mines always end in a coin toss.
  const twoRows = { rows: 2, columns: 9, mines: 3, start: { row: 0, column: 0 }, seed: 1 };
  refuses(
    () => generateNoGuess({ ...twoRows, columns: 100, mines: 61 }),
    'impossible',
    /even number/,
  );
  refuses(
    () => generateNoGuess({ ...twoRows, rows: 3, columns: 100, mines: 130 }),
    'limit',
    /fewer mines/,
  );
  refuses(
    () => generateNoGuess({ ...twoRows, start: { row: 2, column: 0 } }),
    'invalid-move',
    /row is 2/,
  );
  refuses(() => generateNoGuess({}), 'invalid-setting', /start/);
});

test('a flag before the deal is ignored', () => {
  const game = new Game({ noGuess: true, deal: generateNoGuess });
  assert.deepEqual(
    { flagged: game.flag(0, 0), status: game.state.status },
    { flagged: false, status: 'ready' },
  );
});
