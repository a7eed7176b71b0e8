import { badValue, quote, SweeperError, type SweeperErrorCode } from './error.js';
import { MAX_GRID_TEXT, MAX_SIDE } from './limits.js';
import { linesOf, type Line } from './lines.js';

/** Reads board text into equal rows of `* . + _ ! w`. */
export function parseBoard(board: unknown): string[] {
  const isRows = Array.isArray(board) && board.every((row) => typeof row === 'string');
  const text = isRows ? board.join('\n') : board;
  if (typeof text === 'string') return boardFromLines(linesOf(text), 'invalid-setting');
  throw badValue('invalid-setting', 'board', board, 'it must be text or a list of rows of text');
}

export function boardFromLines(lines: Iterable<Line>, code: SweeperErrorCode): string[] {
  const rows: string[] = [];
  let starts = 0;
  for (const line of lines) {
    for (const [written] of line.text.matchAll(/[^/]+/g)) {
      // Taking the spaces out of a longer one could fill the memory. It is refused as too wide.
      const row = written.length > MAX_GRID_TEXT ? written : written.replace(/\s+/g, '');
      if (!row) continue;
      starts += countOf([row], '+');
      const fault = faultIn(row, rows, starts);
      if (fault) {
        const name = `board row ${rows.length + 1} (line ${line.number})`;
        throw badValue(code, { subject: 'board', name }, written, fault);
      }
      rows.push(row.toLowerCase().replace(/\d/g, '.'));
    }
  }
  if (rows.length > 0) return rows;
  const message = 'board has no cells, but it needs at least one row of * and .';
  throw new SweeperError(code, message, { subject: 'board' });
}

function faultIn(row: string, earlier: string[], starts: number): string | undefined {
  const stray = /[^*.+_!wW\d\s]/u.exec(row);
  if (stray) return `${quote(stray[0])} is not a cell: use * . + _ ! w or a digit`;
  if (row.length > MAX_SIDE || earlier.length === MAX_SIDE) {
    return `a board has at most ${MAX_SIDE} rows and columns`;
  }
  const width = earlier[0]?.length ?? row.length;
  if (row.length !== width) return `it has ${row.length} cells where the first row has ${width}`;
  if (starts > 1) return 'only one cell can be the start, marked +';
  return undefined;
}

/** How many cells of these rows hold one of `symbols`. */
export function countOf(rows: readonly string[], symbols: string): number {
  let count = 0;
  for (const row of rows) {
    for (const symbol of symbols) {
      for (let at = row.indexOf(symbol); at >= 0; at = row.indexOf(symbol, at + 1)) count++;
    }
  }
  return count;
}
