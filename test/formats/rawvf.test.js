import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readGame } from 'spam-sweeper/formats';
import { refuses } from '../support/generators.js';
import { RAWVF } from './samples.js';

const replay = (events, header = '') =>
  `${header}\nBoard:\n*000\n0000\n00*0\nEvents:\n${events.split(';').join('\n')}\n`;
const brief = (text) =>
  readGame(text)
    .moves.map(({ action, row, column, timeMs }) => `${action} ${row},${column} ${timeMs}`)
    .join('; ');

test('a plain replay gives its moves', () => {
  assert.equal(brief(RAWVF), 'reveal 0,3 0; flag 0,0 500; chord 0,1 1250');
});

for (const [name, events, expected, header] of [
  ['a reveal lands where the button is released', '0 lc (8 8);0 lr (24 8)', 'reveal 0,1 0'],
  [
    'left and right chord once, whichever goes up first',
    '0 lc (24 8);0 rc (24 8);0 rr (24 8);0 lr (24 8)',
    'chord 0,1 0',
  ],
  [
    'a 1.5 click is a flag and a chord',
    '0 rc (8 8);0 lc (24 8);0 lr (24 8);0 rr (24 8)',
    'flag 0,0 0; chord 0,1 0',
  ],
  [
    'a right press on a number is no click of its own when a chord follows',
    '0 lc (24 8);0 lr (24 8);1 rc (24 8);1 lc (24 8);1 rr (24 8);1 lr (24 8);2 rc (24 8);2 rr (24 8)',
    'reveal 0,1 0; chord 0,1 1000; flag 0,1 2000',
  ],
  ['shift makes a left click a chord', '0 sc (24 8);0 lr (24 8)', 'chord 0,1 0'],
  [
    'events off the board move only the buttons',
    '0 rc (-3 8);0 lc (64 8);0 lr (24 8);0 lr (9 99)',
    'chord 0,1 0',
  ],
  ['a release with no press does nothing', '0 lr (24 8);0 rr (24 8)', ''],
  [
    'question marks take a third press',
    '0 rc (8 8);0 rc (8 8);0 rc (8 8);0 rc (8 8)',
    'flag 0,0 0; flag 0,0 0; flag 0,0 0',
    'Marks: ON',
  ],
  [
    'mt switches question marks',
    '0 mt (0 0);0 rc (8 8);0 rc (8 8);0 rc (8 8)',
    'flag 0,0 0; flag 0,0 0',
  ],
  [
    'SuperClick and SquareSize',
    '0 lc 1 0 (70 9);0 lr 1 0 (70 9);1 lc (70 9);1 lr (70 9)',
    'reveal 0,1 0; chord 0,1 1000',
    'SuperClick: On\nSquareSize: 64',
  ],
  [
    'time starts at the first reveal and never steps back',
    '-0.4 rc (8 8);-0.3 rr (8 8) ();0 lc (24 8);0.010 lr (24 8);0.51 mr (24 8);0.50 mr (24 8)',
    'flag 0,0 0; reveal 0,1 0; chord 0,1 500; chord 0,1 500',
  ],
  [
    'cell, game and scroll events are skipped',
    '0 start;pressed 1 1;0 sx 4;0 lc (24 8) (l);0 lr (24 8);number1 2 1;won',
    'reveal 0,1 0',
  ],
  ['reading stops at a loss', '0 lc (8 8);0 lr (8 8);1 rc (24 8);Board:;0000', 'reveal 0,0 0'],
  [
    'only the first game is read',
    '0 rc (8 8);Description: next;Board:;0*;0 rc (24 8)',
    'flag 0,0 0',
  ],
  ['a file may stop in the middle of a line', '0 rc (8 8);0 rr (8 8);1 rc (2', 'flag 0,0 0'],
  [
    'one life and switched-off rule changes are ordinary',
    '0 rc (8 8)',
    'flag 0,0 0',
    'Lives: 1\nAutoflag: Off\nLawnmower:',
  ],
]) {
  test(name, () => assert.equal(brief(replay(events, header)), expected));
}

test('the Events line may be missing', () => {
  assert.equal(brief('Board:\n*0\n0.000 start\n0.000 rc (5 1)\n'), 'flag 0,0 0');
});

for (const [text, pattern] of [
  [replay('', 'Width: 5'), /line 1 is "Width: 5".*has 4/],
  [replay('', 'Mines: 3'), /Mines: 3.*has 2/],
  [replay('', 'Autoflag: on'), /line 1.*changes the rules/],
  [replay('', 'SquareSize: 0'), /SquareSize/],
  [replay('0 rc (8 8);Board:;0*00;0000;00*0'), /line 8.*mines move/],
  [replay('0 rc 1 1;0 rr (8 8)'), /line 7.*pixels/],
  [replay('x rc (8 8);0 rr (8 8)'), /line 7.*time/],
  ['RawVF_Version: 6\nWidth: 3\n', /no "Board:" line/],
  ['Board:\n*00\n0*x\nEvents:\n', /line 3.*only \* and 0/],
]) {
  test(`a replay is refused: ${pattern.source}`, () =>
    refuses(() => readGame(text), 'invalid-input', pattern));
}
