import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { refuses } from '../support/generators.js';

const shape = (options) => {
  const { rows, columns, mines } = new Game(options).state;
  return `${rows}x${columns}/${mines}`;
};

test('sizes, levels and mines resolve together', () => {
  assert.equal(shape(), '12x12/20');
  assert.equal(shape({ size: ' 6 ', mines: '' }), '6x6/5');
  assert.equal(shape({ size: 6, columns: 24 }), '6x24/20');
  assert.equal(shape({ level: ' EXPERT ' }), '16x30/99');
  assert.equal(shape({ level: 'expert', rows: 16, mines: null }), '16x30/99');
  assert.equal(shape({ level: 'expert', rows: 8 }), '8x30/33');
  assert.equal(shape({ board: '*./..', size: 'abc', mines: 99, noGuess: true }), '2x2/1');
});

test('board text reads the same however it is laid out', () => {
  const spellings = ['\ufeff * 1 .\r\n\r\n  . . W \r', '*../..w', ['*..', '..w'], '*.0 / ..w /'];
  for (const board of spellings) {
    const game = new Game({ board, rules: 'classic' });
    assert.deepEqual(
      { layout: game.layout(), view: game.view() },
      { layout: ['*..', '...'], view: ['???', '??F'] },
    );
  }
});

for (const [options, pattern] of [
  [{ size: 'abc' }, /size is "abc".*1 to 1000/],
  [{ size: 5000 }, /size is 5000.*1 to 1000/],
  [{ rows: '0x10' }, /rows is "0x10"/],
  [{ size: 3, mines: 10 }, /mines is 10, but a 3 × 3 board has only 9 cells/],
  [{ mines: -1 }, /mines is -1.*0 to 144/],
  [{ rules: 'chess' }, /rules is "chess".*spam, classic/],
  [{ level: 'constructor' }, /level is "constructor".*beginner/],
  [{ firstClick: 'never' }, /first-click is "never".*opening, safe, marked, any/],
  [{ seed: {} }, /seed is an object/],
  [{ board: '..*\n\n..' }, /row 2 \(line 3\).*2 cells.*first row has 3/],
  [{ board: '.x*' }, /"x" is not a cell/],
  [{ board: '+.+*' }, /only one cell can be the start/],
  [{ board: '/' }, /no cells/],
  [{ board: 7 }, /board is 7/],
  [{ board: '.'.repeat(1001) }, /at most 1000/],
  [{ board: '*w.' }, /only under classic rules/],
  [{ board: '!..' }, /already complete/],
  [{ board: '*__', rules: 'classic' }, /already complete/],
  [{ noGuess: true }, /generateNoGuess/],
]) {
  test(`${JSON.stringify(options).slice(0, 50)} is refused with its cause`, () =>
    refuses(() => new Game(options), 'invalid-setting', pattern));
}

test('daily becomes the UTC date', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2030-02-03T23:59:00Z') });
  assert.equal(new Game({ seed: ' Daily ' }).state.seed, '2030-02-03');
});

test('a daily seed is the date there, whatever pattern Intl writes Swedish dates in', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-03-04T23:30Z') });
  t.mock.method(Date.prototype, 'toLocaleDateString', () => '5/3/2027');
  assert.equal(new Game({ seed: 'daily', timeZone: 'Asia/Tokyo' }).state.seed, '2027-03-05');
});
