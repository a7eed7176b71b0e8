// The entries under `spam-sweeper:KEY:`, and the names in them. All are part of the stored format.
import { dayOf } from '../daily/schedule.js';
import { digestOf, signatureOf, type Setup } from '../store/setup.js';

export const SLOT = 'slot-';
export const MENU = 'menu';
export const ATTEMPTS = 'attempts';
export const TALLIES = 'tallies';
/** A random ending follows. */
export const RESULT = 'result-';

/** The one game of the format without slots, and a daily puzzle's game there. */
export const ONLY_GAME = 'game';
export const DAY_GAME = 'day-';
/** The game and the records of the format without a prefix. */
export const OLD_GAME = 'old-game';
export const OLD_RECORDS = 'old-records';

/** The head of a slot's game. */
export const gameName = (slot: string): string => SLOT + digestOf(slot);
export const partName = (game: string, n: number): string => `${game}-${n}`;

/** What attempts are counted under. */
export const puzzleName = (setup: Setup): string => (dayOf(setup) ? setup.slot : setup.signature);

/** What results are added up under. All days of a daily puzzle, of any grade, share one name. */
export const tallyName = (setup: Setup): string =>
  dayOf(setup)
    ? `daily ${signatureOf({ ...setup.settings, seed: null, noGuess: false })}`
    : setup.signature;
