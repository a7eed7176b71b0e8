// A grid whose only mark is `*` has spaces for its safe cells. Elsewhere spaces mean nothing.
import { LINE_ENDING } from '../engine/lines.js';
import { badLine } from './recorded.js';

const SIZE_LINES = /^\s*\d+\s+\d+\s*$/gm;
const MARK = /[^*\s/]/;

/**
 * `body` is the grid with no title and no padding. Gives it as it is, or else with `.` for each
 * space, taken from the `whole` text, which still has the rows that are all spaces.
 */
export function fillSpaces(whole: string, body: string): string {
  if (MARK.test(body.replace(SIZE_LINES, '')) || !body.includes('*')) return body;
  // eslint-disable-next-line no-control-regex
  const lines = whole.replace(/[\ufeff\0\x1a]/g, '').split(LINE_ENDING);
  const isRow = (line: string): boolean => !MARK.test(line);
  const firstMine = lines.findIndex((line) => isRow(line) && line.includes('*'));
  const top = lines.slice(0, firstMine).findLastIndex((line) => !isRow(line)) + 1;
  if (!lines.slice(top).some((line) => isRow(line) && /\s/.test(line))) return body;
  const { length } = lines[firstMine].split('/')[0];
  const bodyLines = body.split(LINE_ENDING);
  return lines
    .map((text, n) => {
      if (n < top) return bodyLines[n] ?? '';
      if (!isRow(text) || text === '') return text;
      if (text.includes('\t') || text.split('/').some((row) => row.length !== length)) {
        const reason =
          'a grid of * and spaces needs lines of one length: write . for each safe cell';
        throw badLine({ number: n + 1, text, offset: 0 }, reason);
      }
      return text.replace(/\s/g, '.');
    })
    .join('\n');
}
