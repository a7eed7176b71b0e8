// Regions affect each other only through the mine total. Their tallies are multiplied up a
// balanced tree, and the weight of "everything else" is handed back down it to each region.
import type { Steps } from '../engine/steps.js';
import type { Budget } from './budget.js';
import type { Sweep } from './sweep.js';
import { normalise, zeros } from './weights.js';

export type Tree = Sweep | Branch;

interface Branch {
  tally: number[];
  logScale: number;
  halves: [Tree, Tree];
}

function addScaled(sum: number[], at: number, weights: number[], scale: number): void {
  for (let n = 0; n < weights.length; n++) sum[at + n] += scale * weights[n];
}

function dot(weights: number[], others: number[], at: number): number {
  let sum = 0;
  for (let n = 0; n < weights.length; n++) sum += weights[n] * others[at + n];
  return sum;
}

export function* multiply(sweeps: Sweep[], budget: Budget): Steps<Tree> {
  if (sweeps.length === 1) return sweeps[0];
  const left = yield* multiply(sweeps.slice(0, sweeps.length >> 1), budget);
  const right = yield* multiply(sweeps.slice(sweeps.length >> 1), budget);
  const tally = zeros(left.tally.length + right.tally.length - 1);
  for (let n = 0; n < left.tally.length; n++) {
    addScaled(tally, n, right.tally, left.tally[n]);
    if (budget.spend(right.tally.length + 20)) yield;
  }
  const logScale = left.logScale + right.logScale + Math.log(normalise(tally));
  return { tally, logScale, halves: [left, right] };
}

/** Calls `finish` for each region with the weight of the rest of the board. */
export function* distribute(
  tree: Tree,
  outside: number[],
  budget: Budget,
  finish: (sweep: Sweep, outside: number[]) => Steps<void>,
): Steps<void> {
  if (!('halves' in tree)) return yield* finish(tree, outside);
  for (let side = 0; side < 2; side++) {
    const rest = zeros(tree.halves[side].tally.length);
    const { tally } = tree.halves[1 - side];
    for (let n = 0; n < rest.length; n++) {
      rest[n] = dot(tally, outside, n);
      if (budget.spend(tally.length + 20)) yield;
    }
    normalise(rest);
    yield* distribute(tree.halves[side], rest, budget, finish);
  }
}
