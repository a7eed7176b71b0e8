// What the characters of view text tell about a cell.
import { DEFUSED, EXPLODED, FLAG, HIDDEN, MINE, WRONG } from '../engine/symbols.js';

/** The cell could hold anything. A flag is only the player's opinion. */
export const isHidden = (symbol: string): boolean =>
  symbol === HIDDEN || symbol === FLAG || symbol === WRONG;

export const isKnownMine = (symbol: string): boolean =>
  symbol === DEFUSED || symbol === MINE || symbol === EXPLODED;
