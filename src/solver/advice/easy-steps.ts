// Reaches a certain cell by steps of one or two clues, which a beginner can follow.
import type { Steps } from '../../engine/steps.js';
import type { ParsedPosition } from '../position.js';
import type { Explanation } from '../types.js';
import { cellsAt } from './argument.js';
import { localHint } from './hint.js';
import { touchesMine } from './pattern.js';

/** How far from the cell its clues are looked for. */
const REACH = 6;
/** With more, an argument from the opposite is shorter. */
const MOST_STEPS = 6;

/** The cell's own step, with those that lead to it. Null if there are none nearby, or too many. */
export function* easyStepsTo(parsed: ParsedPosition, target: number): Steps<Explanation | null> {
  const knowledge = parsed.knowledge.clone();
  const { grid } = knowledge;
  const soFar = { ...parsed, knowledge };
  const { row, column } = grid.cellAt(target);
  const distanceOf = (cell: number): number => {
    const at = grid.cellAt(cell);
    return Math.hypot(at.row - row, at.column - column);
  };
  knowledge.clues = knowledge.clues.filter((clue) => distanceOf(clue) <= REACH);
  const taken: { step: Explanation; clues: number[]; cells: number[] }[] = [];
  for (;;) {
    const last = localHint(soFar, (cell, _, hardness) => (cell === target ? hardness : Infinity));
    const step = last ?? localHint(soFar, (cell, _, hardness) => hardness + distanceOf(cell));
    if (!step) return null;
    const clues = step.clues.map((clue) => grid.index(clue.row, clue.column));
    const around = clues.map((clue) => knowledge.cellsOn(clue));
    const cell = grid.index(step.row, step.column);
    // They touch the same ones of its clues as the step's own cell does.
    const cells = around
      .flat()
      .filter((other) => around.every((some) => some.includes(other) === some.includes(cell)));
    // Two clues that read 1-2 as they stand need no name that a beginner has yet to learn.
    if (step.pair?.isReduced && !clues.some((clue) => touchesMine(knowledge, clue))) {
      step.pattern = '1-2';
      step.pair = { ...step.pair, beyond: [], isReduced: false };
    }
    if (!last) {
      for (const each of cells) knowledge.settle(each, step.risk);
      taken.unshift({ step, clues, cells });
      yield;
      continue;
    }
    const after: Explanation['after'] = [];
    for (const earlier of taken) {
      const touched = clues.flatMap((clue) => grid.block(clue));
      if (!earlier.cells.some((each) => touched.includes(each))) continue;
      clues.push(...earlier.clues);
      after.unshift({ ...earlier.step, cells: cellsAt(knowledge, earlier.cells) });
    }
    return after.length < MOST_STEPS ? { ...last, after } : null;
  }
}
