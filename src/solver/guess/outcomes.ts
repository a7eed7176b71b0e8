// Looks at each number that a guess may show, and at how well the game would go on from there.
import type { Steps } from '../../engine/steps.js';
import type { Budget } from '../budget.js';
import type { Odds } from '../count/odds.js';
import { MINE, UNKNOWN, type Knowledge } from '../knowledge.js';
import { supposing } from './supposing.js';

/**
 * What the risk of the safest cell, the second safest and so on takes from the chance to win, as a
 * logarithm. They are fitted to pairs of expert games that differ in one guess.
 */
const RISK_WEIGHTS = [0.82, 0.29, 0.16, 0.1, 0.07, 0.06, 0.04];
/** The numbers that are left are not worth a count once they are this unlikely. */
const NEGLIGIBLE = 0.003;

/** From 0 to 1. One safe cell is little better than a good guess, but several nearly always lead on. */
function prospects({ knowledge, groups, freeRisk, freeCells }: Odds, before: Knowledge): number {
  const settled = before.unknownCells - knowledge.unknownCells;
  // Less the guess itself.
  const safeCells = settled - (before.unknownMines - knowledge.unknownMines) - 1;
  const risks: number[] = [];
  const offer = (risk: number, cells: number): void => {
    if (risk === 1) return;
    for (let n = 0; n < Math.min(cells, RISK_WEIGHTS.length); n++) risks.push(risk);
  };
  offer(0, safeCells);
  offer(freeRisk, freeCells);
  for (const { risk, cells } of groups) offer(risk, cells.length);
  risks.sort((a, b) => a - b);
  return Math.exp(-RISK_WEIGHTS.reduce((sum, weight, n) => sum + weight * (risks.at(n) ?? 0), 0));
}

/** Its safety times its prospects, or less once it cannot pass `toBeat`. 0 if it can tell nothing. */
export function* scoreOf(
  odds: Odds,
  { cell, safety }: { cell: number; safety: number },
  toBeat: number,
  budget: Budget,
): Steps<number> {
  const { grid, kinds } = odds.knowledge;
  const around = grid.offsets.map((offset) => kinds[cell + offset]);
  const known = around.filter((kind) => kind === MINE).length;
  const open = around.filter((kind) => kind === UNKNOWN).length;
  let score = 0;
  let unseen = safety;
  for (let count = known; count <= known + open; count++) {
    const next = yield* supposing(
      odds,
      (knowledge) => {
        knowledge.settle(cell, 0);
        knowledge.addClue(cell, count);
      },
      budget,
    );
    if (!next) continue;
    if (next.chance > safety * (1 - 1e-6)) return 0;
    const worth = prospects(next, odds.knowledge);
    score += next.chance * worth;
    unseen -= next.chance;
    if (score + unseen <= toBeat) break;
    if (unseen < NEGLIGIBLE) return score + unseen * worth;
  }
  return score;
}
