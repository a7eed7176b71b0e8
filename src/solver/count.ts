// Counts the layouts that meet some constraints and a mine total: group the cells, order the
// groups, build their graphs, sweep forward, balance against the total, sweep back.
//
// Every mine is given a weight, the tilt. All layouts have the same number of mines, so the tilt
// cancels out of every answer; it only moves the likely numbers of mines to where floats are
// accurate. The board's density nearly always serves, and bisection finds one where it does not.
import type { Steps } from '../engine/steps.js';
import type { Budget } from './budget.js';
import { weighFreeCells } from './free-cells.js';
import { Graph } from './graph.js';
import { Grouping, type Group } from './groups.js';
import { Join } from './join.js';
import type { Constraint } from './knowledge.js';
import { Ordering } from './order.js';
import { Sweep } from './sweep.js';
import { chance, TRUSTED, zeros } from './weights.js';

const LARGEST_LOG_TILT = 14;
const MOST_BISECTIONS = 12;

export interface Count {
  sweeps: Sweep[];
  /** Each with its risk. */
  groups: Group[];
  /** The chance of a mine in a cell that touches no clue. */
  freeRisk: number;
  freeCells: number;
  logLayouts: number;
}

/** A count under way. */
interface Job extends Count {
  budget: Budget;
  grouping: Grouping;
  ordering: Ordering | null;
  graph: Graph | null;
  join: Join | null;
  /** The sweep that the stage under way has reached. */
  at: number;
  /** Null to ask only whether the constraints can be met. */
  mines: number | null;
  /** The fewest mines that the regions can hold. */
  fewest: number;
  logTilt: number;
  lowestTilt: number;
  highestTilt: number;
  bisections: number;
  fits: boolean;
}

/** Does a bounded piece of work, and returns the stage to run next: itself, another, or none. */
type Stage = (job: Job) => Stage | null;

const group: Stage = (job) => {
  if (!job.grouping.advance(job.budget)) return group;
  job.groups = job.grouping.groups;
  job.freeCells -= job.grouping.cellCount;
  job.ordering = new Ordering(job.groups);
  return order;
};

const order: Stage = (job) => (job.ordering!.advance(job.budget) ? nextGraph : order);

const nextGraph: Stage = (job) => {
  const section = job.ordering!.sections.pop();
  if (!section) return job.mines === null ? succeed : tilt;
  job.graph = new Graph(section);
  return grow;
};

const grow: Stage = (job) => {
  if (!job.graph!.grow(job.budget)) return grow;
  if (!job.graph!.solvable) return null;
  return job.mines === null ? nextGraph : prune;
};

const prune: Stage = (job) => {
  const sweep = new Sweep(job.graph!, job.budget);
  job.sweeps.push(sweep);
  job.fewest += sweep.fewest;
  return nextGraph;
};

const tilt: Stage = (job) => {
  const powers = zeros(9);
  for (let power = 0; power < 9; power++) powers[power] = Math.exp(power * job.logTilt);
  for (let n = 0; n < job.sweeps.length; n++) job.sweeps[n].reset(powers);
  job.at = 0;
  return forward;
};

const forward: Stage = (job) => {
  if (job.at < job.sweeps.length) {
    if (job.sweeps[job.at].forward(job.budget)) job.at++;
    return forward;
  }
  job.join = new Join(job.sweeps);
  return multiply;
};

const multiply: Stage = (job) => (job.join!.multiply(job.budget) ? balance : multiply);

const balance: Stage = (job) => {
  const { root } = job.join!;
  const { tally } = root;
  const spare = job.mines! - job.fewest;
  const free = weighFreeCells(job.freeCells, spare, tally.length, job.logTilt);
  let total = 0;
  let mineWeight = 0;
  let safeWeight = 0;
  for (let n = 0; n < tally.length; n++) {
    const weight = tally[n] * free.tally[n];
    total += weight;
    mineWeight += weight * (spare - n);
    safeWeight += weight * (job.freeCells - spare + n);
  }
  root.outside = free.tally;
  job.freeRisk = chance(mineWeight, safeWeight);
  job.logLayouts = Math.log(total) + root.logScale + free.logScale - job.mines! * job.logTilt;
  return total === 0 ? null : total < TRUSTED ? retilt : distribute;
};

const retilt: Stage = (job) => {
  if (++job.bisections > MOST_BISECTIONS) job.budget.refuse();
  const { tally, outside } = job.join!.root;
  const peakOf = (weights: number[]): number =>
    weights.reduce((peak, weight, n) => (weight > weights[peak] ? n : peak), 0);
  if (peakOf(tally) > peakOf(outside)) job.highestTilt = job.logTilt;
  else job.lowestTilt = job.logTilt;
  job.logTilt = (job.lowestTilt + job.highestTilt) / 2;
  return tilt;
};

const distribute: Stage = (job) => (job.join!.distribute(job.budget) ? backward : distribute);

const backward: Stage = (job) => {
  if (job.at === 0) return succeed;
  if (job.sweeps[job.at - 1].backward(job.budget)) job.at--;
  return backward;
};

const succeed: Stage = (job) => {
  job.fits = true;
  return null;
};

/**
 * `cells` and `mines` are those still unknown. Null if no layout fits. With `mines` null, the
 * total is left out and only that answer has a meaning.
 */
export function* countLayouts(
  constraints: readonly Constraint[],
  cells: number,
  mines: number | null,
  budget: Budget,
): Steps<Count | null> {
  if (mines !== null && (mines < 0 || mines > cells)) return null;
  const job: Job = {
    sweeps: [],
    groups: [],
    freeRisk: NaN,
    freeCells: cells,
    logLayouts: NaN,
    budget,
    grouping: new Grouping(constraints),
    ordering: null,
    graph: null,
    join: null,
    at: 0,
    mines,
    fewest: 0,
    logTilt: Math.log(((mines ?? 0) + 1) / (cells - (mines ?? 0) + 1)),
    lowestTilt: -LARGEST_LOG_TILT,
    highestTilt: LARGEST_LOG_TILT,
    bisections: 0,
    fits: false,
  };
  for (let stage: Stage | null = group, pauses = budget.pauses; stage; stage = stage(job)) {
    if (pauses === budget.pauses) continue;
    pauses = budget.pauses;
    yield;
  }
  return job.fits ? job : null;
}
