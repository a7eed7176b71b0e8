// Finds the clues that an argument needs: a set that rules out the opposite, with none to spare.
import type { Steps } from '../../engine/steps.js';
import type { Budget } from '../budget.js';
import { countLayouts } from '../count/count.js';
import { regionsOf } from '../count/regions.js';
import { CLUE, type Constraint, type Knowledge } from '../knowledge.js';

type Refutes = (constraints: Constraint[]) => Steps<boolean>;

/** The claim to refute, as one more constraint. */
export const opposite = (cell: number, mines: number): Constraint => ({
  index: cell,
  need: 1 - mines,
  cells: [cell],
});

export const constraintAt = (knowledge: Knowledge, index: number): Constraint => ({
  index,
  need: knowledge.need[index],
  cells: knowledge.cellsOn(index),
});

/** The clues that a chain of unknown cells links to `cell`, nearest first. */
function* cluesFrom(knowledge: Knowledge, cell: number): Generator<Constraint> {
  const reached = new Set([cell]);
  const used = new Set<number>();
  for (const from of reached) {
    for (const offset of knowledge.grid.offsets) {
      const index = from + offset;
      if (knowledge.kinds[index] !== CLUE || used.has(index)) continue;
      used.add(index);
      const constraint = constraintAt(knowledge, index);
      for (const next of constraint.cells) reached.add(next);
      yield constraint;
    }
  }
}

/** Drops runs of clues from the far end, halving the run, until each one left is needed. */
function* minimise(constraints: Constraint[], refutes: Refutes): Steps<number[]> {
  for (let run = constraints.length; run > 0; run >>= 1) {
    for (let end = constraints.length; end > 0; end -= run) {
      const rest = constraints.filter((_, n) => n < end - run || n >= end);
      if (yield* refutes(rest)) constraints = rest;
    }
  }
  return constraints.map(({ index }) => index);
}

/** The clues that prove, without the total, that `cell` holds `mines`; null if none do. */
export function* proveByClues(
  knowledge: Knowledge,
  cell: number,
  mines: number,
  budget: Budget,
): Steps<number[] | null> {
  function* refutes(constraints: Constraint[]): Steps<boolean> {
    return !(yield* regionsOf([opposite(cell, mines), ...constraints], budget));
  }
  const nearby: Constraint[] = [];
  let nextTry = 1;
  for (const constraint of cluesFrom(knowledge, cell)) {
    if (nearby.push(constraint) < nextTry) continue;
    if (yield* refutes(nearby)) return yield* minimise(nearby, refutes);
    nextTry = Math.ceil(nextTry * 1.5);
  }
  return (yield* refutes(nearby)) ? yield* minimise(nearby, refutes) : null;
}

/** The clues that, with the total, prove that `cell` holds `mines`. */
export function proveByTotal(
  knowledge: Knowledge,
  cell: number,
  mines: number,
  budget: Budget,
): Steps<number[]> {
  return minimise(knowledge.constraints(), function* (constraints) {
    const claim = [opposite(cell, mines), ...constraints];
    return !(yield* countLayouts(claim, knowledge, budget));
  });
}
