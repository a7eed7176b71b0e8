import { finish } from '../engine/steps.js';
import type { DealRequest } from '../engine/types.js';
import { hintSteps } from './advice/hint.js';
import { noGuessSteps } from './deal/no-guess.js';
import { oddsOf, riskList } from './count/odds.js';
import type { Hint, Position } from './types.js';

export { SweeperError, type SweeperErrorCode } from '../engine/error.js';
export type { Cell, DealRequest } from '../engine/types.js';
export type { Hint, Position } from './types.js';

/**
 * Each cell's exact chance of a mine, row by row; null for an open cell. It is exactly 0 or 1
 * when, and only when, the cell is certain.
 */
export function probabilities(position: Position): (number | null)[] {
  return riskList(finish(oddsOf(position)));
}

/** The simplest certain step, else a well-chosen guess; null when nothing is left to do. */
export function hint(position: Position): Hint | null {
  return finish(hintSteps(position, { row: 0, column: 0 }));
}

/** A layout with an opening at `start`, from which logic alone clears the board. */
export function generateNoGuess(request: DealRequest): string[] {
  return finish(noGuessSteps(request));
}
