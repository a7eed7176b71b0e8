// A grid whose only mark is the mine has spaces for its safe cells. Elsewhere spaces mean nothing.
import { MAX_SIDE } from '../engine/limits.js';
import type { Line } from '../engine/lines.js';
import { isBlank, isDelimited, TOO_LARGE } from './pasted.js';
import { badLine } from './recorded.js';

/** Gives the lines as they are, or else with `.` for each space. */
export function fillSpaces(lines: Line[]): Line[] {
  const written = lines.filter((line) => !isBlank(line));
  const hasOnlyMines = written.every(
    (line) => !/[^*#xbm\s/]/i.test(line.text) && !isDelimited(line),
  );
  if (written.length === 0 || !hasOnlyMines) return lines;
  if (!lines.some(({ text }) => /\s/.test(text))) return lines;
  const { length } = written[0].text.split('/', 1)[0];
  if (length > MAX_SIDE) throw badLine(written[0], TOO_LARGE);
  return lines.map((line) => {
    if (line.text.includes('\t') || line.text.split('/').some((row) => row.length !== length)) {
      const reason =
        'a grid of mines and spaces needs lines of one length: write . for each safe cell';
      throw badLine(line, reason);
    }
    return { ...line, typed: line.text, text: line.text.replace(/\s/g, '.') };
  });
}
