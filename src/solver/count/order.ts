// The order of a sweep decides its cost, which grows exponentially with the number of clues that
// are half-finished at once. A greedy walk keeps that number low, and ends with the region: the
// groups that a chain of clues connects. Costly regions get more walks, from other starts.
import type { Budget } from '../budget.js';
import type { Clue, Group } from './groups.js';

/** Roughly the states that a sweep visits in the time that a walk takes for one group. */
const STATES_PER_GROUP = 12;
const MOST_WALKS = 60;
const STEPS_PER_WEIGHING = 25;
/** A half-finished clue multiplies the number of states by about this. */
const GROWTH = 1.7;
const COSTS = Float64Array.from({ length: 256 }, (_, open) => GROWTH ** open);
/** Small regions are swept one after another, as that is cheaper than joining them. */
const SECTION_LENGTH = 64;

export class Ordering {
  /** Independent runs of whole regions, each in the order to sweep it. */
  readonly sections: Group[][] = [];
  private readonly groups: Group[];
  private next = 0;
  /** The best order so far for the region under way, its cost, and the walks made there. */
  private best: Group[] = [];
  private cost = Infinity;
  private walks = 0;
  private visit = 0;
  private weighing = 0;

  constructor(groups: Group[]) {
    this.groups = groups;
  }

  /** Returns true once every group has its place, and false when the caller should yield. */
  advance(budget: Budget): boolean {
    const { groups, sections } = this;
    for (const pauses = budget.pauses; budget.pauses === pauses;) {
      const { best, walks } = this;
      if (walks === 0) {
        while (this.next < groups.length && groups[this.next].visit) this.next++;
        if (this.next === groups.length) return true;
        this.walk(groups[this.next], budget);
      } else if (walks < MOST_WALKS && this.cost > walks * best.length * STATES_PER_GROUP) {
        // A walk ends at an edge of its region, which is a good start. After that, steps of the
        // golden ratio spread the starts evenly.
        const back = Math.floor((((walks - 1) * 0.618034) % 1) * best.length);
        this.walk(best[best.length - 1 - back], budget);
      } else {
        const last = sections.length - 1;
        if (last < 0 || sections[last].length + best.length > SECTION_LENGTH) sections.push(best);
        else sections[last] = sections[last].concat(best);
        this.walks = 0;
        this.cost = Infinity;
      }
    }
    return false;
  }

  private walk(start: Group, budget: Budget): void {
    const visit = ++this.visit;
    const order: Group[] = [];
    const open: Clue[] = [];
    let cost = 0;
    let weighings = 0;
    this.walks++;
    for (let group: Group | undefined = start; group && cost < this.cost;) {
      group.visit = visit;
      order.push(group);
      for (let c = 0; c < group.clues.length; c++) {
        const clue = group.clues[c];
        if (clue.visit !== visit) {
          clue.visit = visit;
          clue.room = clue.groups.length;
          open.push(clue);
        }
        if (--clue.room > 0) continue;
        let kept = 0;
        for (let n = 0; n < open.length; n++) if (open[n] !== clue) open[kept++] = open[n];
        open.pop();
      }
      // No order will bring such a region within reach, and the walk itself would take long.
      if (open.length >= COSTS.length) budget.giveUp();
      cost += COSTS[open.length];
      weighings += open.length;
      group = this.nextGroup(open);
    }
    if (cost < this.cost) {
      this.cost = cost;
      this.best = order;
    }
    budget.spend((weighings + 4) * STEPS_PER_WEIGHING);
  }

  /** Goes on with the open clue whose completion opens the fewest others. */
  private nextGroup(open: Clue[]): Group | undefined {
    const { visit } = this;
    let next: Group | undefined;
    let lowest = Infinity;
    for (let c = 0; c < open.length; c++) {
      const { groups, room } = open[c];
      const weighing = ++this.weighing;
      let first: Group | undefined;
      let score = room;
      for (let g = 0; g < groups.length; g++) {
        if (groups[g].visit === visit) continue;
        first ??= groups[g];
        const { clues } = groups[g];
        for (let n = 0; n < clues.length; n++) {
          if (clues[n].visit === visit || clues[n].slot === weighing) continue;
          clues[n].slot = weighing;
          score += 8;
        }
      }
      if (score < lowest) {
        lowest = score;
        next = first;
      }
    }
    return next;
  }
}
