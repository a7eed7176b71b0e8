// Chooses a forced guess: by full search in a small endgame, else an unavoidable 50/50, else by
// the chance of surviving both this move and the next.
import type { Steps } from '../../engine/steps.js';
import { isLimit, type Budget } from '../budget.js';
import { analyse, riskLookup, type Odds } from '../count/odds.js';
import { MINE, UNKNOWN, type Constraint, type Knowledge } from '../knowledge.js';
import { bestEndgameMove } from './endgame.js';

/** Cells less safe than this share of the safest are not looked at. */
const SAFETY_CUTOFF = 0.88;
/** What it is worth that a guess leads to a certain step, beyond surviving. */
const PROGRESS_BONUS = 0.05;
/** The weight of the second safest next move, which stands for having a choice. */
const RUNNER_UP = 0.2;
const MOST_FREE_CANDIDATES = 12;
const LOOKAHEAD_STEPS = 1e8;

export function* chooseGuess(odds: Odds, unknown: number[], budget: Budget): Steps<number> {
  const { knowledge } = odds;
  const unavoidable =
    (yield* bestEndgameMove(odds, unknown)) ?? unavoidableFiftyFifties(knowledge).at(0)?.[0];
  if (unavoidable) return unavoidable;

  const riskAt = riskLookup(odds);
  const candidates = shortlist(odds, unknown, riskAt);
  const stopAt = budget.spent + LOOKAHEAD_STEPS;
  let best = candidates[0];
  let bestScore = 0;
  let cutoff = 0;
  for (const cell of candidates) {
    const safety = 1 - riskAt(cell);
    if (safety < cutoff || safety * (1 + PROGRESS_BONUS) <= bestScore) break;
    if (budget.spent > stopAt) break;
    try {
      const score = yield* lookAhead(odds, { cell, safety }, bestScore, budget);
      if (score > bestScore) [best, bestScore] = [cell, score];
      if (score > 0) cutoff ||= safety * SAFETY_CUTOFF;
    } catch (error) {
      // The risks are exact already; only the choice among them is cut short.
      if (isLimit(error)) break;
      throw error;
    }
  }
  return best;
}

/** The pairs of cells that share a mine, and that no cell still to be opened can tell apart. */
export function unavoidableFiftyFifties(knowledge: Knowledge): number[][] {
  const { grid, kinds } = knowledge;
  const isUnavoidable = ({ need, cells }: Constraint): boolean => {
    if (need !== 1 || cells.length !== 2) return false;
    const [first, second] = cells.map((cell) => grid.block(cell));
    const apart = [...first, ...second].filter((i) => first.includes(i) !== second.includes(i));
    return apart.every((i) => kinds[i] === MINE || cells.includes(i));
  };
  return knowledge
    .constraints()
    .filter(isUnavoidable)
    .map(({ cells }) => cells);
}

/** Safest first: the cells beside clues, and the free cells most likely to lead somewhere. */
function shortlist(odds: Odds, unknown: number[], riskAt: (cell: number) => number): number[] {
  const { grid } = odds.knowledge;
  const touchesClue = new Uint8Array(grid.length);
  const isFree = new Uint8Array(grid.length);
  for (const { cells } of odds.groups) for (const cell of cells) touchesClue[cell] = 1;
  for (const cell of unknown) isFree[cell] = 1 - touchesClue[cell];
  // A number says most about the clues, or is a 0 most often, when few free cells blur it.
  const byBlur: number[][] = Array.from({ length: 9 }, () => []);
  for (const cell of unknown) {
    if (!isFree[cell]) continue;
    const equals = byBlur[grid.sumAround(isFree, cell)];
    if (equals.length < MOST_FREE_CANDIDATES) equals.push(cell);
  }
  const free = byBlur.flat().slice(0, MOST_FREE_CANDIDATES);
  const beside = unknown.filter((cell) => touchesClue[cell]);
  return [...free, ...beside].sort((a, b) => riskAt(a) - riskAt(b));
}

/** The cell's score, or less once it cannot pass `toBeat`; 0 if its number is known already. */
function* lookAhead(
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
  for (let count = known; count <= known + open && unseen > 1e-9; count++) {
    const knowledge = odds.knowledge.clone();
    knowledge.settle(cell, 0);
    knowledge.addClue(cell, count);
    if (budget.spend(4 * grid.length)) yield;
    const next = yield* analyse(knowledge, budget);
    if (!next) continue;
    const likelihood = shareOfLayouts(next, odds);
    if (likelihood > safety * (1 - 1e-6)) return 0;
    score += likelihood * prospects(next, odds.knowledge);
    unseen -= likelihood;
    if (score + unseen * (1 + PROGRESS_BONUS) <= toBeat) break;
  }
  return score;
}

/** With no total, the mines that were found on the way have left the count, with their weight. */
function shareOfLayouts(part: Odds, { knowledge, logLayouts }: Odds): number {
  const { density, unknownMines } = knowledge;
  const mineWeight = density === undefined ? 1 : density / (1 - density);
  return (
    Math.exp(part.logLayouts - logLayouts) *
    mineWeight ** (unknownMines - part.knowledge.unknownMines)
  );
}

/** How safe the move after a guess would be. */
function prospects({ knowledge, groups, freeRisk, freeCells }: Odds, before: Knowledge): number {
  const settled = before.unknownCells - knowledge.unknownCells;
  const foundSafe = settled - (before.unknownMines - knowledge.unknownMines) > 1;
  let [safest, second] = [0, 0];
  const offer = (risk: number, cells: number): void => {
    for (let n = 0; n < Math.min(cells, 2); n++) {
      second = Math.max(second, Math.min(safest, 1 - risk));
      safest = Math.max(safest, 1 - risk);
    }
  };
  offer(freeRisk, freeCells);
  for (const { risk, cells } of groups) offer(risk, cells.length);
  // With no total, `unknownMines` is 0 or less.
  const won = knowledge.unknownCells === Math.max(0, knowledge.unknownMines);
  if (foundSafe || won || safest === 1) return 1 + PROGRESS_BONUS;
  return safest * (1 - RUNNER_UP) + second * RUNNER_UP;
}
