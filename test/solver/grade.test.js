import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from 'spam-sweeper/engine';
import { generateNoGuess, grade } from 'spam-sweeper/solver';
import { cellsOf, minesAround, neighbours } from '../engine/model.js';
import { holds, refuses } from '../support/generators.js';
import { layoutsFitting, riskIn } from './brute-force.js';

/** Finds what some clues settle by trying every filling of the cells around them. */
function settledBy(view, clues) {
  const near = new Set(clues.flatMap(([r, c]) => neighbours(view, r, c)).map(String));
  const local = view.map((text, r) =>
    text.replace(/\?/g, (_, c) => (near.has(`${r},${c}`) ? '?' : '_')),
  );
  const layouts = layoutsFitting(local, null, clues);
  return cellsOf(local).filter(
    ([r, c]) => local[r][c] === '?' && riskIn(layouts, [r, c]) % 1 === 0,
  );
}

function gradeByBruteForce(board, { row, column }) {
  const mines = board.join('').replaceAll('.', '').length;
  const cells = board.map((text) => [...text].fill('?'));
  const counts = { pairs: 0, deep: 0 };
  for (let steps = [[row, column]]; steps.length > 0;) {
    for (const [r, c] of steps) cells[r][c] = board[r][c] === '*' ? 'S' : minesAround(board, r, c);
    const view = cells.map((each) => each.join(''));
    const hidden = cellsOf(view).filter(([r, c]) => view[r][c] === '?');
    const left = mines - view.join('').replace(/[^S]/g, '').length;
    if (left === 0 || left === hidden.length)
      return { difficulty: counts.deep ? 'hard' : counts.pairs ? 'medium' : 'easy', ...counts };
    const clues = cellsOf(view).filter(([r, c]) => /\d/.test(view[r][c]));
    steps = clues.flatMap((clue) => settledBy(view, [clue]));
    if (steps.length > 0) continue;
    steps = clues.flatMap((a, n) => clues.slice(n + 1).flatMap((b) => settledBy(view, [a, b])));
    const kind = steps.length > 0 ? 'pairs' : 'deep';
    if (kind === 'deep') {
      const layouts = layoutsFitting(view, mines);
      steps = hidden.filter((cell) => riskIn(layouts, cell) % 1 === 0);
    }
    if (steps.length > 0) counts[kind]++;
  }
  return { difficulty: 'guess', ...counts };
}

test('a grade is what brute force finds', () => {
  const seen = new Set();
  holds(250, fc.nat(), fc.integer({ min: 2, max: 5 }), (seed, mines) => {
    const game = new Game({ rows: 3, columns: 5, mines, seed, firstClick: 'marked' });
    const [board, { start }] = [game.layout(), game.state];
    const found = grade({ board, start });
    assert.deepEqual(found, gradeByBruteForce(board, start));
    seen.add(found.difficulty);
  });
  assert.deepEqual([...seen].sort(), ['easy', 'guess', 'hard', 'medium']);
});

const MEETS = {
  easy: () => true,
  medium: ({ pairs }) => pairs >= 2,
  hard: ({ pairs, deep }) => pairs + deep >= 4,
};

for (const [rows, columns, mines] of [
  [9, 9, 10],
  [12, 12, 20],
  [16, 16, 40],
  [16, 30, 99],
  [50, 50, 150],
  [50, 50, 347],
  [50, 50, 515],
]) {
  test(`each difficulty is dealt at ${rows} × ${columns} with ${mines} mines`, () => {
    for (const [difficulty, meets] of Object.entries(MEETS)) {
      for (const seed of [0, 1, 2]) {
        const start = { row: seed * 4, column: seed * 3 };
        const board = generateNoGuess({ rows, columns, mines, start, difficulty, seed });
        const found = grade({ board, start });
        assert.deepEqual(
          {
            difficulty: found.difficulty,
            meets: meets(found),
            mines: board.join('').replaceAll('.', '').length,
            atStart: minesAround(board, start.row, start.column),
          },
          { difficulty, meets: true, mines, atStart: 0 },
        );
      }
    }
  });
}

test('a difficulty implies no-guess, outlasts a snapshot, and gives way to a fixed board', () => {
  const game = new Game({ difficulty: ' Hard', deal: generateNoGuess });
  const copy = Game.restore(JSON.parse(JSON.stringify(game.save())), { deal: generateNoGuess });
  copy.reveal(3, 3);
  assert.equal(copy.state.difficulty, 'hard');
  assert.equal(grade({ board: copy.layout(), start: { row: 3, column: 3 } }).difficulty, 'hard');
  assert.equal(new Game({ difficulty: 'hard', board: '*.' }).state.difficulty, null);
});

test('what cannot be dealt or graded is refused by name', () => {
  const start = { row: 0, column: 0 };
  refuses(
    () => generateNoGuess({ rows: 5, columns: 5, mines: 0, start, difficulty: 'medium' }),
    'limit',
    /is medium/,
  );
  refuses(() => new Game({ difficulty: 'evil' }), 'invalid-setting', /easy, medium, hard/);
  refuses(() => grade({ board: ['*.'], start }), 'invalid-input', /a mine is there/);
  refuses(
    () => generateNoGuess({ rows: 2, columns: 30, mines: 9, start }),
    'impossible',
    /even number/,
  );
});

test('a board too sparse for its grade is refused with advice to add mines', () => {
  const request = { rows: 50, columns: 50, mines: 2, start: { row: 1, column: 1 }, seed: 1 };
  refuses(() => generateNoGuess({ ...request, difficulty: 'medium' }), 'limit', /try more mines/);
});

test('a board two cells wide is dealt with no guess', () => {
  const start = { row: 1, column: 11 };
  const board = generateNoGuess({ rows: 2, columns: 30, mines: 12, start, seed: 1 });
  assert.deepEqual(
    { mines: board.join('').replaceAll('.', '').length, grade: grade({ board, start }).difficulty },
    { mines: 12, grade: 'easy' },
  );
});
