// Cells that touch the same clues are interchangeable, so they are counted as one group.
//
// Loops in the counter are indexed, and its steps are few and long: in a short run the optimising
// compiler otherwise takes more time than the counting.
import type { Budget } from '../budget.js';
import type { Constraint } from '../knowledge.js';

const STEPS_PER_LOOKUP = 100;

export interface Group {
  cells: number[];
  clues: Clue[];
  /** The chance of a mine in each of its cells, once counted. */
  risk: number;
  /** The last walk that reached this group. */
  visit: number;
}

export interface Clue {
  need: number;
  size: number;
  groups: Group[];
  /** Scratch for the walk or the graph under way. */
  visit: number;
  room: number;
  slot: number;
}

export class Grouping {
  readonly groups: Group[] = [];
  private readonly constraints: readonly Constraint[];
  /** Each cell starts as a group of its own. */
  private readonly singles: Group[] = [];
  private readonly byCell = new Map<number, Group>();
  private cluesDone = 0;
  private cellsDone = 0;

  constructor(constraints: readonly Constraint[]) {
    this.constraints = constraints;
  }

  get cellCount(): number {
    return this.singles.length;
  }

  /** Returns true once all cells are grouped, and false when the caller should yield. */
  advance(budget: Budget): boolean {
    const { constraints, singles, byCell } = this;
    while (this.cluesDone < constraints.length) {
      const { need, cells } = constraints[this.cluesDone++];
      const clue: Clue = { need, size: cells.length, groups: [], visit: 0, room: 0, slot: 0 };
      for (let n = 0; n < cells.length; n++) {
        const known = byCell.get(cells[n]);
        if (known) known.clues.push(clue);
        else {
          const single = { cells: [cells[n]], clues: [clue], risk: NaN, visit: 0 };
          byCell.set(cells[n], single);
          singles.push(single);
        }
      }
      if (budget.spend(STEPS_PER_LOOKUP * cells.length)) return false;
    }
    while (this.cellsDone < singles.length) {
      const single = singles[this.cellsDone++];
      const { clues } = single;
      const candidates = clues[0].groups;
      let twin: Group | undefined;
      for (let g = 0; g < candidates.length && !twin; g++) {
        const others = candidates[g].clues;
        if (others.length !== clues.length) continue;
        let same = 0;
        while (same < clues.length && others[same] === clues[same]) same++;
        if (same === clues.length) twin = candidates[g];
      }
      if (twin) twin.cells.push(single.cells[0]);
      else {
        for (let n = 0; n < clues.length; n++) clues[n].groups.push(single);
        this.groups.push(single);
      }
      if (budget.spend(STEPS_PER_LOOKUP)) return false;
    }
    return true;
  }
}
