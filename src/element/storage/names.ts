// The entries under `spam-sweeper:KEY:`. These names are part of the stored format.
export const GAME = 'game';
/** Each day of a daily puzzle has a game of its own. */
export const gameName = (day: string | null): string => (day === null ? GAME : `day-${day}`);
export const partName = (game: string, n: number): string => `${game}-${n}`;
/** The days that have a game, the one played last at the end. */
export const DAYS = 'days';
export const PREVIOUS = 'previous';
export const MENU = 'menu';
export const ATTEMPTS = 'attempts';
export const TALLIES = 'tallies';
/** A random ending follows. */
export const RESULT = 'result-';
/** Records in the old form, until they have been added to the tallies. */
export const OLD_RECORDS = 'old-records';
