// The entries under `spam-sweeper:KEY:`. These names are part of the stored format.
export const GAME = 'game';
export const gamePart = (n: number): string => `${GAME}-${n}`;
export const PREVIOUS = 'previous';
export const MENU = 'menu';
export const ATTEMPTS = 'attempts';
export const TALLIES = 'tallies';
/** A random ending follows. */
export const RESULT = 'result-';
/** The records of releases up to 1.1.0, until they have been added to the tallies. */
export const OLD_RECORDS = 'old-records';
