// From pasted text to rows with one character a cell. Boards and positions share this.
import { quote } from '../engine/error.js';
import { MAX_GRID_TEXT, MAX_SIDE } from '../engine/limits.js';
import { untrimmedLinesOf, type Line } from '../engine/lines.js';
import { badInput, badLine } from './recorded.js';

/** Above the longest hex MBF, at one byte a line. */
const MOST_LINES = 200_000;
/** A row may start and end with a delimiter. */
const MOST_FIELDS = MAX_SIDE + 2;

const DELIMITER = /[\t,;]/;
const CODE_FENCE = /^\s*((```|~~~)\w*|\[\/?(code|pre)\])\s*$/i;
/** A byte-order mark, and the padding and DOS end-of-file mark that old programs leave. */
// eslint-disable-next-line no-control-regex
const UNSEEN = /[\ufeff\0\x1a]/g;

export const TOO_LARGE = `a board has at most ${MAX_SIDE} rows and columns`;

export const isBlank = ({ text }: Line): boolean => !/\S/.test(text);

/** They are not trimmed, since tabs and spaces can stand for cells. */
export function pastedLines(text: string): Line[] {
  if (text.length > MAX_GRID_TEXT) {
    throw badInput(`the text has over ${MAX_GRID_TEXT} characters, but ${TOO_LARGE}`);
  }
  const lines: Line[] = [];
  for (const line of untrimmedLinesOf(text.replace(UNSEEN, ''))) {
    if (lines.length === MOST_LINES) throw badLine(line, TOO_LARGE);
    if (!CODE_FENCE.test(line.text)) lines.push(line);
  }
  return lines;
}

const unquoted = (field: string): string => field.trim().replace(/^"(.*)"$/, '$1');

export const fieldsOf = (row: string): string[] =>
  row.split(DELIMITER, MOST_FIELDS + 1).map(unquoted);

/** Null unless tabs, commas or semicolons divide the row into single cells. */
function delimitedCells(row: string): string[] | null {
  const fields = fieldsOf(row);
  const areCells = fields.every((field) => field.length <= 1);
  return areCells && fields.length > 1 && fields.length <= MOST_FIELDS ? fields : null;
}

export const isDelimited = ({ text }: Line): boolean =>
  delimitedCells(text.split('/', 1)[0]) !== null;

/** One character a cell, with a space for an empty one. */
export function cellsIn(row: string): string {
  const fields = delimitedCells(row);
  return fields ? fields.map((field) => field || ' ').join('') : unquoted(row).replace(/\s+/g, '');
}

function splitRows(lines: Line[]): Line[] {
  const rows: Line[] = [];
  let written = 0;
  for (const line of lines) {
    for (const [row] of line.text.matchAll(/[^/]+/g)) {
      const text = cellsIn(row);
      if (/\S/.test(text)) written++;
      const isTooLarge = written > MAX_SIDE || text.length > MAX_SIDE + 2;
      if (isTooLarge || rows.length === MOST_LINES) throw badLine(line, TOO_LARGE);
      if (text) rows.push({ text, number: line.number, typed: line.typed ?? row });
    }
  }
  return rows;
}

/**
 * An empty cell becomes a dot. But where the text has a mark for every kind of cell, as
 * `marksEveryCell` tells, empty cells all around the grid are only an indent or a margin.
 */
export function rowsOf(lines: Line[], marksEveryCell: (cells: string) => boolean): Line[] {
  const rows = splitRows(lines);
  const trimmed = rows.flatMap((row) => (isBlank(row) ? [] : { ...row, text: row.text.trim() }));
  if (!lines.some((line) => !isBlank(line) && isDelimited(line))) return trimmed;
  const cells = allCells(trimmed);
  const isSolid =
    !cells.includes(' ') && new Set(trimmed.map(({ text }) => text.length)).size === 1;
  if (isSolid && marksEveryCell(cells)) return trimmed;
  return rows.map((row) => ({ ...row, text: row.text.replaceAll(' ', '.') }));
}

export const allCells = (rows: Line[]): string => rows.map(({ text }) => text).join('');

/** Why a row with delimiters is no row of cells, if one of its fields is too long. */
export function faultOfFields({ text, typed = text }: Line): string | undefined {
  const fields = fieldsOf(typed);
  const long = fields.find((field) => field.length > 1);
  // Two long ones are more likely rows, with a comma between them.
  const areCells = fields.length > 2 || fields.some((field) => field.length === 1);
  return long && areCells ? `${quote(long)} is not a cell: each is one character` : undefined;
}
