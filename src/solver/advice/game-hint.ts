import type { GameReader } from '../../engine/reader.js';
import type { Steps } from '../../engine/steps.js';
import type { Cell } from '../../engine/types.js';
import { hintInCrop, hintSteps } from './hint.js';
import type { Explanation, Hint } from '../types.js';
import { FLAG, HIDDEN } from '../../engine/symbols.js';
import { isProtected, positionOf, range } from './game-position.js';
import { cellsShownBy } from './undone-losses.js';

/** On a board larger than this square, a step near the cursor is looked for first. */
const CROP_SIDE = 49;

/** A hint for a game under way, which knows that the rules protect its first reveal. */
export function* hintForGame(game: GameReader, near: Cell): Steps<Explanation | null> {
  if (isProtected(game)) return openingHint(game);
  return (
    shownCellHint(game) ??
    (yield* nearbyHint(game, near)) ??
    (yield* hintSteps(yield* positionOf(game), near))
  );
}

/** For a cell that is certain with no clue. */
function hintWithoutClues(game: GameReader, { row, column }: Cell, risk: number): Hint {
  const kind = risk === 0 ? 'safe' : 'mine';
  const action = kind === 'mine' || game.cell(row, column) === FLAG ? 'flag' : 'reveal';
  return { kind, action, row, column, risk, reason: 'count', clues: [], pattern: null };
}

function shownCellHint(game: GameReader): Explanation | undefined {
  const shown = cellsShownBy(game, game.undoneLosses).find(({ row, column, risk }) => {
    const symbol = game.cell(row, column);
    return symbol === HIDDEN || (symbol === FLAG && risk === 0);
  });
  return shown && { ...hintWithoutClues(game, shown, shown.risk), wasShown: true };
}

/** The start cell, or else the first cell from the middle on that has no mark. */
function openingHint(game: GameReader): Hint {
  const { rows, columns } = game.state;
  const middle = (rows >> 1) * columns + (columns >> 1);
  let cell = game.awaitedStart;
  for (let n = 0; !cell; n++) {
    const at = (middle + n) % (rows * columns);
    const [row, column] = [Math.floor(at / columns), at % columns];
    if (game.cell(row, column) === HIDDEN || n === rows * columns) cell = { row, column };
  }
  return hintWithoutClues(game, cell, 0);
}

function* nearbyHint(game: GameReader, near: Cell): Steps<Explanation | null> {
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
    const place = <Placed extends Cell>(cell: Placed): Placed => ({
      ...cell,
      row: cell.row + top,
      column: cell.column + left,
    });
    if (!found) continue;
    const { clues, pair } = found;
    const placedPair = pair && {
      ...pair,
      near: place(pair.near),
      far: place(pair.far),
      shared: pair.shared.map(place),
      beyond: pair.beyond.map(place),
    };
    return { ...place(found), clues: clues.map(place), pair: placedPair };
  }
  return null;
}
