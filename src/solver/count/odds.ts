import type { Steps } from '../../engine/steps.js';
import { countingBudget, type Budget } from '../budget.js';
import { MINE, UNKNOWN, type Knowledge } from '../knowledge.js';
import { noLayoutFits, parsePosition } from '../position.js';
import type { Position } from '../types.js';
import { countLayouts, type Count } from './count.js';

const CLUES_PER_STEP = 10_000;

/** The exact odds of a position. */
export interface Odds extends Count {
  knowledge: Knowledge;
}

export function* deduceAll(knowledge: Knowledge): Steps<void> {
  while (!knowledge.deduce(CLUES_PER_STEP)) yield;
}

/** Adds to `knowledge` what the rules prove, and counts the rest. Null if no layout fits. */
export function* analyse(knowledge: Knowledge, budget: Budget): Steps<Odds | null> {
  yield* deduceAll(knowledge);
  if (knowledge.contradicted) return null;
  const count = yield* countLayouts(knowledge.constraints(), knowledge, budget);
  return count && Object.assign(count, { knowledge });
}

/** Looks up any cell's chance of a mine by its index. */
export function riskLookup({ knowledge, groups, freeRisk }: Odds): (index: number) => number {
  const { kinds } = knowledge;
  const byCell = new Map<number, number>();
  for (const { cells, risk } of groups) for (const cell of cells) byCell.set(cell, risk);
  return (index) => {
    if (kinds[index] !== UNKNOWN) return kinds[index] === MINE ? 1 : 0;
    return byCell.get(index) ?? freeRisk;
  };
}

/** Every cell's chance of a mine, row by row, with null for an open cell. */
export function riskList({ knowledge, groups, freeRisk }: Odds): (number | null)[] {
  const { grid, kinds } = knowledge;
  // By kind: unknown, safe, open, mine.
  const byKind = [freeRisk, 0, null, 1];
  const list = new Array<number | null>(grid.cellCount);
  for (let row = 0, at = 0; row < grid.rows; row++) {
    const first = grid.index(row, 0);
    for (let column = 0; column < grid.columns; column++)
      list[at++] = byKind[kinds[first + column]];
  }
  for (let g = 0; g < groups.length; g++) {
    const { cells, risk } = groups[g];
    for (let n = 0; n < cells.length; n++) {
      const { row, column } = grid.cellAt(cells[n]);
      list[row * grid.columns + column] = risk;
    }
  }
  return list;
}

export function* oddsOf(position: Position): Steps<Odds> {
  const { knowledge } = yield* parsePosition(position);
  const odds = yield* analyse(knowledge, countingBudget());
  if (!odds) throw noLayoutFits(position.mines);
  return odds;
}
