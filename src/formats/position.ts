// What a player sees of a game, as people and other programs write it.
import { countOf } from '../engine/board-text.js';
import { quote } from '../engine/error.js';
import { MAX_SIDE } from '../engine/limits.js';
import type { Line } from '../engine/lines.js';
import { LEVELS } from '../engine/settings.js';
import { DEFUSED, EMPTY, FLAG, HIDDEN } from '../engine/symbols.js';
import { withoutAxes } from './axes.js';
import { AS_UTF8, bytesOf, checkSize, decodeText, isBinary, withoutPadding } from './decode.js';
import { withMarksRead } from './marks.js';
import {
  allCells,
  faultOfFields,
  isBlank,
  isDelimited,
  pastedLines,
  rowsOf,
  TOO_LARGE,
} from './pasted.js';
import { badInput, badLine } from './recorded.js';
import { aboveFooter, belowTitle } from './title.js';
import { SIZE, totalIn, type Total } from './total-line.js';
import type { GameInput, PastedPosition } from './types.js';

const CELLS = 'use 0 to 8, F for a flag, S for a defused can, and ?, H, # or . for a hidden cell';
const HIDDEN_MARKS = /[?H#]/gi;

const hasHiddenMark = (cells: string): boolean => cells.search(HIDDEN_MARKS) >= 0;

const marksEveryCell = (cells: string): boolean =>
  /[-.]/.test(cells) || (cells.includes(EMPTY) && hasHiddenMark(cells));

function viewIn(rows: Line[]): string[] {
  const width = rows[0].text.length;
  const checked = rows.map((row, n) => {
    const { text } = row;
    const stray = /[^-0-8fs?h#.x*m]/iu.exec(text);
    if (stray) {
      const reason =
        faultOfFields(row) ?? `${quote(stray[0])} is not a cell of a position: ${CELLS}`;
      throw badLine(row, reason, { row: n, column: stray.index });
    }
    if (n === MAX_SIDE || width > MAX_SIDE) throw badLine(row, TOO_LARGE);
    if (text.length !== width) {
      const lengths = `it has ${text.length} cells where the first row has ${width}`;
      throw badLine(row, `${lengths}. A space is no cell: write 0 for an empty one`);
    }
    return { ...row, text: text.toUpperCase().replace(HIDDEN_MARKS, HIDDEN) };
  });
  return withMarksRead(checked);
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
  for (const { line, count, isLeft, sides, isOfFile } of totals) {
    const total = isLeft ? count + flags : count;
    if (isOfFile && sides?.join() !== [columns, rows].join()) {
      throw badLine(line, `the rows under it are ${columns} wide and ${rows} high`);
    }
    if (total < 0) throw badLine(line, `there are only ${flags} flags`);
    if (total > rows * columns) throw badLine(line, `there are only ${rows * columns} cells`);
    if (mines !== null && total !== mines) throw badLine(line, `an earlier line says ${mines}`);
    mines = total;
  }
  return mines;
}

/** Otherwise the grid is a part of the board that the line is about. */
function isAboutGrid({ sides, isOfFile }: Total, view: string[]): boolean {
  return !sides || isOfFile === true || isSizeOf(view, sides);
}

const isSizeOf = (view: string[], sides: number[]): boolean =>
  [sides, sides.toReversed()].some(
    ([rows, columns]) => rows === view.length && columns === view[0].length,
  );

/** Any number but the grid's size may be a total, in other words or another language. */
function hasOtherNumber({ text }: Line, view: string[]): boolean {
  const rest = text.replace(SIZE, (size, ...sides: string[]) =>
    isSizeOf(view, sides.slice(0, 2).map(Number)) ? '' : size,
  );
  return /\p{N}/u.test(rest);
}

function textOf(input: GameInput): string {
  const given = typeof input === 'string' ? input : bytesOf(input);
  checkSize(given.length);
  const text = typeof given === 'string' ? given : decodeText(given);
  if (isBinary(withoutPadding(text))) throw badInput(`the input is binary. ${AS_UTF8}`);
  return text;
}

/** A phone shows expert on its side. */
const minesOfLevel = (view: string[]): number | null =>
  Object.values(LEVELS).find(({ rows, columns }) => isSizeOf(view, [rows, columns]))?.mines ?? null;

export function positionInLines(all: Line[]): PastedPosition {
  const totals = all.flatMap((line) => totalIn(line) ?? []);
  const others = new Set(all);
  for (const { line } of totals) others.delete(line);
  const lines = [...others];
  const body = aboveFooter(belowTitle(lines));
  // With no line like a row, the first one's error tells what a row must be.
  const view = viewOf(body.length > 0 ? withoutAxes(body) : lines.filter((line) => !isBlank(line)));
  const mines = minesOf(
    totals.filter((total) => isAboutGrid(total, view)),
    view,
  );
  const rows = new Set(body.length > 0 ? body : lines);
  const unread =
    mines === null && all.find((line) => !rows.has(line) && hasOtherNumber(line, view));
  return unread ? { view, mines, unread: unread.text.trim() } : { view, mines };
}

/** With `assumeLevel`, a grid that has a level's size and nothing like a total gets that level's. */
export function readPosition(
  input: GameInput,
  { assumeLevel = false }: { assumeLevel?: boolean } = {},
): PastedPosition {
  const position = positionInLines(pastedLines(textOf(input)));
  const assumed =
    assumeLevel && position.mines === null && !position.unread ? minesOfLevel(position.view) : null;
  return assumed === null ? position : { ...position, mines: assumed, assumed: true };
}
