import type { Game } from '../../engine/game.js';
import type { Steps } from '../../engine/steps.js';
import type { Cell } from '../../engine/types.js';
import { hintInCrop, hintSteps } from '../../solver/hint.js';
import type { Hint } from '../../solver/types.js';
import type { Worded } from '../words/words.js';
import { outline, percentOf, phrase } from './marks.js';
import { isProtected, positionOf, range } from './sight.js';
import type { Advice } from './types.js';

/** On a board larger than this square, a step near the cursor is looked for first. */
const CROP_SIDE = 49;

export function* hint(game: Game, near: Cell): Steps<(Advice & { hint: Hint }) | null> {
  const opening = isProtected(game) ? openingHint(game) : null;
  const found =
    opening ?? (yield* nearbyHint(game, near)) ?? (yield* hintSteps(yield* positionOf(game), near));
  if (!found) return null;
  const { kind, row, column } = found;
  const wrongFlag = kind === 'safe' && !opening && game.cell(row, column) === 'F';
  const titles = { safe: 'hintSafe', mine: 'hintMine', guess: 'hintGuess' } as const;
  const title = phrase(wrongFlag ? 'hintWrongFlag' : titles[kind]);
  const detail = opening ? phrase(game.state.start ? 'whyStart' : 'whyFirst') : why(game, found);
  const place = phrase('hintPlace', { row: row + 1, column: column + 1 });
  return {
    hint: found,
    overlay: outline(found.clues, found),
    message: (words) => ({ title: title(words), detail: detail(words), place: place(words) }),
  };
}

/** The start cell, or else the first cell from the middle on that has no mark. */
function openingHint(game: Game): Hint {
  const { rows, columns, start } = game.state;
  const middle = (rows >> 1) * columns + (columns >> 1);
  let cell = start;
  for (let n = 0; !cell; n++) {
    const at = (middle + n) % (rows * columns);
    const [row, column] = [Math.floor(at / columns), at % columns];
    if (game.cell(row, column) === '?' || n === rows * columns) cell = { row, column };
  }
  return { kind: 'safe', ...cell, risk: 0, reason: 'count', clues: [] };
}

function* nearbyHint(game: Game, near: Cell): Steps<Hint | null> {
  const { rows, columns } = game.state;
  if (rows * columns <= CROP_SIDE ** 2) return null;
  // A script's moves leave the cursor behind.
  for (const centre of game.lastMove ? [near, game.lastMove] : [near]) {
    const reach = CROP_SIDE >> 1;
    const [top, left] = [Math.max(0, centre.row - reach), Math.max(0, centre.column - reach)];
    const bottom = Math.min(rows - 1, centre.row + reach);
    const right = Math.min(columns - 1, centre.column + reach);
    const across = range(left, right);
    const view: string[] = [];
    for (let row = top; row <= bottom; row++) {
      // A number on a cut edge counts cells that the piece lacks, so it is withheld.
      let text = game.symbols(row, across);
      if ((row === top && top > 0) || (row === bottom && bottom < rows - 1)) {
        text = text.replace(/\d/g, '_');
      }
      if (left > 0) text = text.replace(/^\d/, '_');
      view.push(right < columns - 1 ? text.replace(/\d$/, '_') : text);
    }
    const found = yield* hintInCrop(view, { row: centre.row - top, column: centre.column - left });
    const place = ({ row, column }: Cell): Cell => ({ row: row + top, column: column + left });
    if (found) return { ...found, ...place(found), clues: found.clues.map(place) };
  }
  return null;
}

function why(game: Game, { kind, reason, risk, clues, ...cell }: Hint): Worded {
  const side = kind === 'safe' ? 'Safe' : 'Mine';
  const numberAt = ({ row, column }: Cell): number => Number(game.cell(row, column));
  if (reason === 'guess') return phrase('whyGuess', { percent: percentOf(risk) });
  if (reason === 'count') return phrase(`whyCount${side}`);
  if (reason === 'region') return phrase(`whyRegion${side}`, { count: clues.length });
  if (reason === 'single') {
    const count = numberAt(clues[0]);
    return phrase(count === 0 ? 'whyEmpty' : `whySingle${side}`, { count });
  }
  const touches =
    Math.abs(clues[0].row - cell.row) <= 1 && Math.abs(clues[0].column - cell.column) <= 1;
  const [near, far] = (touches ? clues : [...clues].reverse()).map(numberAt);
  return phrase(`whyPair${side}`, { near, far });
}
