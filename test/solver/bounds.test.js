import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { generateNoGuess, grade, hint, review } from 'spam-sweeper/solver';
import { minesAround } from '../engine/model.js';
import { refuses } from '../support/generators.js';

/** The code of the refusal. The process ends with an error if it fills its heap. */
function refusalInSmallHeap(call, input = '') {
  const script = `
    import { readFileSync } from 'node:fs';
    import { Game } from 'spam-sweeper/engine';
    import { readGame, readPosition } from 'spam-sweeper/formats';
    import { probabilities } from 'spam-sweeper/solver';
    const input = readFileSync(0, 'utf8');
    try { ${call} } catch (error) { process.stdout.write(error.code ?? error.name); }`;
  const args = ['--max-old-space-size=512', '--input-type=module', '--eval', script];
  return execFileSync(process.execPath, args, { input, encoding: 'utf8' });
}

/** A clue in every second row and column, so that all of them interlock. */
function lattice(size, seed = 'lattice') {
  const isClue = (row, column) => row % 2 === 1 && column % 2 === 1;
  const layout = new Game({ size, mines: Math.round(size * size * 0.45), seed })
    .layout()
    .map((text, row) => text.replace(/./g, (cell, column) => (isClue(row, column) ? '.' : cell)));
  const view = layout.map((text, row) =>
    text.replace(/./g, (_, column) =>
      isClue(row, column) ? minesAround(layout, row, column) : '?',
    ),
  );
  return { view, mines: layout.join('').replaceAll('.', '').length };
}

test('huge text is refused within a heap of 512 MB', () => {
  for (const call of [
    "readGame('*' + ' '.repeat(2e7) + '*')",
    "readGame('*' + ' '.repeat(9e6) + '*')",
    "readGame('*.\\n'.repeat(2e7))",
    "readGame('0a'.repeat(4e6))",
    "readPosition('? 1 '.repeat(2e7))",
  ]) {
    assert.equal(refusalInSmallHeap(call), 'invalid-input', call);
  }
  assert.equal(refusalInSmallHeap("new Game({ board: '* . '.repeat(2e7) })"), 'invalid-setting');
});

test('many regions, each small enough to count, are a limit within a heap of 512 MB', () => {
  const { view, mines } = lattice(15);
  const tiled = Array(20).fill(view.map((text) => text.repeat(20)));
  const position = JSON.stringify({ view: tiled.flat(), mines: mines * 400 });
  assert.equal(refusalInSmallHeap('probabilities(JSON.parse(input))', position), 'limit');
});

test('a position that is too hard to count still gets its one-clue hint', () => {
  const { view, mines } = lattice(31);
  const { reason, kind, row, column } = hint({
    view: [`0${view[0].slice(1)}`, ...view.slice(1)],
    mines,
  });
  assert.deepEqual(
    { reason, kind, row, column },
    { reason: 'single', kind: 'safe', row: 0, column: 1 },
  );
});

test('a proven flag is as good as a defused can, also where the hint needs a long count', () => {
  const { view, mines } = lattice(13, 3);
  const hintWith = (mark) =>
    hint({ view: [...view, 'S'.repeat(13), `${mark}5${'S'.repeat(11)}`], mines: mines + 25 });
  assert.equal(hintWith('F').reason, 'guess');
  assert.deepEqual(hintWith('F'), hintWith('S'));
});

test('a review of thousands of scattered guesses is a limit', () => {
  const game = new Game({ size: 1000, seed: 'scattered', rules: 'classic' });
  game.reveal(0, 0);
  const layout = game.layout();
  for (let row = 7; row < 1000; row += 15) {
    for (let column = 7; column < 1000; column += 15) {
      if (layout[row][column] === '.') game.reveal(row, column);
    }
  }
  refuses(() => review(game), 'limit', /too many guesses/);
});

// The search of the whole board runs out of steps for both.
for (const [size, seed] of [
  [100, 's12'],
  [150, 's0'],
]) {
  test(`a hard board of ${size} × ${size} is dealt for the seed ${seed}`, () => {
    const mines = Math.round((size * size * 20) / 144);
    const start = { row: size / 2, column: size / 2 };
    const request = { rows: size, columns: size, mines, start, seed, difficulty: 'hard' };
    const board = generateNoGuess(request);
    const { difficulty, pairs, deep } = grade({ board, start });
    assert.deepEqual(
      {
        difficulty,
        hasFourRounds: pairs + deep >= 4,
        mines: board.join('').replaceAll('.', '').length,
        atStart: minesAround(board, start.row, start.column),
      },
      { difficulty: 'hard', hasFourRounds: true, mines, atStart: 0 },
    );
  });
}
