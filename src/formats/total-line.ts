// A line that gives the number of mines, as people write it beside a position.
import type { Line } from '../engine/lines.js';

/** JSMinesweeper's first line. */
const MINE_FILE_SIZE = /^(?<columns>\d+)x(?<rows>\d+)x(?<count>\d+)$/;
const TOTAL_LINES = [
  MINE_FILE_SIZE,
  /^(?:total ?)?(?:mines?|cans?|bombs?) ?(?:total|(?<left>left|remaining))? ?(?<count>\d+)$/,
  /^(?:total ?)?(?<count>\d+) ?(?:mines?|cans?|bombs?) ?(?:total|(?<left>left|remaining))?$/,
];
const LONGEST_TOTAL_LINE = 2000;

export interface Total {
  line: Line;
  count: number;
  /** It is the counter's reading, which leaves out the flags. */
  isLeft: boolean;
  size?: { rows: number; columns: number };
}

export function totalIn(line: Line): Total | undefined {
  if (line.text.length > LONGEST_TOTAL_LINE) return undefined;
  const words = line.text
    .toLowerCase()
    .replace(/[\s,;:="]+/g, ' ')
    .replace(/^ ?(# )?|\.? ?$/g, '');
  const found = TOTAL_LINES.map((pattern) => pattern.exec(words)?.groups).find(Boolean);
  if (!found) return undefined;
  const { count, left, rows, columns } = found;
  const size = rows ? { rows: Number(rows), columns: Number(columns) } : undefined;
  return { line, count: Number(count), isLeft: Boolean(left), size };
}
