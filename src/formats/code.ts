// Share codes, whose layout encode.ts describes. Every released version must stay readable here.
import { BASE64_URL, unpackLayout } from '../engine/bits.js';
import { badValue } from '../engine/error.js';
import type { Game } from '../engine/game.js';
import { MAX_SIDE, MAX_TIME_MS } from '../engine/limits.js';
import { checkMoveCount, unpackMoves } from '../engine/moves.js';
import { RULES } from '../engine/settings.js';
import { present, wholeNumber } from '../engine/values.js';
import { CHECK_LENGTH, checkDigits, encodeGame, MARKS } from './encode.js';
import { badInput, writable } from './recorded.js';
import type { RecordedGame } from './types.js';

const VERSIONS = ['1', '2'];
/** Anywhere in a text or a link. Mail may have wrapped it over several lines. */
const START = /(?<![\w-])ss(\d+)-(?=(?:[\s>=]*[\w-]){4})/;
/** Line breaks, the marks that quote a line, and the `=` that ends a line of encoded mail. */
const WRAPPING = /=(?=\r?\n)|[\s>]/g;

export const writeCode = (game: Game): string => encodeGame(writable(game));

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
