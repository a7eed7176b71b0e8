// Board text, with or without a `ROWS COLS` line and a title above it.
import { boardFromLines } from '../engine/board-text.js';
import { linesOf, type Line } from '../engine/lines.js';
import { present } from '../engine/values.js';
import { badLine } from './recorded.js';

const SIZE_LINE = /^(\d+)\s+(\d+)$/;
const LONGEST_TITLE = 500;
const HEX_BYTES = /^([\da-f]{2}\s*){4,}$/i;

/** A first row with a slip in it must be refused, not dropped, so a title has to look like one. */
function isTitle(text: string, next: string): boolean {
  if (text.length > LONGEST_TITLE || HEX_BYTES.test(text)) return false;
  if (/^(#|\/\/)\s/.test(text)) return true;
  const width = (line: string): number => line.replace(/\s/g, '').length;
  const foreign = text.toLowerCase().match(/[^*.+_!w\d\s/]/gu) ?? [];
  const cells = text.match(/[*.]/g) ?? [];
  if (foreign.length === 0 || foreign.length * 2 < cells.length) return false;
  const hasWords = new Set(foreign).size > (cells.length > 0 ? 2 : 1);
  return hasWords || (cells.length * 2 < width(text) && width(text) !== width(next));
}

/** What lies under the title, if there is one. */
export function belowTitle(text: string): string {
  const lines = linesOf(text);
  let line = lines.next().value;
  while (line) {
    const next = lines.next().value;
    // Blank lines stand in for the title, to keep the line numbers.
    if (!isTitle(line.text, next?.text ?? ''))
      return '\n'.repeat(line.number - 1) + text.slice(line.offset);
    line = next;
  }
  return '';
}

export function hasSizeLine(text: string): boolean {
  const [first] = linesOf(text);
  return SIZE_LINE.test(first.text);
}

export function readGrid(text: string): string[] {
  const lines = linesOf(text);
  if (!hasSizeLine(text)) return boardFromLines(lines, 'invalid-input');
  const sizeLine = present(lines.next().value);
  const [rows, columns] = sizeLine.text.split(/\s+/).map(Number);

  function* gridLines(): Generator<Line> {
    let count = 0;
    let closed = false;
    for (const line of lines) {
      const size = count >= rows && SIZE_LINE.exec(line.text);
      if (size && Number(size[1]) === 0 && Number(size[2]) === 0) closed = true;
      else if (size || closed) throw badLine(line, 'it starts a second grid: give one at a time');
      else if (/^0\s+0$/.test(line.text) && columns !== 2) closed = true;
      else yield line;
      count++;
    }
  }
  const board = boardFromLines(gridLines(), 'invalid-input');
  if (board.length === rows && board[0].length === columns) return board;
  const found = `${board.length} rows and ${board[0].length} columns`;
  throw badLine(sizeLine, `the grid under that size line (rows, then columns) has ${found}`);
}
