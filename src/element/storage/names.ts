// The entries under `spam-sweeper:KEY:`, and the names in them. All are part of the stored format.
//
// slot-ID           The head of one board's or day's game. Only this is rewritten on a move.
// slot-ID-0         The snapshot that its moves start from.
// slot-ID-1, …      Earlier moves, 100 to an entry.
// slot-ID-previous  The game that New Game replaced, until the new one's first move.
// menu              What the player chose in the menu.
// views             The zoom of the last 20 sizes, and the place in the last 20 boards that scroll.
// attempts          The attempts, and the last 100 games that were left unfinished.
// tallies           Best times and, for each kind of board, its totals by browser, games and days.
// tallies-…         Another key's tallies, put there by the page, until they are added to these.
// result-…          One result, for at least a minute. localStorage has no lock that a closing tab
//                   can use, so tabs would otherwise overwrite each other's.
// …:unread-1, …     Entries that were set aside.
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
