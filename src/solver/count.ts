// Counts the layouts that meet some constraints and a mine total.
//
// Every mine is given a weight, the tilt. All layouts have the same number of mines, so the tilt
// cancels out of every answer; it only moves the likely numbers of mines to where floats are
// accurate. The board's density nearly always serves, and bisection finds one where it does not.
import type { Steps } from '../engine/steps.js';
import type { Budget } from './budget.js';
import { buildGraph } from './graph.js';
import { distribute, multiply, type Tree } from './join.js';
import type { Constraint } from './knowledge.js';
import { splitRegions, type Group } from './regions.js';
import { Sweep } from './sweep.js';
import { chance, fromLog, TRUSTED, zeros } from './weights.js';

const LARGEST_LOG_TILT = 14;
const MOST_BISECTIONS = 12;

export interface Count {
  sweeps: Sweep[];
  tree: Tree | null;
  /** The weight of the cells that touch no clue, for each entry of the tree's tally. */
  outside: number[];
  /** The chance of a mine in a cell that touches no clue. */
  freeRisk: number;
  freeCells: number;
  logLayouts: number;
}

function logFactorial(n: number): number {
  if (n >= 16) return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n);
  let product = 1;
  for (; n > 1; n--) product *= n;
  return Math.log(product);
}

/** Weighs `mines`, `mines - 1` and so on, `length` in all, spread over `cells` free cells. */
function weighFreeCells(
  cells: number,
  mines: number,
  length: number,
  logTilt: number,
): { weights: number[]; logScale: number } {
  const weights = zeros(length);
  const first = Math.max(0, mines - cells);
  const last = Math.min(length - 1, mines);
  let largest = 0;
  for (let n = first + 1; n <= last; n++) {
    const held = mines - n;
    weights[n] = weights[n - 1] + Math.log((held + 1) / (cells - held)) - logTilt;
    largest = Math.max(largest, weights[n]);
  }
  for (let n = first; n <= last; n++) weights[n] = fromLog(weights[n] - largest);
  const most = mines - first;
  const logWays = logFactorial(cells) - logFactorial(most) - logFactorial(cells - most);
  return { weights, logScale: logWays + most * logTilt + largest };
}

const peakOf = (weights: number[]): number =>
  weights.reduce((peak, weight, n) => (weight > weights[peak] ? n : peak), 0);

/** `cells` and `mines` are those still unknown. Null if no layout fits. */
export function* countLayouts(
  constraints: readonly Constraint[],
  cells: number,
  mines: number,
  budget: Budget,
): Steps<Count | null> {
  if (mines < 0 || mines > cells) return null;
  const sweeps: Sweep[] = [];
  let freeCells = cells;
  let spareMines = mines;
  for (const region of yield* splitRegions(constraints, budget)) {
    const graph = yield* buildGraph(region, budget);
    if (!graph) return null;
    const sweep = new Sweep(graph, budget);
    sweeps.push(sweep);
    spareMines -= sweep.fewest;
    for (const group of region) freeCells -= group.cells.length;
  }

  let logTilt = Math.log((mines + 1) / (cells - mines + 1));
  let [lowest, highest] = [-LARGEST_LOG_TILT, LARGEST_LOG_TILT];
  for (let tries = 0; tries < MOST_BISECTIONS; tries++) {
    const tilts = zeros(9).map((_, power) => Math.exp(power * logTilt));
    for (const sweep of sweeps) yield* sweep.forward(tilts, budget);
    const tree = sweeps.length > 0 ? yield* multiply(sweeps, budget) : null;
    const tally = tree?.tally ?? [1];
    const { weights, logScale } = weighFreeCells(freeCells, spareMines, tally.length, logTilt);
    let total = 0;
    let mineWeight = 0;
    let safeWeight = 0;
    for (let n = 0; n < tally.length; n++) {
      const weight = tally[n] * weights[n];
      total += weight;
      mineWeight += weight * (spareMines - n);
      safeWeight += weight * (freeCells - spareMines + n);
    }
    if (total === 0) return null;
    if (total > TRUSTED) {
      const logLayouts = Math.log(total) + logScale + (tree?.logScale ?? 0) - mines * logTilt;
      const freeRisk = chance(mineWeight, safeWeight);
      return { sweeps, tree, outside: weights, freeRisk, freeCells, logLayouts };
    }
    if (peakOf(tally) > peakOf(weights)) highest = logTilt;
    else lowest = logTilt;
    logTilt = (lowest + highest) / 2;
  }
  return budget.refuse();
}

/** The chance of a mine in each cell of each group. */
export function* groupRisks({ tree, outside }: Count, budget: Budget): Steps<Map<Group, number>> {
  const risks = new Map<Group, number>();
  if (tree) {
    yield* distribute(tree, outside, budget, (sweep, rest) => sweep.backward(rest, risks, budget));
  }
  return risks;
}
