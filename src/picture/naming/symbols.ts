import { FLAG, HIDDEN } from '../../engine/symbols.js';

/** What a cell can be read as. A name is an index into this, so an open cell's is its number. */
export const SYMBOLS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', HIDDEN, FLAG];

export const AS_EMPTY = 0;
export const AS_HIDDEN = SYMBOLS.indexOf(HIDDEN);
export const AS_FLAG = SYMBOLS.indexOf(FLAG);

export const isPlain = (name: number): boolean => name === AS_EMPTY || name === AS_HIDDEN;
