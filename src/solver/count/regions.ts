// The graphs of some constraints, and what they tell with no mine total.
import type { Steps } from '../../engine/steps.js';
import type { Budget } from '../budget.js';
import type { Constraint } from '../knowledge.js';
import { Graph } from './graph.js';
import { Grouping } from './groups.js';
import { Ordering } from './order.js';
import { Sweep } from './sweep.js';

/** The objects of a cell, with its share of a group's and a region's, take about this much room. */
const NUMBERS_PER_CELL = 40;

interface Regions {
  grouping: Grouping;
  graphs: Graph[];
}

export interface MineRange {
  fewest: number;
  most: number;
  /** How many cells the constraints cover. */
  cells: number;
}

/** Null if the constraints cannot all be met. */
export function* regionsOf(
  constraints: readonly Constraint[],
  budget: Budget,
): Steps<Regions | null> {
  budget.beginCount();
  const grouping = new Grouping(constraints);
  while (!grouping.advance(budget)) yield;
  budget.keep(NUMBERS_PER_CELL * grouping.cellCount);
  const ordering = new Ordering(grouping.groups);
  while (!ordering.advance(budget)) yield;

  const graphs: Graph[] = [];
  const { sections } = ordering;
  for (let section = sections.pop(); section; section = sections.pop()) {
    const graph = new Graph(section);
    while (!graph.grow(budget)) yield;
    if (!graph.solvable) return null;
    graphs.push(graph);
  }
  return { grouping, graphs };
}

export function* sweepsOf({ graphs }: Regions, budget: Budget): Steps<Sweep[]> {
  const sweeps: Sweep[] = [];
  for (let n = 0; n < graphs.length; n++) {
    const { pauses } = budget;
    sweeps.push(new Sweep(graphs[n], budget));
    if (budget.pauses !== pauses) yield;
  }
  return sweeps;
}

/** How many mines the constraints can hold between them. Null if they cannot all be met. */
export function* mineRangeOf(
  constraints: readonly Constraint[],
  budget: Budget,
): Steps<MineRange | null> {
  const regions = yield* regionsOf(constraints, budget);
  if (!regions) return null;
  const range = { fewest: 0, most: 0, cells: regions.grouping.cellCount };
  for (const { fewest, most } of yield* sweepsOf(regions, budget)) {
    range.fewest += fewest;
    range.most += most;
  }
  return range;
}
