// The characters of view text. An open cell is its digit.
export const HIDDEN = '?';
export const EMPTY = '0';
export const FLAG = 'F';
export const DEFUSED = 'S';
/** After a loss: a mine with no flag. */
export const MINE = '*';
/** After a loss: a mine that was opened. */
export const EXPLODED = 'X';
/** After a loss: a wrong flag or a wrong defuse. */
export const WRONG = 'W';

export const isOpen = (symbol: string): boolean => symbol >= '0' && symbol <= '8';
