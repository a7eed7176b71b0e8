import { badValue } from '../engine/error.js';
import { Game } from '../engine/game.js';
import { finish } from '../engine/steps.js';
import type { DealRequest } from '../engine/types.js';
import { toPublicHint } from './advice/argument.js';
import { hintSteps } from './advice/hint.js';
import { judgeMoves } from './advice/review.js';
import { oddsOf, riskList } from './count/odds.js';
import { deepRound } from './deal/deep-round.js';
import { gradeSteps, type GradeRequest } from './deal/grade.js';
import { noGuessSteps } from './deal/no-guess.js';
import { layoutSteps } from './layout/layout-for.js';
import { namingFault } from './layout/no-fit.js';
import type { Grade, Hint, Judgement, LayoutRequest, Position } from './types.js';

export { SweeperError, type SweeperErrorCode } from '../engine/error.js';
export type { Cell, DealRequest } from '../engine/types.js';
export type { Grade, Hint, Judgement, LayoutRequest, Pattern, Position } from './types.js';

/**
 * Each cell's exact chance of a mine, row by row; null for an open cell. It is exactly 0 or 1
 * when, and only when, the cell is certain.
 */
export function probabilities(position: Position): (number | null)[] {
  return riskList(finish(namingFault(position, oddsOf(position))));
}

/** The simplest certain step, else a well-chosen guess; null when nothing is left to do. */
export function hint(position: Position): Hint | null {
  const found = finish(namingFault(position, hintSteps(position, { row: 0, column: 0 })));
  return found && toPublicHint(found);
}

/** Board text for one of the layouts that fit, each equally likely. A seed repeats its layout. */
export function layoutFor(request: LayoutRequest): string[] {
  return finish(namingFault(request, layoutSteps(request)));
}

/** A layout with an opening at `start`, from which logic alone clears the board. */
export function generateNoGuess(request: DealRequest): string[] {
  return finish(noGuessSteps(request, deepRound));
}

/** The hardest kind of step that a player needs to clear this board from `start`. */
export function grade(request: GradeRequest): Grade {
  return finish(gradeSteps(request));
}

/** Judges every reveal, chord and defuse that changed the board, in the order played. */
export function review(game: Game): Judgement[] {
  if (!(game instanceof Game)) throw badValue('invalid-input', 'game', game, 'it must be a Game');
  return finish(judgeMoves(game));
}
