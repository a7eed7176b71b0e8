// Reaches a certain cell by steps of one or two clues, which a beginner can follow.
import type { Steps } from '../../engine/steps.js';
import type { Knowledge } from '../knowledge.js';
import type { ParsedPosition } from '../position.js';
import type { Explanation } from '../types.js';
import { cellsAt } from './argument.js';
import { localHint } from './hint.js';
import { touchesMine } from './pattern.js';

/** How far from the cell its clues are looked for. */
const REACH = 6;
/** With more, an argument from the opposite is shorter. */
const MOST_STEPS = 6;

interface TakenStep {
  step: Explanation;
  clues: number[];
  /** Those that it has settled. */
  cells: number[];
}

/** The steps that settled a cell beside these clues, or beside the clues of such a step. */
function stepsNeededBy(
  clues: number[],
  taken: TakenStep[],
  knowledge: Knowledge,
): NonNullable<Explanation['after']> {
  const blocksOf = (some: number[]): number[] => some.flatMap((clue) => knowledge.grid.block(clue));
  const touched = blocksOf(clues);
  const needed: Explanation['after'] = [];
  for (const earlier of taken.toReversed()) {
    if (!earlier.cells.some((cell) => touched.includes(cell))) continue;
    touched.push(...blocksOf(earlier.clues));
    needed.unshift({ ...earlier.step, cells: cellsAt(knowledge, earlier.cells) });
  }
  return needed;
}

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
  const taken: TakenStep[] = [];
  for (;;) {
    const last = localHint(soFar, (cell, _, hardness) => (cell === target ? hardness : Infinity));
    const step = last ?? localHint(soFar, (cell, _, hardness) => hardness + distanceOf(cell));
    if (!step) return null;
    const clues = step.clues.map((clue) => grid.index(clue.row, clue.column));
    const around = clues.map((clue) => knowledge.cellsOn(clue));
    const cell = grid.index(step.row, step.column);
    // The step settles every cell that touches the same clues as its own cell does.
    const cells = around
      .flat()
      .filter((other) => around.every((some) => some.includes(other) === some.includes(cell)));
    // Two clues that read 1-2 as they stand need no name that a beginner has yet to learn.
    if (step.pair?.isReduced && !clues.some((clue) => touchesMine(knowledge, clue))) {
      step.pattern = '1-2';
      step.pair = { ...step.pair, beyond: [], isReduced: false };
    }
    if (last) {
      const after = stepsNeededBy(clues, taken, knowledge);
      return after.length < MOST_STEPS ? { ...last, after } : null;
    }
    for (const each of cells) knowledge.settle(each, step.risk);
    taken.push({ step, clues, cells });
    yield;
  }
}
