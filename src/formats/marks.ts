// People write a hidden cell, an empty one and a known mine with the same few marks. The numbers
// tell which is which.
import { quote } from '../engine/error.js';
import type { Line } from '../engine/lines.js';
import { DEFUSED, EMPTY, FLAG, HIDDEN } from '../engine/symbols.js';
import { allCells } from './pasted.js';
import { badInput, badLine } from './recorded.js';

/** What each mark is, unless it is the one for a hidden cell. */
const OTHERWISE: Record<string, string> = { '.': EMPTY, '-': EMPTY, X: FLAG, '*': FLAG, M: FLAG };
const MARK = /[-.X*M]/g;

const WRITE_PLAINLY = 'Write ? for a hidden cell, 0 for an empty one and F for a mine';

/** The first row with a number that cannot be right, if `hidden` marks the hidden cells. */
function rowAtFault(rows: Line[], hidden: string): Line | undefined {
  const fits = (row: number, column: number): boolean => {
    const symbol = rows[row].text[column];
    const count = Number(symbol === hidden ? NaN : (OTHERWISE[symbol] ?? symbol));
    if (Number.isNaN(count)) return true;
    let [mines, room] = [0, 0];
    for (const { text } of rows.slice(Math.max(0, row - 1), row + 2)) {
      for (const near of text.slice(Math.max(0, column - 1), column + 2)) {
        if (near === hidden || near === HIDDEN || near === FLAG) room++;
        else if (near === DEFUSED || OTHERWISE[near] === FLAG) mines++;
      }
    }
    // A game opens all around an empty cell, though someone may type a 0 where it has not.
    const mayTouchHidden = count > 0 || symbol === EMPTY;
    return mines <= count && count <= mines + room && (mayTouchHidden || room === 0);
  };
  return rows.find(({ text }, row) => text.split('').some((_, column) => !fits(row, column)));
}

function hiddenMarkIn(rows: Line[]): string {
  const cells = allCells(rows);
  const among = (marks: string): string[] => marks.split('').filter((mark) => cells.includes(mark));
  const usual = cells.includes(HIDDEN) ? [HIDDEN] : among('.-X');
  if (!/[-X*M]/.test(cells)) return usual.at(0) ?? HIDDEN;
  const likely = usual.length > 0 ? usual : [HIDDEN];
  for (const marks of [likely, among(cells.includes(HIDDEN) ? 'X' : '*M')]) {
    const fitting = marks.filter((mark) => !rowAtFault(rows, mark));
    if (fitting.length === 1) return fitting[0];
    if (fitting.length > 1) {
      throw badInput(
        `the numbers allow ${fitting.map(quote).join(' or ')} for a hidden cell. ${WRITE_PLAINLY}`,
      );
    }
  }
  const marks = among('-X*M').map(quote).join(' and ');
  throw badLine(
    rowAtFault(rows, likely[0]) ?? rows[0],
    `its numbers fit no meaning of ${marks}. ${WRITE_PLAINLY}`,
  );
}

/** View text for rows in upper case, with `?` for each mark that can only be a hidden cell. */
export function withMarksRead(rows: Line[]): string[] {
  const hidden = hiddenMarkIn(rows);
  return rows.map(({ text }) =>
    text.replace(MARK, (mark) => (mark === hidden ? HIDDEN : OTHERWISE[mark])),
  );
}
