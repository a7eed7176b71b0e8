// Tells the lines above a grid from its rows. A first row with a slip in it must be refused, not
// dropped, so a title has to look like one.
import type { Line } from '../engine/lines.js';
import { cellsIn, fieldsOf, isBlank } from './pasted.js';

const LONGEST_TITLE = 500;
const HEX_BYTES = /^([\da-f]{2}\s*){4,}$/i;
const ONLY_CELLS = /^[-*.+_!w#xbm?hfs\d\s/]*$/i;

/** What is sure to be a cell, and what cannot be one. Digits are common in both rows and titles. */
interface Spelling {
  cell: RegExp;
  foreign: RegExp;
}

const WITH_STARS: Spelling = { cell: /[*.]/g, foreign: /[^*.+_!w\d\s/]/gu };
const WITHOUT_STARS: Spelling = { cell: /[*.?#]/g, foreign: /[^*.+_!w#xbm?hfs\d\s/]/gu };

const cellsOfLine = (line: string): string => line.split('/', LONGEST_TITLE).map(cellsIn).join('/');

/** A spreadsheet's row in which most fields are cells, though one holds a word such as "n/a". */
function isSpoiltRow(line: string): boolean {
  const fields = fieldsOf(line);
  const cells = fields.filter((field) => field.length === 1 && ONLY_CELLS.test(field));
  return cells.length * 2 > fields.length && cells.length < fields.length;
}

const isNeverTitle = (line: string): boolean =>
  line.trim().length > LONGEST_TITLE || HEX_BYTES.test(line.trim()) || isSpoiltRow(line);

function isTitle(line: string, next: string, spelling: Spelling): boolean {
  const text = line.trim();
  if (isNeverTitle(line)) return false;
  if (/^\/\/\s/.test(text)) return true;
  const row = cellsOfLine(line).toLowerCase();
  const isAsWide = row.length === cellsOfLine(next).length;
  if (ONLY_CELLS.test(row)) {
    if (isAsWide) return false;
  } else if (/^#\s/.test(text) && !isAsWide) {
    return true;
  }
  const foreign = row.match(spelling.foreign) ?? [];
  const cells = row.match(spelling.cell) ?? [];
  if (foreign.length === 0 || foreign.length * 2 < cells.length) return false;
  const hasWords = new Set(foreign).size > (cells.length > 0 ? 2 : 1);
  return hasWords || (cells.length * 2 < row.length && !isAsWide);
}

/** The lines under the title, if there is one. Empty where every line is like a title. */
export function belowTitle(lines: Line[]): Line[] {
  const written = lines.filter((line) => !isBlank(line));
  const lastStar = written.findLastIndex(({ text }) => /[*!]/.test(text));
  const firstRow = written.findIndex(({ text }, n) => {
    const spelling = n <= lastStar ? WITH_STARS : WITHOUT_STARS;
    return !isTitle(text, written.at(n + 1)?.text ?? '', spelling);
  });
  if (firstRow < 0) return [];
  return firstRow === 0 ? lines : lines.slice(lines.indexOf(written[firstRow - 1]) + 1);
}

/** The lines above any that follow the grid. Those must have words, or a last row that was cut short would go. */
export function aboveFooter(lines: Line[]): Line[] {
  const { length } = belowTitle(lines.toReversed());
  const hasWords = lines
    .slice(length)
    .every((line) => isBlank(line) || /\p{L}{2}/u.test(line.text));
  return hasWords ? lines.slice(0, length) : lines;
}
