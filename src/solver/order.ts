// The order of a sweep decides its cost, which grows exponentially with the number of clues that
// are half-finished at once. A greedy walk keeps that number low; hard regions get several walks.
import type { Steps } from '../engine/steps.js';
import type { Budget } from './budget.js';
import type { Clue, Group } from './regions.js';

/** Roughly the states that a sweep visits in the time that a walk takes for one group. */
const STATES_PER_GROUP = 12;
const MOST_WALKS = 60;
const STEPS_PER_WEIGHING = 25;
/** A half-finished clue multiplies the number of states by about this. */
const GROWTH = Float64Array.from({ length: 64 }, (_, open) => 1.7 ** open);

interface Walk {
  order: Group[];
  cost: number;
}

export function* chooseOrder(region: Group[], budget: Budget): Steps<Group[]> {
  if (region.length <= 4) return region;
  // The last group that the breadth-first search reached is at one end of the region.
  let best = yield* walkFrom(region[region.length - 1], 2, Infinity, budget);
  for (let walks = 1; walks < Math.min(MOST_WALKS, region.length); walks++) {
    if (best.cost < walks * region.length * STATES_PER_GROUP) break;
    // Steps of the golden ratio spread any number of starts evenly.
    const start = region[Math.floor((((walks - 1) * 0.618034) % 1) * region.length)];
    const walk = yield* walkFrom(start, 2 + walks, best.cost, budget);
    if (walk.cost < best.cost) best = walk;
  }
  return best.order;
}

function* walkFrom(start: Group, visit: number, giveUpAt: number, budget: Budget): Steps<Walk> {
  const order: Group[] = [];
  const open: Clue[] = [];
  let cost = 0;
  for (let group: Group | undefined = start; group; group = nextGroup(open, visit)) {
    place(group, open, visit);
    order.push(group);
    cost += GROWTH[Math.min(open.length, GROWTH.length - 1)];
    if (cost >= giveUpAt) break;
    if (budget.spend(open.length * STEPS_PER_WEIGHING)) yield;
  }
  return { order, cost };
}

function place(group: Group, open: Clue[], visit: number): void {
  group.visit = visit;
  for (const clue of group.clues) {
    if (clue.visit !== visit) {
      clue.visit = visit;
      clue.room = clue.groups.length;
      open.push(clue);
    }
    if (--clue.room > 0) continue;
    for (let n = open.indexOf(clue) + 1; n < open.length; n++) open[n - 1] = open[n];
    open.pop();
  }
}

let weighing = 0;

/** A group of the open clue whose completion opens the fewest others. */
function nextGroup(open: Clue[], visit: number): Group | undefined {
  let best: Group | undefined;
  let lowest = Infinity;
  for (const clue of open) {
    // Negative, so that it is never taken for a slot or for an earlier weighing.
    weighing = (weighing - 1) | (-1 << 29);
    let first: Group | undefined;
    let score = clue.room;
    for (const group of clue.groups) {
      if (group.visit === visit) continue;
      first ??= group;
      for (const other of group.clues) {
        if (other.visit === visit || other.slot === weighing) continue;
        other.slot = weighing;
        score += 8;
      }
    }
    if (score < lowest) {
      lowest = score;
      best = first;
    }
  }
  return best;
}
