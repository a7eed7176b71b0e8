// Loaded on first use: the solver, as the element needs it, with its wording.
import type { Game } from '../../engine/game.js';
import type { Steps } from '../../engine/steps.js';
import type { Cell } from '../../engine/types.js';
import { noGuessSteps } from '../../solver/no-guess.js';
import { oddsOf, riskLookup } from '../../solver/odds.js';
import { oddsMark, phrase } from './marks.js';
import { isProtected, positionOf } from './sight.js';
import type { Advice, Overlay } from './types.js';

export { hint } from './hint.js';
export { verdict } from './verdict.js';

export function deal(game: Game, start: Cell): Steps<string[]> {
  const { rows, columns, mines } = game.state;
  return noGuessSteps({ rows, columns, mines, start, seed: game.key });
}

export function* odds(game: Game): Steps<Advice> {
  const overlay = isProtected(game) ? null : yield* oddsOverlay(game);
  const [title, detail] = [phrase('oddsShown'), phrase(overlay ? 'oddsHelp' : 'oddsLater')];
  return { overlay, message: (words) => ({ title: title(words), detail: detail(words) }) };
}

function* oddsOverlay(game: Game): Steps<Overlay> {
  const position = yield* positionOf(game);
  const found = yield* oddsOf(position);
  const riskAt = riskLookup(found);
  return (row, column) =>
    '?F'.includes(position.view[row][column])
      ? oddsMark(riskAt(found.knowledge.grid.index(row, column)))
      : undefined;
}
