// A layout as a grid of text, with or without a `ROWS COLS` line above it.
import { boardFromLines, countOf } from '../engine/board-text.js';
import { quote, SweeperError } from '../engine/error.js';
import type { Line } from '../engine/lines.js';
import { present } from '../engine/values.js';
import { allCells, faultOfFields, isBlank, rowsOf } from './pasted.js';
import { badInput, badLine } from './recorded.js';
import { fillSpaces } from './spaced-grid.js';

const SIZE_LINE = /^[\s,;]*(\d+)[\s,;]+(\d+)[\s,;]*$/;
/** A first row with just two numbers in it has no higher one. */
const HIGHEST_LONE_COUNT = 2;

interface Heading {
  /** Whether the whole text could be a position instead. It takes time to tell. */
  mayBePosition: () => boolean;
}

/** The text shows what a player sees, and not where the mines are. */
export const looksLikePosition = (message: string): SweeperError => badInput(message, 'position');

function positionAt({ number, text, typed = text }: Line, cause: string): SweeperError {
  const advice =
    'so it looks like a position: readPosition reads those, and a board marks its mines';
  return looksLikePosition(`line ${number} is ${quote(typed.trim())}, ${cause}, ${advice}`);
}

/** The mark that stands for a mine, in lower case. */
function mineMarkIn(rows: Line[]): string {
  const cells = allCells(rows).toLowerCase();
  const rowWith = (mark: RegExp): Line => present(rows.find(({ text }) => mark.test(text)));
  if (/[*!]/.test(cells)) return '*';
  // A word has such letters too, and others beside them.
  const seen = rows.find(({ text }) => /[?hfs]/i.test(text) && !/[^\d.#?hfs]/i.test(text));
  if (seen) throw positionAt(seen, 'with hidden or flagged cells');
  const mark = /[#xbm]/.exec(cells)?.[0];
  if (mark === '#' && /\d/.test(cells)) {
    throw positionAt(rowWith(/#/), 'with "#" beside numbers');
  }
  if (mark) return mark;
  if (!/[^01]/.test(cells)) return '1';
  if (/[1-9]/.test(cells) && !/[^.+_w\d]/.test(cells)) {
    throw positionAt(rowWith(/[1-9]/), 'with a count but no mine anywhere');
  }
  return '*';
}

/** People also write x or * for a hidden cell, and the counts then disagree with those "mines". */
function wrongCountIn(rows: Line[], board: string[], mine: string): SweeperError | undefined {
  for (const [row, line] of rows.entries()) {
    for (const { 0: count, index } of line.text.matchAll(/[1-8]/g)) {
      const around = board
        .slice(Math.max(0, row - 1), row + 2)
        .map((text) => text.slice(Math.max(0, index - 1), index + 2));
      const mines = countOf(around, '*!');
      if (mines === Number(count)) continue;
      const fault = `its ${count} touches ${mines} of the cells marked ${quote(mine)}, which are mines`;
      return badLine(line, `${fault}. For a hidden cell, write ?`);
    }
  }
  return undefined;
}

/** A refusal quotes the row as it was typed, and not with its stars. */
function boardOf(rows: Line[], mine: string): string[] {
  let last = rows.at(0);
  function* withStars(): Generator<Line> {
    for (last of rows) {
      yield { ...last, text: last.text.replaceAll(mine, '*').replaceAll(mine.toUpperCase(), '*') };
    }
  }
  try {
    return boardFromLines(withStars(), 'invalid-input');
  } catch (error) {
    if (!last || !(error instanceof SweeperError) || !error.quoted) throw error;
    const typed = quote((last.typed ?? last.text).trim());
    const fault = faultOfFields(last);
    const message = error.message.replace(error.quoted, () => typed);
    throw fault ? badLine(last, fault) : badInput(message, 'board');
  }
}

function boardIn(lines: Line[], { mayBePosition }: Heading): string[] {
  const rows = rowsOf(fillSpaces(lines), (cells) => /[.0]/.test(cells));
  const mine = mineMarkIn(rows);
  const board = boardOf(rows, mine);
  const wrongCount = mine === '1' ? undefined : wrongCountIn(rows, board, mine);
  // In plain board text, a digit's value is ignored.
  if (wrongCount && (mine !== '*' || mayBePosition())) throw wrongCount;
  return board;
}

function sizeIn(line?: Line): [rows: number, columns: number] | null {
  const size = SIZE_LINE.exec(line?.text ?? '');
  return size && [Number(size[1]), Number(size[2])];
}

function boardUnder(sizeLine: Line, lines: Line[], heading: Heading): string[] {
  const [rows, columns] = present(sizeIn(sizeLine));
  const written = lines.filter((line) => !isBlank(line));
  const last = written.at(-1);
  const isClosed = sizeIn(last)?.join() === '0,0' && (columns !== 2 || written.length > rows);
  const grid = isClosed ? lines.slice(0, lines.indexOf(present(last))) : lines;
  const second = written.slice(rows, isClosed ? -1 : undefined).find((line) => sizeIn(line));
  if (second) throw badLine(second, 'it starts a second grid: give one at a time');
  const board = boardIn(grid, heading);
  if (board.length === rows && board[0].length === columns) return board;
  const found = `${board.length} rows and ${board[0].length} columns`;
  throw badLine(sizeLine, `the grid under that size line (rows, then columns) has ${found}`);
}

/** Two small numbers may be cells, where the lines below are written as cells with separators are. */
function mayBeRow(size: number[], below: Line[]): boolean {
  const isAlike = (line: Line): boolean => /[\s,;]/.test(line.text) && !line.text.includes('.');
  return Math.max(...size) <= HIGHEST_LONE_COUNT && below.every(isAlike);
}

export function readGrid(
  lines: Line[],
  heading: Heading = { mayBePosition: () => false },
): string[] {
  const top = lines.findIndex((line) => !isBlank(line));
  const size = sizeIn(lines[top]);
  if (!size) return boardIn(lines, heading);
  const below = lines.slice(top + 1);
  try {
    return boardUnder(lines[top], below, heading);
  } catch (error) {
    if (mayBeRow(size, below)) return boardIn(lines, heading);
    throw error;
  }
}
