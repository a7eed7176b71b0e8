// Another layout for a game, on which a guess that would have lost is right.
import type { GameReader } from '../../engine/reader.js';
import type { Steps } from '../../engine/steps.js';
import type { Cell } from '../../engine/types.js';
import { present } from '../../engine/values.js';
import { positionOf } from '../advice/game-position.js';
import { countingBudget } from '../budget.js';
import { analyse } from '../count/odds.js';
import { UNKNOWN } from '../knowledge.js';
import { parsePosition } from '../position.js';
import { drawLayout } from './layout-for.js';

/** Of the layouts that fit the view and have `mines`, 0 or 1, in each of `cells`, any is as likely. */
export function* layoutWith(game: GameReader, cells: Cell[], mines: number): Steps<string[]> {
  const position = yield* positionOf(game);
  const { knowledge } = yield* parsePosition(position);
  for (const { row, column } of cells) {
    const index = knowledge.grid.index(row, column);
    if (knowledge.kinds[index] === UNKNOWN) knowledge.settle(index, mines);
  }
  const odds = present(yield* analyse(knowledge, countingBudget()));
  return yield* drawLayout(odds, { view: position.view, mines: game.settings.mines });
}
