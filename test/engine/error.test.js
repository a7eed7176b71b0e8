// What an error is about, for a program that does not read its English.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { readGame, readPosition, writeMbf, writeRawvf } from 'spam-sweeper/formats';
import { generateNoGuess, grade, hint } from 'spam-sweeper/solver';

const corner = { row: 0, column: 0 };

for (const [what, work, subject, cell] of [
  ['too many mines', () => new Game({ size: 2, mines: 9 }), 'mines'],
  ['an unknown time zone', () => new Game({ timeZone: 'Mars' }), 'time-zone'],
  ['a ragged board', () => new Game({ board: '*./.' }), 'board'],
  ['a board with no cells', () => new Game({ board: '/' }), 'board'],
  ['a move off the board', () => new Game().reveal(0, 99), 'column'],
  [
    'a snapshot with a false claim',
    () => Game.restore({ ...new Game().save(), clicks: 3 }),
    'snapshot',
  ],
  [
    'a deal with no room',
    () => generateNoGuess({ rows: 3, columns: 3, mines: 8, start: corner }),
    'mines',
  ],
  ['a start on a mine', () => grade({ board: '*..', start: corner }), 'start', corner],
  ['a total that cannot be', () => hint({ view: ['1?'], mines: 0 }), 'mines'],
  [
    'a number that cannot be',
    () => hint({ view: ['?14'], mines: 1 }),
    undefined,
    { row: 0, column: 2 },
  ],
  [
    'a letter in a view',
    () => hint({ view: ['1?', '?z'], mines: 1 }),
    'view',
    { row: 1, column: 1 },
  ],
  [
    'a letter in a pasted position',
    () => readPosition('11??\n?z??\n????'),
    'input',
    { row: 1, column: 1 },
  ],
  ['a position read as a board', () => readGame('11??\n????'), 'position'],
  ['a mistyped share code', () => readGame('ss2-AAAA'), 'input'],
  ['rules that a format lacks', () => writeRawvf(new Game()), 'rules'],
  ['a size that a format lacks', () => writeMbf(new Game({ rows: 300 })), 'rows'],
]) {
  test(`the error for ${what} says what it is about`, () => {
    assert.throws(work, { name: 'SweeperError', subject, cell });
  });
}
