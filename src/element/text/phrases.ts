import * as symbols from '../../engine/symbols.js';
import type { Cell } from '../../engine/types.js';
import { ENGLISH } from './english.js';
import { phrasesOf, type Text } from './translator.js';

/** The phrases of the first load. A feature has a function like this for its own. */
export const phrase = phrasesOf(ENGLISH);

/** Stands beside view text for the hidden start cell. */
export const START_SYMBOL = '+';

const SYMBOL_NAMES: Partial<Record<string, keyof typeof ENGLISH>> = {
  [symbols.HIDDEN]: 'hidden',
  [START_SYMBOL]: 'start',
  [symbols.EMPTY]: 'empty',
  [symbols.FLAG]: 'flagged',
  [symbols.DEFUSED]: 'flagged',
  [symbols.MINE]: 'mine',
  [symbols.EXPLODED]: 'exploded',
  [symbols.WRONG]: 'wrong',
};

/** What a character of view text is called. */
export const nameOfSymbol = (symbol: string): Text =>
  phrase(SYMBOL_NAMES[symbol] ?? 'number', { count: Number(symbol) || 0 });

export const placeOf = ({ row, column }: Cell): Text =>
  phrase('hintPlace', { row: row + 1, column: column + 1 });

export const nameOfCell = (state: Text, { row, column }: Cell): Text =>
  phrase('cell', { state, row: row + 1, column: column + 1 });
