// Cells that touch the same clues are interchangeable, so they form a group. Groups that no chain
// of clues connects are independent but for the mine total, so they form separate regions.
import type { Steps } from '../engine/steps.js';
import type { Budget } from './budget.js';
import type { Constraint } from './knowledge.js';

const STEPS_PER_LOOKUP = 100;

export interface Group {
  cells: number[];
  clues: Clue[];
  /** The last walk that reached this group. */
  visit: number;
}

export interface Clue {
  need: number;
  size: number;
  groups: Group[];
  /** Scratch for the walk under way. */
  visit: number;
  room: number;
  slot: number;
}

function sameClues(a: Clue[], b: Clue[]): boolean {
  if (a.length !== b.length) return false;
  for (let n = 1; n < a.length; n++) if (a[n] !== b[n]) return false;
  return a[0] === b[0];
}

/** Each region's groups, in breadth-first order. */
export function* splitRegions(
  constraints: readonly Constraint[],
  budget: Budget,
): Steps<Group[][]> {
  const touching = new Map<number, Clue[]>();
  for (const constraint of constraints) {
    addClue(touching, constraint);
    if (budget.spend(STEPS_PER_LOOKUP * constraint.cells.length)) yield;
  }
  const groups: Group[] = [];
  for (const [cell, clues] of touching) {
    addCell(groups, cell, clues);
    if (budget.spend(STEPS_PER_LOOKUP)) yield;
  }
  const regions: Group[][] = [];
  for (const group of groups) if (!group.visit) regions.push(regionAround(group));
  return regions;
}

function addClue(touching: Map<number, Clue[]>, { need, cells }: Constraint): void {
  const clue: Clue = { need, size: cells.length, groups: [], visit: 0, room: 0, slot: 0 };
  for (const cell of cells) {
    const clues = touching.get(cell);
    if (clues) clues.push(clue);
    else touching.set(cell, [clue]);
  }
}

function addCell(groups: Group[], cell: number, clues: Clue[]): void {
  for (const group of clues[0].groups) {
    if (sameClues(group.clues, clues)) return void group.cells.push(cell);
  }
  const group = { cells: [cell], clues, visit: 0 };
  for (const clue of clues) clue.groups.push(group);
  groups.push(group);
}

function regionAround(first: Group): Group[] {
  first.visit = 1;
  const region = [first];
  for (const group of region) {
    for (const clue of group.clues) {
      if (clue.visit) continue;
      clue.visit = 1;
      for (const next of clue.groups) {
        if (!next.visit) region.push(next);
        next.visit = 1;
      }
    }
  }
  return region;
}
