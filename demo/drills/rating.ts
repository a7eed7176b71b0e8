// An Elo rating of the player against the kinds of drill, which picks the next one.
import { ALL_KINDS, KINDS, type Kind } from './kinds.js';

export const FIRST_RATING = 900;
/** A player solves three in four of the drills that are rated this much below them. */
const EASIER_BY = 200;
/** How far from that a drill's rating strays as a rule, for variety. */
const SPREAD = 130;

const chanceAgainst = (rating: number, kind: Kind): number =>
  1 / (1 + 10 ** ((KINDS[kind].rating - rating) / 400));

/** It moves quickly over the first drills, to find the player's level. */
export function ratingAfter(
  rating: number,
  { kind, solved, played }: { kind: Kind; solved: boolean; played: number },
): number {
  const step = Math.max(24, 120 - 3 * played);
  const change = Math.round(step * (Number(solved) - chanceAgainst(rating, kind)));
  // Every answer moves it by a point at least.
  const moved = solved ? Math.max(1, change) : Math.min(-1, change);
  return Math.max(0, rating + moved);
}

/** `random` is from 0 up to 1. */
export function kindFor(rating: number, random: number): Kind {
  const ratings = ALL_KINDS.map((kind) => KINDS[kind].rating);
  const aim = Math.max(ratings[0], Math.min(ratings[ratings.length - 1], rating - EASIER_BY));
  const weights = ratings.map((each) => Math.exp(-(((each - aim) / SPREAD) ** 2) / 2));
  let left = random * weights.reduce((sum, weight) => sum + weight);
  const chosen = weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
  return ALL_KINDS.at(chosen) ?? ALL_KINDS[0];
}
