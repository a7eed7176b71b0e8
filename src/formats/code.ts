// Our share code: `ss1-` or `ss2-`, then base64url digits. Every released version must stay readable here.
//
//   rules, rows, columns | layout | marks: how many, then gap and kind of each
//   | moves: how many, then cell with action, and time, of each | check digits
//
// The layout has six cells a digit. Every other number has five bits a digit, lowest first, and
// the sixth bit says that more follow.
//
// Version 2, which is the one written, has one more number before the rules: 1 for an assisted game.
import { BASE64_URL, packLayout, unpackLayout } from '../engine/bits.js';
import { badValue } from '../engine/error.js';
import type { Game } from '../engine/game.js';
import { MAX_SIDE, MAX_TIME_MS } from '../engine/limits.js';
import { checkMoveCount, packMoves, unpackMoves } from '../engine/moves.js';
import { Random } from '../engine/random.js';
import { RULES } from '../engine/settings.js';
import { present, wholeNumber } from '../engine/values.js';
import { badInput, startingBoard } from './recorded.js';
import type { RecordedGame } from './types.js';

const VERSIONS = ['1', '2'];
/** Anywhere in a text or a link. Mail may have wrapped it over several lines. */
const START = /(?<![\w-])ss(\d+)-(?=(?:[\s>=]*[\w-]){4})/;
/** Line breaks, the marks that quote a line, and the `=` that ends a line of encoded mail. */
const WRAPPING = /=(?=\r?\n)|[\s>]/g;
const MARKS = '+_!w';
const CHECK_LENGTH = 3;

/** Catches a code that was cut short or mistyped. */
function checkDigits(body: string): string {
  const digest = new Random(body);
  return Array.from({ length: CHECK_LENGTH }, () => BASE64_URL[digest.below(64)]).join('');
}

function digitsOf(value: number): string {
  const rest = Math.floor(value / 32);
  return rest ? BASE64_URL[32 + (value % 32)] + digitsOf(rest) : BASE64_URL[value];
}

export function writeCode(game: Game): string {
  const board = startingBoard(game);
  const { rules, rows, columns, assisted } = game.state;
  const marks: number[] = [];
  let previous = 0;
  for (const { 0: mark, index } of board.join('').matchAll(/[+_!w]/g)) {
    marks.push((index - previous) * MARKS.length + MARKS.indexOf(mark));
    previous = index;
  }
  const { moves } = game;
  const body =
    [assisted ? 1 : 0, RULES.indexOf(rules), rows, columns].map(digitsOf).join('') +
    packLayout(board) +
    [marks.length].concat(marks, moves.length, packMoves(moves, columns)).map(digitsOf).join('');
  return `ss2-${body}${checkDigits(body)}`;
}

export const isCode = (text: string): boolean => START.test(text);

export function readCode(text: string): RecordedGame {
  const { 0: start, 1: version, index } = present(START.exec(text));
  if (!VERSIONS.includes(version)) {
    const reason = `this release reads ${VERSIONS.join(' and ')}: a newer one wrote it`;
    throw badValue(
      'invalid-input',
      { subject: 'input', name: "the share code's version" },
      version,
      reason,
    );
  }
  // The words after a wrapped code run into it, so only reading it tells where it ends.
  const [digits] = text
    .slice(index + start.length)
    .replace(WRAPPING, '')
    .split(/[^\w-]/, 1);
  const checksOutAt = (end: number): boolean =>
    digits.startsWith(checkDigits(digits.slice(0, end)), end);
  try {
    const [recorded, end] = readBody(digits, version);
    if (checksOutAt(end)) return recorded;
  } catch (error) {
    if (checksOutAt(digits.length - CHECK_LENGTH)) throw error;
  }
  throw damaged();
}

const damaged = (): Error => badInput('the share code is cut short or mistyped: copy it again');

function readBody(body: string, version: string): [recorded: RecordedGame, length: number] {
  let at = 0;
  const next = (name: string, min: number, max: number): number => {
    let value = 0;
    for (let scale = 1, digit = 32; digit >= 32; scale *= 32) {
      if (at >= body.length || scale > MAX_TIME_MS * 32) throw damaged();
      digit = BASE64_URL.indexOf(body[at++]);
      value += (digit % 32) * scale;
    }
    return wholeNumber(`the share code's ${name}`, value, [min, max], 'invalid-input');
  };
  const assisted = version === '2' && next('help', 0, 1) === 1;
  const rules = RULES[next('rules', 0, RULES.length - 1)];
  const rows = next('rows', 1, MAX_SIDE);
  const columns = next('columns', 1, MAX_SIDE);
  const layoutLength = Math.ceil((rows * columns) / 6);
  const layout = body.slice(at, at + layoutLength);
  at += layoutLength;
  const cells = unpackLayout(layout, rows, columns).map((row) => row.split(''));
  for (let left = next('number of marks', 0, rows * columns), cell = 0; left > 0; left--) {
    const mark = next('mark', 0, (rows * columns - cell) * MARKS.length - 1);
    cell += Math.floor(mark / MARKS.length);
    cells[Math.floor(cell / columns)][cell % columns] = MARKS[mark % MARKS.length];
  }
  const count = next('number of moves', 0, MAX_TIME_MS);
  checkMoveCount(count);
  if (2 * count > body.length - at) throw damaged();
  const packed = Array.from({ length: 2 * count }, () => next('move', 0, MAX_TIME_MS));

  const moves = [...unpackMoves(packed, { rows, columns })];
  return [{ board: cells.map((row) => row.join('')), rules, moves, assisted }, at];
}
