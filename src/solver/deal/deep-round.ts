import type { Steps } from '../../engine/steps.js';
import { present } from '../../engine/values.js';
import { countingBudget, type Budget } from '../budget.js';
import { countLayouts } from '../count/count.js';
import { riskLookup } from '../count/odds.js';
import { UNKNOWN, type Knowledge } from '../knowledge.js';

export interface Counted {
  /** How many cells the count settled. */
  settled: number;
  riskAt: (index: number) => number;
}

/** Counts the layouts that fit, and settles every cell that is certain in all of them. */
export function* deepRound(
  knowledge: Knowledge,
  budget: Budget = countingBudget(),
): Steps<Counted> {
  const { unknownCells } = knowledge;
  const count = present(yield* countLayouts(knowledge.constraints(), knowledge, budget));
  // Built only if it is asked for, since dealing never does.
  let lookup: Counted['riskAt'] | undefined;
  const { groups, freeCells, freeRisk } = count;
  const riskAt = (index: number): number => {
    lookup ??= riskLookup({ ...count, knowledge });
    return lookup(index);
  };
  for (const { cells, risk } of groups) {
    if (risk % 1 === 0) for (const cell of cells) knowledge.settle(cell, risk);
  }
  if (freeCells > 0 && freeRisk % 1 === 0) {
    for (const cell of knowledge.cellsOf(UNKNOWN))
      if (riskAt(cell) === freeRisk) knowledge.settle(cell, freeRisk);
  }
  return { settled: unknownCells - knowledge.unknownCells, riskAt };
}
