import type { Steps } from '../../engine/steps.js';
import { present } from '../../engine/values.js';
import type { Budget } from '../budget.js';
import { MINE, UNKNOWN, type Knowledge } from '../knowledge.js';
import { analyse, riskLookup } from './odds.js';
import { chance } from './weights.js';

const STEPS_PER_COPIED_CELL = 4;

/** 1 if any of the cells is known to be a mine, 0 if all are known to be safe, and else null. */
export function knownRisk({ kinds }: Knowledge, cells: number[]): 0 | 1 | null {
  if (cells.some((cell) => kinds[cell] === MINE)) return 1;
  return cells.every((cell) => kinds[cell] !== UNKNOWN) ? 0 : null;
}

/**
 * The chance that any of the cells is a mine. `riskAt` has each one's own. They depend on each
 * other, so each is counted again, given that those before it are safe.
 */
export function* riskOfOpening(
  knowledge: Knowledge,
  cells: number[],
  riskAt: (cell: number) => number,
  budget: Budget,
): Steps<number> {
  if (cells.some((cell) => riskAt(cell) === 1)) return 1;
  const unsure = cells.filter((cell) => riskAt(cell) > 0);
  if (unsure.length <= 1) return unsure.length === 0 ? 0 : riskAt(unsure[0]);
  const supposed = knowledge.clone();
  budget.spend(STEPS_PER_COPIED_CELL * knowledge.grid.length);
  let lookup = riskAt;
  let [lost, safe] = [0, 1];
  for (const cell of unsure) {
    const risk = lookup(cell);
    if (risk === 1) return 1;
    lost += safe * risk;
    safe *= 1 - risk;
    if (supposed.kinds[cell] !== UNKNOWN || cell === unsure.at(-1)) continue;
    supposed.settle(cell, 0);
    lookup = riskLookup(present(yield* analyse(supposed, budget)));
  }
  return chance(lost, safe);
}
