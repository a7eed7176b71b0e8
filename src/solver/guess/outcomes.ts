// Looks at each number that a guess may show, and at how well the game would go on from there.
import type { Steps } from '../../engine/steps.js';
import type { Budget } from '../budget.js';
import { riskLookup, type Odds } from '../count/odds.js';
import { CLUE, MINE, UNKNOWN } from '../knowledge.js';
import { supposing } from './supposing.js';

/**
 * What the risk of the safest cell, the second safest and so on takes from the chance to win, as a
 * logarithm. One safe cell is little better than a good guess, but several nearly always lead on.
 */
const RISK_WEIGHTS = [0.73, 0.29, 0.16, 0.1, 0.07, 0.06, 0.04];
/** The numbers that are left are not worth a count once they are this unlikely. */
const NEGLIGIBLE = 0.003;
const MOST_SECOND_MOVES = 4;
/** With so many, no second move is looked for. */
const ENOUGH_SAFE_CELLS = 3;
/** How far the best second move is trusted over the risks alone. */
const SECOND_MOVE_SHARE = 0.6;

export interface Line {
  /** After the moves so far. */
  odds: Odds;
  /** How many cells those have proved safe, and not opened. */
  safeCells: number;
  /** The cells to try as a second move, if one is looked for. */
  secondMoves?: number[];
  budget: Budget;
}

/** From 0 to 1. */
function prospects({ odds, safeCells }: Line): number {
  const risks: number[] = [];
  const offer = (risk: number, cells: number): void => {
    if (risk === 1) return;
    for (let n = 0; n < Math.min(cells, RISK_WEIGHTS.length); n++) risks.push(risk);
  };
  offer(0, safeCells);
  offer(odds.freeRisk, odds.freeCells);
  for (const { risk, cells } of odds.groups) offer(risk, cells.length);
  risks.sort((a, b) => a - b);
  return Math.exp(-RISK_WEIGHTS.reduce((sum, weight, n) => sum + weight * (risks.at(n) ?? 0), 0));
}

/** 0 if none of the cells can tell anything. */
function* bestScoreAmong(cells: number[], line: Line): Steps<number> {
  const riskAt = riskLookup(line.odds);
  const hidden = [...new Set(cells)].filter((cell) => line.odds.knowledge.kinds[cell] < CLUE);
  let best = 0;
  for (const cell of hidden.sort((a, b) => riskAt(a) - riskAt(b)).slice(0, MOST_SECOND_MOVES)) {
    const safety = 1 - riskAt(cell);
    if (safety <= best) break;
    best = Math.max(best, yield* scoreOf({ cell, safety }, line, best));
  }
  return best;
}

/** Its safety times its prospects, or less once it cannot pass `toBeat`. 0 if it can tell nothing. */
export function* scoreOf(
  { cell, safety }: { cell: number; safety: number },
  { odds, safeCells, secondMoves, budget }: Line,
  toBeat: number,
): Steps<number> {
  const { grid, kinds, unknownCells, unknownMines } = odds.knowledge;
  const around = grid.offsets.map((offset) => cell + offset);
  const known = around.filter((each) => kinds[each] === MINE).length;
  const open = around.filter((each) => kinds[each] === UNKNOWN).length;
  let score = 0;
  let unseen = safety;
  for (let count = known; count <= known + open; count++) {
    const next = yield* supposing(
      odds,
      (knowledge) => {
        if (kinds[cell] === UNKNOWN) knowledge.settle(cell, 0);
        knowledge.addClue(cell, count);
      },
      budget,
    );
    if (!next) continue;
    if (next.chance > safety * (1 - 1e-6)) return 0;
    const found =
      unknownCells - next.knowledge.unknownCells - (unknownMines - next.knowledge.unknownMines);
    const line = { odds: next, safeCells: safeCells + found - 1, budget };
    let worth = prospects(line);
    if (secondMoves && line.safeCells < ENOUGH_SAFE_CELLS) {
      const second = yield* bestScoreAmong([...secondMoves, ...around], line);
      if (second > 0) worth += SECOND_MOVE_SHARE * (second - worth);
    }
    score += next.chance * worth;
    unseen -= next.chance;
    if (score + unseen <= toBeat) break;
    if (unseen < NEGLIGIBLE) return score + unseen * worth;
  }
  return score;
}
