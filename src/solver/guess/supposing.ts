// The odds of a position once something more is supposed of it.
import type { Steps } from '../../engine/steps.js';
import type { Budget } from '../budget.js';
import { analyse, type Odds } from '../count/odds.js';
import type { Knowledge } from '../knowledge.js';

export interface Supposed extends Odds {
  /** That the supposition is true. */
  chance: number;
}

/** Null if no layout fits it. */
export function* supposing(
  odds: Odds,
  suppose: (knowledge: Knowledge) => void,
  budget: Budget,
): Steps<Supposed | null> {
  const { density, unknownMines, grid } = odds.knowledge;
  const knowledge = odds.knowledge.clone();
  suppose(knowledge);
  if (budget.spend(4 * grid.length)) yield;
  const next = yield* analyse(knowledge, budget);
  if (!next) return null;
  // With no total, the mines that were found on the way have left the count, with their weight.
  const mineWeight = density === undefined ? 1 : density / (1 - density);
  const chance =
    Math.exp(next.logLayouts - odds.logLayouts) *
    mineWeight ** (unknownMines - knowledge.unknownMines);
  return Object.assign(next, { chance });
}
