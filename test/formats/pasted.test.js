// Boards and positions as people paste them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from 'spam-sweeper/engine';
import { readGame, readPosition, SweeperError } from 'spam-sweeper/formats';
import { layoutFor } from 'spam-sweeper/solver';
import { minesAround } from '../engine/model.js';
import { boards, holds, impulses, played, refuses, rules } from '../support/generators.js';

const separators = fc.constantFrom('', ' ', '\t', ',', ';', ', ');
const endings = fc.constantFrom('\n', '\r\n', '/');
const write = (rows, spell, separator, ending) =>
  rows
    .map((text, row) => [...text].map((cell, column) => spell(cell, row, column)).join(separator))
    .join(ending);

for (const [name, text, board] of [
  ['empty first and last rows', '\t\t\n\t*\t\n\t\t\n', '.../.*./...'],
  ['a title in a spreadsheet', 'Monday,,\n,*,\n,,\n', '.*./...'],
  ['quoted cells', '"*","",""\r\n"","","*"\r\n', '*../..*'],
  ['a tab after every cell', '*\t.\t.\t\n.\t.\t*\t\n', '*../..*'],
  ['a first row that starts with #', '# . . .\n. . # .\n', '*.../..*.'],
  ['a first row of nothing but #', '###\n..#\n', '***/..*'],
  ['M among spaces', 'M  \n M \n   ', '*../.*./...'],
  ['ones and zeros two wide', '1 0\n0 0\n0 1\n', '*./../.*'],
  ['ones and zeros under a size line', '2 3\n100\n001\n0 0\n', '*../..*'],
  ['counts whose first row is like a size line', '1,1,,\n*,1,,\n', '..../*...'],
  ['a size line in a spreadsheet', '2,3,\n*,,\n,,*\n', '*../..*'],
  ['a fenced block', 'It crashes on this:\n```text\nx..\n..x\n```\n', '*../..*'],
  ['a hex MBF of ones and zeros', '01 01 00 01 00 00', '*'],
]) {
  test(`a board with ${name} is read`, () => {
    assert.equal(readGame(text).board.join('/'), board);
  });
}

for (const [text, pattern] of [
  ['#\t\t\n\t*\t\n', /line 1.*"#" is not a cell/],
  ['x..\n..B', /line 2.*"B" is not a cell/],
  ['x.\n..x\n...', /line 2.*3 cells/],
  ['Help\n.....\n11211\n00000', /line 3.*no mine anywhere.*looks like a position/],
  ['##1\n221', /line 1.*"#" beside numbers.*position/],
  ['??\n11', /line 1.*position/],
  ['NaN,0,0\n0,0,1', /line 1.*"NaN" is not a cell/],
  ['x..\nValues\n..x', /line 2.*"V" is not a cell/],
  ['01xx\n01xx\n12xx', /line 1.*its 1 touches 2 of the cells marked "x".*write \?/],
  ['Mines: 3\n01**\n01**', /line 2.*its 1 touches 2 of the cells marked "\*"/],
  ['*..,..*', /line 1.*"," is not a cell/],
  ['3 4\n1000\n0010', /line 1.*2 rows and 4 columns/],
  ['01 01 00 01 00', /5 bytes/],
  ['0b0b00020101', /6 bytes/],
  ['[[1, 0],\n [0, 1]]', /line 1.*no row of cells/],
]) {
  test(`the board ${JSON.stringify(text)} is refused with its line and cause`, () =>
    refuses(() => readGame(text), 'invalid-input', pattern));
}

test('a layout reads back to itself in any spelling', () => {
  const marks = fc.constantFrom('*', 'x', 'X', 'B', 'M', '#', '1');
  const safes = fc.constantFrom('dot', 'empty', 'count');
  holds(
    3000,
    boards(),
    marks,
    safes,
    separators,
    endings,
    (board, mine, safe, separator, ending) => {
      fc.pre(board.join('').includes('*') && board[0].length > 1);
      fc.pre(safe !== 'empty' || /[\t,;]/.test(separator));
      fc.pre(safe !== 'count' || mine !== '#');
      // Spaces between mines alone are safe cells.
      fc.pre(separator !== ' ' || board.join('').includes('.'));
      const spell = (cell, row, column) => {
        if (cell === '*') return mine;
        if (mine === '1') return '0';
        return { dot: '.', empty: '', count: minesAround(board, row, column) }[safe];
      };
      const text = write(board, spell, separator, ending);
      // Two counts above two columns can be a true size line, and that reading is the documented one.
      fc.pre(board[0].length > 2 || !/^\d\W+2(\r|\n)/.test(text));
      assert.deepEqual(readGame(text).board, board, text);
    },
  );
});

for (const [name, text, view, mines] of [
  ['a total below', '##\n11\n1 mine', '??/11', 1],
  ['the mines left', 'Mines left: 1\nF??\n121', 'F??/121', 2],
  ['a title and a fence', 'Stuck, any ideas?\n```\n.F.\n121\n```\n2 mines', '?F?/121', 2],
  ['empty cells for zeros', 'Mines,1,\n?,1,\n1,1,\n,,\n', '?10/110/000', 1],
  ['empty cells for hidden ones', '\t\t\n1\t1\t1\n0\t0\t0', '???/111/000', null],
  ["a forum's tags", '[code]\n1#\n##\n[/code]', '1?/??', null],
  ['an empty margin', 'Monday,,\n,,\n1,?,\n?,?,\n,,', '1?/??', null],
  ['two numbers in its first row', '1 1\n? ?', '11/??', null],
  ['UTF-16', Buffer.from('\ufeff3x2x1\r\nHHH\r\n111\r\n', 'utf16le'), '???/111', 1],
]) {
  test(`a position with ${name} is read`, () => {
    assert.deepEqual(readPosition(text), { view: view.split('/'), mines });
  });
}

for (const [input, pattern] of [
  ['', /no row of cells/],
  ['Mines: 3', /no row of cells/],
  ['hello there', /line 1.*"e" is not a cell/],
  ['??k??\n11211', /line 1.*"k" is not a cell/],
  ['????\n11211', /line 2.*5 cells where the first row has 4/],
  ['0.0,1.0,?\n0.0,1.0,?', /line 1 is "0.0,1.0,\?", but "0.0" is not a cell/],
  ['? ? k\n1 1 1', /line 1 is "\? \? k", but "k" is not a cell/],
  ['1: ? ?\n2: ? k\n3: 1 1', /line 2 is "2: \? k"/],
  ['*1*\n???', /line 1.*numbers fit no meaning of "\*"/],
  ['-1.\n-1.', /allow "\." or "-" for a hidden cell/],
  ['Mines left: -2\nF?\n11', /line 1.*only 1 flags/],
  ['?????\n11211\n0k', /line 3.*"k" is not a cell/],
  ['?9?\n111', /line 1.*"9" is not a cell/],
  ['2x3x1\nHHH\n111', /line 1.*3 wide and 2 high/],
  ['Mines: 1\n???\n111\n2 mines', /line 4.*says 1/],
  ['???\n111\n70 mines', /line 3.*only 6 cells/],
  ['?\n'.repeat(1001), /line 1001.*at most 1000/],
  [Buffer.from('???\n111', 'utf16le'), /save it as UTF-8/],
  [7, /text or bytes/],
]) {
  test(`the position ${JSON.stringify(String(input)).slice(0, 40)} is refused with its cause`, () =>
    refuses(() => readPosition(input), 'invalid-input', pattern));
}

const NINE = ['F1???????', ...Array(8).fill('?????????')];

for (const [line, mines] of [
  ['Number of mines: 20', 20],
  ['Mine count: 20', 20],
  ['**Mines: 20**', 20],
  ['9x9, 20 mines', 20],
  ['9 × 9 with 20 bombs', 20],
  ['There are 20 mines in total.', 20],
  ['Custom (20 mines)', 20],
  ['Mines - 20', 20],
  ['Total mines=20', 20],
  ['19 mines remaining', 20],
  ['Mine counter: 19', 20],
  ['Mines left: -1', 0],
  ['Mines: −1', 0],
]) {
  test(`"${line}" gives the total, above the grid or below it`, () => {
    for (const lines of [
      [line, ...NINE],
      [...NINE, line],
    ]) {
      assert.deepEqual(readPosition(lines.join('\n'), { assumeLevel: true }), {
        view: NINE,
        mines,
      });
    }
  });
}

test('a total may have a comma between its thousands', () => {
  const grid = Array(50).fill('?'.repeat(50)).join('\n');
  assert.equal(readPosition(`Mines: 1,000\n${grid}`).mines, 1000);
});

for (const line of [
  'Minen: 20',
  '地雷 20',
  'Mines: 3/20',
  '3 mines found',
  'Mines: 20%',
  '30x16, 99 mines',
]) {
  test(`beside "${line}" no total is assumed, and the line is given back`, () => {
    for (const lines of [
      [line, ...NINE],
      [...NINE, line],
    ]) {
      assert.deepEqual(readPosition(lines.join('\n'), { assumeLevel: true }), {
        view: NINE,
        mines: null,
        unread: line,
      });
    }
  });
}

test("a level's total says that it is assumed", () => {
  assert.deepEqual(readPosition(['Beginner, 9x9', ...NINE].join('\n'), { assumeLevel: true }), {
    view: NINE,
    mines: 10,
    assumed: true,
  });
});

for (const [name, text, view] of [
  ['stars for known mines', '01*??\n012??\n001??', '01F??/012??/001??'],
  ['stars for known mines, and dots', '01*..\n012..\n001..', '01F??/012??/001??'],
  ['M for known mines', '01M##\n012##\n001##', '01F??/012??/001??'],
  ['x for known mines', '01x..\n012..\n001..', '01F??/012??/001??'],
  ['x for hidden cells', '..1xx\n..2xx\n..1xx', '001??/002??/001??'],
  ['stars for hidden cells', '..1**\n..2**\n..1**', '001??/002??/001??'],
  ['dashes for hidden cells', '-----\n11211\n00000', '?????/11211/00000'],
  ['dashes for empty cells', '- - 1 ? ?\n- - 2 ? ?\n- - 1 ? ?', '001??/002??/001??'],
  ['row numbers', '1 0 1 ?\n2 0 2 ?\n3 0 2 ?\n4 0 1 ?', '01?/02?/02?/01?'],
  ['row numbers from 0, with bars', '0|01?\n1|02?\n2|02?\n3|01?', '01?/02?/02?/01?'],
  ['row numbers that count down', '3. 01?\n2. 01?\n1. 01?', '01?/01?/01?'],
  ['row numbers and column letters', '  A B C\n1 . 1 #\n2 . 1 #\n3 . 1 #', '01?/01?/01?'],
  ['numbers on both axes', ',1,2,3,4\n1,0,1,?,?\n2,0,1,?,?', '01??/01??'],
  [
    'twelve numbered rows',
    Array.from({ length: 12 }, (_, n) => `${n + 1}\t1\t?`).join('\n'),
    Array(12).fill('1?').join('/'),
  ],
  ['clues that count to 2 down its side', '0 1 ?\n1 2 ?\n2 ? ?', '01?/12?/2??'],
]) {
  test(`a position with ${name} is read as one, and never as a board`, () => {
    assert.equal(readPosition(text).view.join('/'), view);
    assert.throws(() => readGame(text), { subject: 'position' });
  });
}

test("a board's refusal quotes its row as it was typed", () =>
  refuses(() => readGame('x . .\n. x Q'), 'invalid-input', /is "\. x Q", but "Q" is not a cell/));

const spellings = fc.record({
  hidden: fc.constantFrom('?', 'H', 'h', '#', '.'),
  zero: fc.constantFrom('0', '.'),
  separator: separators,
  ending: endings,
  total: fc.constantFrom('none', 'above', 'below', 'mine file'),
});

function spelt(view, mines, { hidden, zero, separator, ending, total }) {
  const hasHiddenMark = hidden !== '.' && view.join('').includes('?');
  const marks = { '?': hidden, 0: hasHiddenMark ? zero : '0' };
  const grid = write(view, (cell) => marks[cell] ?? cell, separator, ending);
  return {
    none: grid,
    above: `Mines: ${mines}\n\n${grid}`,
    below: `${grid}\n${mines} mines\n`,
    'mine file': `${view[0].length}x${view.length}x${mines}\n${grid}\n`,
  }[total];
}

test('a view of a played game reads back in any spelling, and its drawn layout fits it', () => {
  const sides = fc.integer({ min: 1, max: 9 });
  holds(
    1500,
    sides,
    sides,
    fc.nat(),
    rules,
    impulses,
    spellings,
    (rows, columns, seed, rules, steps, spelling) => {
      const game = played(
        { rows, columns, mines: Math.floor((rows * columns) / 5), seed, rules },
        steps,
      );
      if (game.state.status === 'lost') game.undo();
      const [view, { mines }] = [game.view(), game.state];
      const text = spelt(view, mines, spelling);
      assert.deepEqual(
        readPosition(text),
        { view, mines: spelling.total === 'none' ? null : mines },
        text,
      );
      const drawn = new Game({
        board: layoutFor({ view, mines, seed }),
        rules: 'classic',
        diagram: true,
      });
      assert.deepEqual(
        { view: drawn.view(), mines: drawn.state.mines },
        { view: view.map((row) => row.replaceAll('S', 'F')), mines },
      );
    },
  );
});

test('mutated text gives a whole grid or a SweeperError, from both readers', () => {
  const samples = fc.constantFrom(
    'Mines: 2\n? F ? ? ?\n1 1 2 1 1\n0 0 0 0 0\n',
    '5x3x2\nHFHHH\n11211\n00000\n',
    'Title\n*\t\t\n\t\t*\n\t\t\n',
    '2 3\n1 0 0\n0 0 1\n0 0\n',
    '"x";"";""/"";"x";""',
    '*  \n * \n',
  );
  const inserts = fc.string({ unit: fc.constantFrom(...'\n\r\t ,;/"*#x?F.0129\0é'), maxLength: 3 });
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(4), inserts), { minLength: 1, maxLength: 4 });
  const readers = [
    [(text) => readGame(text).board, /^[*.+_!w]+$/],
    [(text) => readPosition(text).view, /^[?0-8FS]+$/],
  ];
  holds(5000, samples, edits, (sample, edits) => {
    const characters = [...sample];
    for (const [at, drop, insert] of edits) characters.splice(at % sample.length, drop, insert);
    for (const [read, cells] of readers) {
      let rows;
      try {
        rows = read(characters.join(''));
      } catch (error) {
        assert.ok(error instanceof SweeperError, error);
        continue;
      }
      assert.ok(
        rows.every((row) => cells.test(row) && row.length === rows[0].length),
        rows,
      );
    }
  });
});

test('text far beyond the largest board is refused, and long runs of blanks are passed over', () => {
  for (const read of [readGame, readPosition]) {
    for (const text of ['.\n'.repeat(500_000), '.,'.repeat(500_000), './'.repeat(500_000)]) {
      refuses(() => read(text), 'invalid-input', /at most 1000/);
    }
  }
  assert.deepEqual(readGame(`*.${'\n'.repeat(100_000)}..`).board, ['*.', '..']);
  assert.deepEqual(readPosition(`?${' '.repeat(1_000_000)}1`).view, ['?1']);
});

test("a position with no total gets its level's only when that is asked for", () => {
  const grid = (rows, columns) => Array(rows).fill('?'.repeat(columns)).join('\n');
  const totalOf = (text) => readPosition(text, { assumeLevel: true }).mines;
  assert.deepEqual(
    [
      readPosition(grid(9, 9)).mines,
      ...[grid(9, 9), grid(30, 16), grid(9, 10), `Mines: 20\n${grid(9, 9)}`].map(totalOf),
    ],
    [null, 10, 99, null, 20],
  );
});
