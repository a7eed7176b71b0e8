// Chooses a forced guess: by full search in a small endgame, else one that cannot be avoided, else
// by its safety, the 50/50s that it may spare the player, and where its number may lead. The weights
// here and in outcomes.ts are fitted to pairs of expert games that differ in one guess.
import type { Steps } from '../../engine/steps.js';
import { isLimit, type Budget } from '../budget.js';
import { riskLookup, type Odds } from '../count/odds.js';
import { bestEndgameMove } from './endgame.js';
import { fiftyFiftiesOf, isUnavoidable, type FiftyFifty } from './fifty-fifties.js';
import { scoreOf, type Line } from './outcomes.js';

/** The share of games that a likely 50/50 is taken to lose. */
const FIFTY_FIFTY_COST = 0.39;
/** For each neighbour that touches a clue already. It falls to 0 as the layouts run out. */
const NEIGHBOUR_COST = 0.006;
const LOG_LAYOUTS_OF_EXPERT = 240;
const MOST_FREE_CANDIDATES = 12;
const STEPS_PER_WEIGHING = 30;
const LOOKAHEAD_STEPS = 5e7;
/** So many of the best get a second move of look-ahead, if they score this share of the best. */
const MOST_FINALISTS = 4;
const FINALIST_SHARE = 0.98;

interface Candidate {
  cell: number;
  safety: number;
  /** For all that its number does not show. */
  weight: number;
  /** Until it has been looked at, the most that it can be. */
  score: number;
}

const byScore = (a: Candidate, b: Candidate): number => b.score - a.score;

/** The cells beside clues, and the free cells most likely to lead somewhere. */
function shortlist(
  { knowledge: { grid } }: Odds,
  unknown: number[],
  touchesClue: Uint8Array,
): number[] {
  const isFree = new Uint8Array(grid.length);
  for (const cell of unknown) isFree[cell] = 1 - touchesClue[cell];
  // A number says most about the clues, or is a 0 most often, when few free cells blur it.
  const byBlur: number[][] = Array.from({ length: 9 }, () => []);
  for (const cell of unknown) {
    if (!isFree[cell]) continue;
    const equals = byBlur[grid.sumAround(isFree, cell)];
    if (equals.length < MOST_FREE_CANDIDATES) equals.push(cell);
  }
  const free = byBlur.flat().slice(0, MOST_FREE_CANDIDATES);
  return [...free, ...unknown.filter((cell) => touchesClue[cell])];
}

/** The share of games that a 50/50 leaves, once this cell has proved safe. One of its own settles it. */
const leftBy = ({ cells, chance, riskAt }: FiftyFifty, cell: number, safety: number): number =>
  cells.includes(cell) ? 1 : 1 - (FIFTY_FIFTY_COST * chance * (1 - riskAt(cell))) / safety;

/** Those that score at least this `share` of the best, best first. */
function* leadersAmong(candidates: Candidate[], line: Line, share: number): Steps<Candidate[]> {
  const stopAt = line.budget.spent + LOOKAHEAD_STEPS;
  const scored: Candidate[] = [];
  let toBeat = 0;
  for (const candidate of candidates) {
    const { safety, weight } = candidate;
    if (safety * weight <= toBeat || line.budget.spent > stopAt) continue;
    const score = weight * (yield* scoreOf(candidate, line, toBeat / weight));
    toBeat = Math.max(toBeat, score * share);
    scored.push({ ...candidate, score });
  }
  return scored.filter(({ score }) => score > 0 && score >= toBeat).sort(byScore);
}

export function* chooseGuess(odds: Odds, unknown: number[], budget: Budget): Steps<number> {
  const bestOfEndgame = yield* bestEndgameMove(odds, unknown);
  if (bestOfEndgame) return bestOfEndgame;

  const { grid } = odds.knowledge;
  const riskAt = riskLookup(odds);
  const touchesClue = new Uint8Array(grid.length);
  for (const { cells } of odds.groups) for (const cell of cells) touchesClue[cell] = 1;
  const listed = shortlist(odds, unknown, touchesClue);
  const neighbourCost = NEIGHBOUR_COST * Math.min(1, odds.logLayouts / LOG_LAYOUTS_OF_EXPERT);
  let best = listed.reduce((a, b) => (riskAt(b) < riskAt(a) ? b : a));
  try {
    const fiftyFifties = yield* fiftyFiftiesOf(odds, unknown, budget);
    for (const each of fiftyFifties) {
      // Taken early, its number may spare another guess.
      const unavoidable = each.cells.find((cell) => isUnavoidable(each, riskAt(cell)));
      if (unavoidable) return unavoidable;
    }
    const candidates = [];
    for (const cell of listed) {
      if (budget.spend(STEPS_PER_WEIGHING * (1 + fiftyFifties.length))) yield;
      const safety = 1 - riskAt(cell);
      const byNeighbours = 1 - neighbourCost * grid.sumAround(touchesClue, cell);
      const weight = fiftyFifties.reduce(
        (all, each) => all * leftBy(each, cell, safety),
        byNeighbours,
      );
      candidates.push({ cell, safety, weight, score: safety * weight });
    }
    const line = { odds, safeCells: 0, budget };
    const finalists = yield* leadersAmong(candidates.sort(byScore), line, FINALIST_SHARE);
    best = finalists.at(0)?.cell ?? best;
    if (finalists.length < 2) return best;
    const further = { ...line, secondMoves: listed };
    best = (yield* leadersAmong(finalists.slice(0, MOST_FINALISTS), further, 1))[0].cell;
  } catch (error) {
    // The risks are exact already; only the choice among them is cut short.
    if (!isLimit(error)) throw error;
  }
  return best;
}
