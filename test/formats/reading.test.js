import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game } from 'spam-sweeper/engine';
import { readGame, SweeperError, writeCode } from 'spam-sweeper/formats';
import { holds, refuses } from '../support/generators.js';
import { BOARD, MBF, TEXTS } from './samples.js';

const utf16 = (text) => Buffer.from(text, 'utf16le');
const SAVED_AS = {
  'UTF-8 bytes': (text) => Buffer.from(text),
  'Latin-1 bytes': (text) => Buffer.from(text, 'latin1'),
  'a byte-order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR CR LF': (text) => text.replaceAll('\n', '\r\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'spaces and blank lines': (text) => `\n\n${text.replaceAll('\n', ' \t\n\n  ')}`,
  'upper case': (text) => text.toUpperCase(),
  'a title': (text) => `My board, 1/2 (Tuesday)\n${text}`,
  'a DOS end mark': (text) => Buffer.from(`${text}\x1a`),
};

for (const [format, text] of Object.entries(TEXTS)) {
  test(`${format} reads the same however it was saved`, () => {
    const clean = readGame(text);
    assert.deepEqual(
      { board: clean.board, rules: clean.rules },
      { board: BOARD, rules: format === 'RAWVF' ? 'classic' : null },
    );
    for (const [name, save] of Object.entries(SAVED_AS))
      assert.deepEqual(readGame(save(text)), clean, name);
  });

  test(`${format} in an encoding that nothing marks is refused with advice`, () => {
    const utf32 = Buffer.from(
      Uint32Array.from(`\ufeff${text}`, (each) => each.codePointAt(0)).buffer,
    );
    for (const bytes of [utf16(text), utf16(text).swap16(), utf32]) {
      refuses(() => readGame(bytes), 'invalid-input', /save it as UTF-8/);
    }
  });
}

test('short titles are told from rows, above any grid', () => {
  for (const title of [
    '9x9',
    '#1',
    'No. 1 a',
    '2024-05-01',
    'Events: spring',
    '-----',
    'Board:',
    '第一題',
  ]) {
    assert.deepEqual(readGame(`${title}\n${TEXTS['board text']}`).board, BOARD, title);
  }
  assert.deepEqual(readGame('Tuesday\n01 0b 00 01 00 0a').board.at(-1), '*');
  assert.deepEqual(readGame('000\n000').board, ['...', '...']);
});

test('links and codes are found among the punctuation of a message', () => {
  const code = writeCode(new Game({ board: BOARD }));
  const wrapped = `${code.slice(0, 9)}\r\n${code.slice(9)}`;
  for (const text of ['See ?b=43&m=g0g.', `\`${code}\``, `code:${code}, good luck`, wrapped]) {
    assert.deepEqual(readGame(text).board, BOARD, text);
  }
});

test('binary MBF reads from any kind of buffer, in any mine order', () => {
  const padded = Uint8Array.of(9, ...MBF, 9);
  const inputs = [
    MBF,
    MBF.buffer,
    new DataView(padded.buffer, 1, 8),
    Uint8Array.of(4, 3, 0, 2, 2, 2, 0, 0),
    '0403000200000202',
  ];
  for (const input of inputs) assert.deepEqual(readGame(input).board, BOARD);
});

test('an MBF whose bytes look like white space or text is still an MBF', () => {
  const { board } = readGame(Uint8Array.of(32, 32, 0, 1, 10, 13));
  assert.equal(board[13], `${'.'.repeat(10)}*${'.'.repeat(21)}`);
});

test('PTT sizes are levels, or a width and a height run together', () => {
  const size = (b, cells) => {
    const { board } = readGame(`?m=${'0'.repeat(Math.ceil(cells / 5))}&b=${b}`);
    return `${board[0].length}x${board.length}`;
  };
  assert.deepEqual(
    { beginner: size(1, 81), expert: size(3, 480), narrow: size(811, 88), wide: size(3008, 240) },
    { beginner: '9x9', expert: '30x16', narrow: '8x11', wide: '30x8' },
  );
});

for (const [input, pattern] of [
  ['', /empty/],
  ['hello there', /no board.*Supported/],
  [42, /text or bytes/],
  ['Title\n\n..*\n..', /line 4.*2 cells/],
  ['..x*\n....', /line 1.*"x"/],
  ['2 3\n*..\n...\n...', /line 1.*3 rows and 3 columns/],
  ['1 2\n*.\n1 2\n.*', /line 3.*second grid/],
  ['04 03 00 02 00 00 02', /7 bytes.*takes 8/],
  ['04 03 00 01\n0a 0', /line 2.*two digits/],
  [Uint8Array.of(0, 3, 0, 0), /at least 1/],
  [Uint8Array.of(2, 2, 0, 1, 5, 5), /row 5, column 5/],
  [Uint8Array.of(2, 2, 0, 2, 1, 1, 1, 1), /earlier mine/],
  [Uint8Array.from({ length: 900 }, (_, n) => (n * 37) % 251), /binary.*Supported are.*RAWVF, AVF/],
  ['?b=43&m=g0', /takes 3 characters/],
  ['?b=43&m=g0z', /"z"/],
  ['?b=43&m=g01', /beyond the last cell/],
  ['?b=9&m=0', /size b is "9"/],
  ['ss3-AAAA', /version is "3"/],
  [writeCode(new Game({ board: BOARD })).slice(0, -1), /cut short/],
  ['!__', /already complete/],
]) {
  test(`${JSON.stringify(String(input)).slice(0, 40)} is refused with its cause`, () =>
    refuses(() => readGame(input), 'invalid-input', pattern));
}

for (const [board, rules] of [
  ['*__', 'spam'],
  ['!_.', 'classic'],
  ['*w_', 'classic'],
]) {
  test(`the bare board ${board} reads, though it is a game only under ${rules} rules`, () => {
    assert.deepEqual(readGame(board), { board: [board], rules: null, moves: [], assisted: false });
  });
}

test('input beyond the limit is refused unread', () => {
  refuses(() => readGame(new ArrayBuffer(200_000_001)), 'limit', /200000000/);
});

test('cut and mutated input gives a playable game or a SweeperError', () => {
  const game = new Game({ board: '*.+./_..!' });
  game.reveal(0, 2);
  const samples = [
    MBF,
    ...[...Object.values(TEXTS), writeCode(game)].map((text) => Buffer.from(text)),
  ];
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.array(fc.nat(255), { maxLength: 2 })), {
    maxLength: 3,
  });
  holds(5000, fc.constantFrom(...samples), edits, fc.option(fc.nat()), (sample, edits, cut) => {
    const bytes = [...sample];
    for (const [at, drop, insert] of edits) bytes.splice(at % sample.length, drop, ...insert);
    let read;
    try {
      read = readGame(
        Uint8Array.from(bytes.slice(0, cut === null ? Infinity : cut % sample.length)),
      );
    } catch (error) {
      return assert.ok(error instanceof SweeperError, error);
    }
    const cansLeft = read.board.join().includes('*') && !read.board.join().includes('w');
    const rules = read.rules ?? (cansLeft ? 'spam' : 'classic');
    const again = new Game({ board: read.board, rules });
    read.moves.forEach((move) => again.play(move));
    assert.equal(again.state.rows, read.board.length);
  });
});

test('where * is the only mark, spaces are safe cells in lines of one length', () => {
  for (const text of [
    '   \n * \n   ',
    'Monday\r\n   \r\n * \r\n   \r\n',
    '\ufeff3 3\n   \n * \n   \n0 0\n',
    '   / * /   ',
  ]) {
    for (const input of [text, Buffer.from(text)])
      assert.deepEqual(readGame(input).board, ['...', '.*.', '...'], text);
  }
  assert.deepEqual(readGame('**\n**\n').board, ['**', '**']);
  refuses(() => readGame('*\n *\n  *'), 'invalid-input', /line 2.*one length/);
});

test('a share code keeps assisted, and opens from mail with quoting and a sign-off', () => {
  const game = new Game({ level: 'beginner', seed: 'mail' });
  game.reveal(4, 4);
  for (const assisted of [false, true]) {
    if (assisted) game.markAssisted();
    const code = writeCode(game);
    const lines = code.match(/.{1,7}/g);
    assert.equal(readGame(code).assisted, assisted);
    for (const mail of [
      `${lines.join('\n')}\nThanks\nAda`,
      `She wrote:\n> > ${lines.join('\r\n> > ')}\n>\n-- \nAda`,
      `${lines.join('=\r\n')} bye`,
    ]) {
      assert.deepEqual(readGame(mail), readGame(code), mail);
    }
  }
});
