// Counts of layouts overflow any float, so they are kept as weights scaled to a largest of 1. A
// positive weight is never allowed to fall below FLOOR: zero then means "impossible" and nothing
// else, which keeps certainty exact.

const FLOOR = 1e-120;

export interface Tally {
  /** The weight of each number of mines, from the fewest possible up. */
  tally: number[];
  /** The logarithm of what the weights were divided by. */
  logScale: number;
}

/** A sum this far above FLOOR owes nothing measurable to it. */
export const TRUSTED = 1e-90;

/** Scales a stretch of weights so that the largest is 1, and returns what that was. */
export function normalise(weights: number[], from = 0, to = weights.length): number {
  let largest = 0;
  for (let n = from; n < to; n++) if (weights[n] > largest) largest = weights[n];
  const scale = 1 / largest;
  for (let n = from; n < to; n++) {
    if (weights[n] > 0) weights[n] = Math.max(FLOOR, weights[n] * scale);
  }
  return largest;
}

export const fromLog = (log: number): number => Math.max(FLOOR, Math.exp(log));

/** Plain arrays, since a small typed array costs more to allocate than to use. */
export function zeros(length: number): number[] {
  const weights = new Array<number>(length);
  // A fraction makes the engine store unboxed floats from the first, and not convert them later.
  weights[0] = 0.5;
  for (let n = 0; n < length; n++) weights[n] = 0;
  return weights;
}

/** The chance of a mine, from the weights of the two cases: 0 or 1 only if one is impossible. */
export function chance(mine: number, safe: number): number {
  if (mine === 0 || safe === 0) return mine === 0 ? 0 : 1;
  return Math.min(Math.max(mine / (mine + safe), Number.MIN_VALUE), 1 - Number.EPSILON / 2);
}
