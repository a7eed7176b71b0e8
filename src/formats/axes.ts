// Takes away the row and column numbers that people write along a grid. No clues count up to 3
// along an edge, since a corner beside an open cell touches two hidden ones at most.
import type { Line } from '../engine/lines.js';
import { isBlank } from './pasted.js';

const ROW_NUMBER = /^\s*"?(\d+)"?(?: *[:|)]|\. |[\t,; ])/;
const LEAST_ROWS = 3;

/** From 0 or 1 upwards, or down to there. */
function isCounting(numbers: number[]): boolean {
  const rising = numbers[0] > numbers[1] ? numbers.toReversed() : numbers;
  return rising[0] <= 1 && rising.every((number, n) => number === rising[0] + n);
}

function isHeader({ text }: Line): boolean {
  if (/[^\d\s,;|"]/.test(text)) return false;
  const fields = text.match(/\d+/g) ?? [];
  const digits = fields.join('');
  // One digit for each column starts again after 9.
  const isCyclic = '0123456789'
    .repeat(digits.length / 10 + 2)
    .startsWith(digits, digits.startsWith('1') ? 1 : 0);
  const isSpaced = fields.length > LEAST_ROWS && isCounting(fields.map(Number));
  return isSpaced || (digits.length > LEAST_ROWS && isCyclic);
}

export function withoutAxes(lines: Line[]): Line[] {
  const written = lines.filter((line) => !isBlank(line));
  const headers =
    written.length > 1 ? [written[0], written[written.length - 1]].filter(isHeader) : [];
  const rows = lines.filter((line) => !headers.includes(line));
  const numbers = written
    .filter((line) => !headers.includes(line))
    .map(({ text }) => Number(ROW_NUMBER.exec(text)?.[1]));
  const isNumbered = isCounting(numbers) && (headers.length > 0 || numbers.includes(LEAST_ROWS));
  if (!isNumbered) return rows;
  return rows.map((line) => ({
    ...line,
    typed: line.text,
    text: line.text.replace(ROW_NUMBER, ''),
  }));
}
