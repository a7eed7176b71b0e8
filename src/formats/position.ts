// What a player sees of a game, as people and other programs write it.
import { countOf } from '../engine/board-text.js';
import { quote } from '../engine/error.js';
import { MAX_SIDE } from '../engine/limits.js';
import type { Line } from '../engine/lines.js';
import { LEVELS } from '../engine/settings.js';
import { DEFUSED, EMPTY, FLAG, HIDDEN } from '../engine/symbols.js';
import { AS_UTF8, bytesOf, checkSize, decodeText, isBinary, withoutPadding } from './decode.js';
import { allCells, isBlank, isDelimited, pastedLines, rowsOf, TOO_LARGE } from './pasted.js';
import { badInput, badLine } from './recorded.js';
import { belowTitle } from './title.js';
import { totalIn, type Total } from './total-line.js';
import type { GameInput, PastedPosition } from './types.js';

const CELLS = 'use 0 to 8, F for a flag, S for a defused can, and ?, H, # or . for a hidden cell';
const HIDDEN_MARKS = /[?H#]/gi;

const hasHiddenMark = (cells: string): boolean => cells.search(HIDDEN_MARKS) >= 0;

const marksEveryCell = (cells: string): boolean =>
  cells.includes('.') || (cells.includes(EMPTY) && hasHiddenMark(cells));

function viewIn(rows: Line[]): string[] {
  const dot = hasHiddenMark(allCells(rows)) ? EMPTY : HIDDEN;
  const width = rows[0].text.length;
  return rows.map((row, n) => {
    const { text } = row;
    const stray = /[^0-8fs?h#.]/iu.exec(text);
    if (stray) {
      const reason = `${quote(stray[0])} is not a cell of a position: ${CELLS}`;
      throw badLine(row, reason, { row: n, column: stray.index });
    }
    if (n === MAX_SIDE || width > MAX_SIDE) throw badLine(row, TOO_LARGE);
    if (text.length !== width) {
      const lengths = `it has ${text.length} cells where the first row has ${width}`;
      throw badLine(row, `${lengths}. A space is no cell: write 0 for an empty one`);
    }
    return text.toUpperCase().replace(HIDDEN_MARKS, HIDDEN).replaceAll('.', dot);
  });
}

/** No game shows that, since an open 0 opens its neighbours. */
function hasZeroBesideHidden(view: string[]): boolean {
  const columns = Array.from(view[0], (_, column) => view.map((text) => text[column]).join(''));
  return [...view, ...columns].some((line) => /0\?|\?0/.test(line));
}

function viewOf(lines: Line[]): string[] {
  const rows = rowsOf(lines, marksEveryCell);
  if (rows.length === 0) throw badInput(`the input has no row of cells: ${CELLS}`);
  const view = viewIn(rows);
  const readsEmptyAsZero = lines.some(isDelimited) && hasHiddenMark(allCells(rows));
  if (!readsEmptyAsZero || !hasZeroBesideHidden(view)) return view;
  // The empty cells around the grid are a margin, then.
  return viewIn(rowsOf(lines, hasHiddenMark));
}

function minesOf(totals: Total[], view: string[]): number | null {
  const [rows, columns] = [view.length, view[0].length];
  const flags = countOf(view, FLAG + DEFUSED);
  let mines: number | null = null;
  for (const { line, count, isLeft, size } of totals) {
    const total = isLeft ? count + flags : count;
    if (size && (size.rows !== rows || size.columns !== columns)) {
      throw badLine(line, `the rows under it are ${columns} wide and ${rows} high`);
    }
    if (total > rows * columns) throw badLine(line, `there are only ${rows * columns} cells`);
    if (mines !== null && total !== mines) throw badLine(line, `an earlier line says ${mines}`);
    mines = total;
  }
  return mines;
}

function textOf(input: GameInput): string {
  const given = typeof input === 'string' ? input : bytesOf(input);
  checkSize(given.length);
  const text = typeof given === 'string' ? given : decodeText(given);
  if (isBinary(withoutPadding(text))) throw badInput(`the input is binary. ${AS_UTF8}`);
  return text;
}

/** A phone shows expert on its side. */
function minesOfLevel(view: string[]): number | null {
  const [rows, columns] = [view.length, view[0].length].sort((a, b) => a - b);
  const level = Object.values(LEVELS).find(
    (each) => each.rows === rows && each.columns === columns,
  );
  return level?.mines ?? null;
}

/** With `assumeLevel`, a grid that has a level's size and no total gets that level's. */
export function readPosition(
  input: GameInput,
  { assumeLevel = false }: { assumeLevel?: boolean } = {},
): PastedPosition {
  const totals: Total[] = [];
  const lines: Line[] = [];
  for (const line of pastedLines(textOf(input))) {
    const total = totalIn(line);
    if (total) totals.push(total);
    else lines.push(line);
  }
  const body = belowTitle(lines);
  // With no line like a row, the first one's error tells what a row must be.
  const view = viewOf(body.length > 0 ? body : lines.filter((line) => !isBlank(line)));
  return { view, mines: minesOf(totals, view) ?? (assumeLevel ? minesOfLevel(view) : null) };
}
