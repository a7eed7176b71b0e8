// A line that gives the number of mines, as people write it beside a position.
import type { Line } from '../engine/lines.js';

/** JSMinesweeper's first line. */
const MINE_FILE_SIZE = /^(\d+)x(\d+)x(\d+)$/;
export const SIZE = /(\d+) ?(?:[x×]|by) ?(\d+)/i;
const COUNT = /(?:\B[-−])?(?:\d{1,3}(?:,\d{3})+\b|\d+)/g;
const NOUN = /^(mine|can|bomb)s?$/;
const LEFT = /^(left|remain(s|ing)?|counter)$/;
/** With any other word, as in "3 mines found", the number may be something else. */
const PLAIN_WORD =
  /^(total|number|no|count|of|the|there|are|is|it|this|has|with|in|on|all|an?|board|grid|game|beginner|intermediate|expert|custom|easy|medium|hard)$/;
const LONGEST_TOTAL_LINE = 2000;

export interface Total {
  line: Line;
  count: number;
  /** It is the counter's reading, which leaves out the flags. */
  isLeft: boolean;
  /** The two sides that the line names. People write them in either order. */
  sides?: number[];
  /** The sides are a file's: the columns, then the rows. */
  isOfFile?: boolean;
}

export function totalIn(line: Line): Total | undefined {
  if (line.text.length > LONGEST_TOTAL_LINE) return undefined;
  const text = line.text.toLowerCase();
  const ofFile = MINE_FILE_SIZE.exec(text.replace(/[\s,;"]/g, ''))
    ?.slice(1)
    .map(Number);
  if (ofFile)
    return { line, count: ofFile[2], isLeft: false, sides: ofFile.slice(0, 2), isOfFile: true };
  const rest = text.replace(SIZE, ' ');
  const counts = rest.match(COUNT) ?? [];
  const words: string[] = rest.match(/\p{L}+/gu) ?? [];
  const isTotal =
    counts.length === 1 &&
    !/\d ?[%+]/.test(rest) &&
    words.some((word) => NOUN.test(word)) &&
    words.every((word) => [NOUN, LEFT, PLAIN_WORD].some((kind) => kind.test(word)));
  if (!isTotal) return undefined;
  const count = Number(counts[0].replaceAll(',', '').replace('−', '-'));
  const isLeft = count < 0 || words.some((word) => LEFT.test(word));
  return { line, count, isLeft, sides: SIZE.exec(text)?.slice(1).map(Number) };
}
