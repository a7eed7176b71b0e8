// Why no layout fits a position: its numbers, or its total.
import { badValue, SweeperError } from '../../engine/error.js';
import type { Steps } from '../../engine/steps.js';
import { present } from '../../engine/values.js';
import { countingBudget, isLimit, type Budget } from '../budget.js';
import { deduceAll } from '../count/odds.js';
import { mineRangeOf, regionsOf } from '../count/regions.js';
import { BITS, type Constraint, type Knowledge } from '../knowledge.js';
import { parsePosition } from '../position.js';
import type { Position } from '../types.js';

const AGAINST_OTHERS = 'cannot be right together with the numbers around it';

const unmetClue = ({ clues, need, sides }: Knowledge): number | undefined =>
  clues.find((clue) => need[clue] < 0 || need[clue] > BITS[sides[clue]]);

/** The first of some constraints that cannot be met together with those before it. */
function* firstInConflict(constraints: Constraint[], budget: Budget): Steps<number> {
  let [met, unmet] = [0, constraints.length];
  while (unmet - met > 1) {
    const middle = (met + unmet) >> 1;
    if (yield* regionsOf(constraints.slice(0, middle), budget)) met = middle;
    else unmet = middle;
  }
  return constraints[met].index;
}

function totalAtFault(mines: number, fewest: number, most: number): SweeperError {
  let cause = `the numbers allow from ${fewest} to ${most}, though not that many`;
  if (mines < fewest) cause = `the view needs at least ${fewest}`;
  if (mines > most) cause = `the view has room for at most ${most}`;
  return badValue('impossible', 'mines', mines, `no layout fits that total: ${cause}`);
}

function* faultIn(position: Position): Steps<SweeperError> {
  const { knowledge } = yield* parsePosition(position);
  const numberAtFault = (clue: number, fault: string): SweeperError => {
    const { row, column } = knowledge.grid.cellAt(clue);
    const name = `the ${position.view[row][column]} at row ${row}, column ${column} (counted from 0)`;
    const message = `no layout fits the numbers: ${name} ${fault}`;
    return new SweeperError('impossible', message, { cell: { row, column } });
  };
  const alone = unmetClue(knowledge);
  if (alone !== undefined) {
    const fault = knowledge.need[alone] < 0 ? 'too many defused cans' : 'too few hidden cells';
    return numberAtFault(alone, `touches ${fault}`);
  }
  yield* deduceAll(knowledge);
  const unmet = unmetClue(knowledge);
  if (unmet !== undefined) return numberAtFault(unmet, AGAINST_OTHERS);
  const budget = countingBudget();
  const constraints = knowledge.constraints();
  const range = yield* mineRangeOf(constraints, budget);
  if (!range) return numberAtFault(yield* firstInConflict(constraints, budget), AGAINST_OTHERS);
  const mines = present(position.mines);
  const known = mines - knowledge.unknownMines;
  const freeCells = knowledge.unknownCells - range.cells;
  return totalAtFault(mines, known + range.fewest, known + range.most + freeCells);
}

/** Runs work on a position that a person gave. If no layout fits, the error names the fault. */
export function* namingFault<Result>(position: Position, work: Steps<Result>): Steps<Result> {
  try {
    return yield* work;
  } catch (error) {
    if (!(error instanceof SweeperError) || error.code !== 'impossible') throw error;
    let fault = error;
    try {
      fault = yield* faultIn(position);
    } catch (another) {
      if (!isLimit(another)) throw another;
    }
    throw fault;
  }
}
