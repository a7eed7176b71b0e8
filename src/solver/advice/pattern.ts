// The names that players have for two-clue steps along a straight edge.
import { CLUE, MINE, type Knowledge } from '../knowledge.js';
import type { Pattern } from '../types.js';

/** In the order in which players learn them. */
const PATTERNS: Pattern[] = ['1-1', '1-2', '1-2-1', '1-2-2-1'];

export interface PatternFound {
  pattern: Pattern;
  /** Its clues after the two that prove the step. */
  beyond: number[];
}

export const touchesMine = ({ grid, kinds }: Knowledge, clue: number): boolean =>
  grid.block(clue).some((cell) => kinds[cell] === MINE);

/** `pair` is two clues that prove a step. */
export function patternOf(knowledge: Knowledge, pair: number[]): PatternFound | undefined {
  const { grid, kinds, need } = knowledge;
  const [first, second] = [...pair].sort((a, b) => need[a] - need[b]);
  const along = second - first;
  const isInRow = Math.abs(along) === 1;
  if (!isInRow && Math.abs(along) !== grid.stride) return undefined;
  const across = isInRow ? grid.stride : 1;
  const line = [0, 1, 2, 3].map((n) => first + n * along);
  for (const side of [across, -across]) {
    const needs = line.map((clue) => {
      const cells = kinds[clue] === CLUE ? knowledge.cellsOn(clue) : [];
      const edge = [clue + side - along, clue + side, clue + side + along];
      const isUnsettled = cells.length > need[clue];
      return isUnsettled && cells.every((cell) => edge.includes(cell)) ? need[clue] : 'none';
    });
    const pattern = PATTERNS.filter((name) => needs.join('-').startsWith(name)).at(-1);
    if (pattern) return { pattern, beyond: line.slice(2, pattern.split('-').length) };
  }
  return undefined;
}

/** From 1 to 6: the four patterns, then one behind known mines, then a step with no name. */
export function hardnessOf(knowledge: Knowledge, pair: number[]): number {
  const found = patternOf(knowledge, pair);
  if (!found) return 6;
  const isReduced = pair.some((clue) => touchesMine(knowledge, clue));
  return isReduced ? 5 : 1 + PATTERNS.indexOf(found.pattern);
}
