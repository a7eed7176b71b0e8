import type { GameReader } from '../../engine/reader.js';
import type { Steps } from '../../engine/steps.js';
import { oddsOf, riskLookup } from '../count/odds.js';
import { isHidden } from '../symbols.js';
import { isProtected, positionOf } from './game-position.js';

/** A hidden cell's chance of a mine; undefined for any other. */
export type RiskAt = (row: number, column: number) => number | undefined;

/** Null while the rules protect the next reveal, when the odds would mislead. */
export function* oddsForGame(game: GameReader): Steps<RiskAt | null> {
  if (isProtected(game)) return null;
  const position = yield* positionOf(game);
  const odds = yield* oddsOf(position);
  const riskAt = riskLookup(odds);
  return (row, column) =>
    isHidden(position.view[row][column])
      ? riskAt(odds.knowledge.grid.index(row, column))
      : undefined;
}
