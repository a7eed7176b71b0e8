// Counts the layouts that meet some constraints and a mine total: group the cells, order the
// groups, build their graphs, sweep forward, balance against the total, sweep back.
//
// Every mine is given a weight, the tilt. All layouts have the same number of mines, so the tilt
// cancels out of every answer; it only moves the likely numbers of mines to where floats are
// accurate. The board's density nearly always serves, and bisection finds one where it does not.
import type { Steps } from '../../engine/steps.js';
import type { Budget } from '../budget.js';
import type { Constraint, Knowledge } from '../knowledge.js';
import { weighFreeCells } from './free-cells.js';
import type { Group } from './groups.js';
import { Join } from './join.js';
import { regionsOf, sweepsOf } from './regions.js';
import type { Sweep } from './sweep.js';
import { chance, TRUSTED, zeros } from './weights.js';

const LARGEST_LOG_TILT = 14;
const MOST_BISECTIONS = 12;

export interface Count {
  sweeps: Sweep[];
  /** Each with its risk. */
  groups: Group[];
  join: Join;
  /** The chance of a mine in a cell that touches no clue. */
  freeRisk: number;
  freeCells: number;
  /** With no total, each layout counts by the odds of its unknown mines. */
  logLayouts: number;
}

type Unknowns = Pick<Knowledge, 'unknownCells' | 'unknownMines' | 'density'>;

/** Null if no layout fits. */
export function* countLayouts(
  constraints: readonly Constraint[],
  { unknownCells: cells, unknownMines: mines, density }: Unknowns,
  budget: Budget,
): Steps<Count | null> {
  if (density === undefined && (mines < 0 || mines > cells)) return null;
  const regions = yield* regionsOf(constraints, budget);
  if (!regions) return null;
  const sweeps = yield* sweepsOf(regions, budget);
  const { groups, cellCount } = regions.grouping;
  const freeCells = cells - cellCount;
  const count = {
    sweeps,
    groups,
    join: new Join(sweeps),
    freeRisk: NaN,
    freeCells,
    logLayouts: NaN,
  };
  if (density !== undefined) yield* weighByDensity(count, density, budget);
  else if (yield* weighAgainstTotal(count, cells, mines, budget))
    while (!count.join.distribute(budget)) yield;
  else return null;
  for (let n = sweeps.length - 1; n >= 0; n--) while (!sweeps[n].backward(budget)) yield;
  return count;
}

/** With no total the tilt is the odds of a mine, and no region depends on another. */
function* weighByDensity(count: Count, density: number, budget: Budget): Steps<void> {
  const { sweeps, freeCells } = count;
  applyTilt(sweeps, Math.log(density / (1 - density)));
  count.freeRisk = density;
  count.logLayouts = -freeCells * Math.log(1 - density);
  for (const sweep of sweeps) {
    while (!sweep.forward(budget)) yield;
    sweep.outside = sweep.tally.map(() => 1);
    count.logLayouts += Math.log(sweep.tally.reduce((a, b) => a + b)) + sweep.logScale;
  }
}

/**
 * Sweeps forward and joins the regions, with other tilts until the floats can be trusted. Returns
 * whether any layout has that total.
 */
function* weighAgainstTotal(
  count: Count,
  cells: number,
  mines: number,
  budget: Budget,
): Steps<boolean> {
  const { sweeps } = count;
  let logTilt = Math.log((mines + 1) / (cells - mines + 1));
  let lowest = -LARGEST_LOG_TILT;
  let highest = LARGEST_LOG_TILT;
  for (let bisections = 0; bisections <= MOST_BISECTIONS; bisections++) {
    applyTilt(sweeps, logTilt);
    for (let n = 0; n < sweeps.length; n++) while (!sweeps[n].forward(budget)) yield;
    const { join } = count;
    while (!join.multiply(budget)) yield;
    const total = addFreeCells(count, mines, logTilt);
    if (total === 0) return false;
    if (total >= TRUSTED) return true;
    if (peakOf(join.root.tally) > peakOf(join.root.outside)) highest = logTilt;
    else lowest = logTilt;
    logTilt = (lowest + highest) / 2;
    count.join = new Join(sweeps);
  }
  return budget.giveUp();
}

function applyTilt(sweeps: Sweep[], logTilt: number): void {
  const powers = zeros(9);
  for (let power = 0; power < 9; power++) powers[power] = Math.exp(power * logTilt);
  for (let n = 0; n < sweeps.length; n++) sweeps[n].reset(powers);
}

/** Puts the mines that the regions leave over in the free cells. Returns the weight of all layouts. */
function addFreeCells(count: Count, mines: number, logTilt: number): number {
  const { sweeps, freeCells } = count;
  const { root } = count.join;
  const { tally } = root;
  let spare = mines;
  for (let n = 0; n < sweeps.length; n++) spare -= sweeps[n].fewest;
  const free = weighFreeCells(freeCells, spare, tally.length, logTilt);
  let total = 0;
  let mineWeight = 0;
  let safeWeight = 0;
  for (let n = 0; n < tally.length; n++) {
    const weight = tally[n] * free.tally[n];
    total += weight;
    mineWeight += weight * (spare - n);
    safeWeight += weight * (freeCells - spare + n);
  }
  root.outside = free.tally;
  count.freeRisk = chance(mineWeight, safeWeight);
  count.logLayouts = Math.log(total) + root.logScale + free.logScale - mines * logTilt;
  return total;
}

const peakOf = (weights: number[]): number =>
  weights.reduce((peak, weight, n) => (weight > weights[peak] ? n : peak), 0);
