import type { GameStorage } from '../../storage/game-storage.js';
import { addDays } from '../../store/daily-settings.js';
import type { GameStore } from '../../store/game-store.js';
import { tallyName } from '../../store/setup.js';
import { shownDay } from '../daily/shown-day.js';
import { CODES_KEPT } from './codes.js';
import { figuresOfDays, streakOn } from './day-figures.js';
import { outcomeOf, outcomeOn, type Days, type Outcome } from './days.js';
import { readTallies } from './stored-tallies.js';
import { emptyTally, entryOf, totalsOf, type Tallies } from './tally.js';
import type { Records } from './types.js';

/** Of the daily puzzle that is on show. */
export const daysOf = ({ round }: GameStore, { kinds }: Tallies): Days =>
  entryOf(kinds, tallyName(round.setup))?.days ?? {};

/** The result of the day that is on show, whichever attempt is on the board. */
export function readDayResult(store: GameStore, storage: GameStorage): Outcome | undefined {
  const day = shownDay(store);
  return day === null ? undefined : outcomeOn(daysOf(store, readTallies(storage)), day);
}

/** Today or, while its first attempt goes on after midnight, yesterday. */
function undecidedDay({ round, today }: GameStore): string {
  const yesterday = addDays(today, -1);
  const goesOn = round.onItsDay && round.attempt === 1 && !round.hasEnded;
  return goesOn && round.setup.day === yesterday ? yesterday : today;
}

function dayRecords(days: Days): Records['days'] {
  const entries = Object.keys(days)
    .sort()
    .map((day): [string, Records['days'][string]] => {
      const { won, assisted, elapsedMs } = outcomeOf(days[day]);
      return [day, { won, assisted, elapsedMs }];
    });
  return Object.fromEntries(entries);
}

/** All the records but the days, which may be thousands. */
export type Totals = Omit<Records, 'days'>;

/** For the kind of board with this name, or else for the one on show. */
export function totalsFor(
  store: GameStore,
  { kinds, best }: Tallies,
  name: string = tallyName(store.round.setup),
): Totals {
  const tally = entryOf(kinds, name) ?? emptyTally();
  const ofDays = figuresOfDays(tally.days);
  const streak = ofDays.played > 0 ? streakOn(tally.days, undecidedDay(store)) : tally.streak;
  return {
    ...totalsOf(tally),
    streak,
    bestStreak: Math.max(tally.bestStreak, ofDays.longestStreak, streak),
    bestMs: entryOf(best, name) ?? ofDays.bestMs,
    recent: tally.recent.map(({ endedAt, won, assisted, elapsedMs, bbbv, code }, n) => {
      const game = { endedAt, won, assisted, elapsedMs, bbbv };
      return code && n < CODES_KEPT ? { ...game, code } : game;
    }),
  };
}

/** For the kind of board that is on show. */
export const readTotals = (store: GameStore, storage: GameStorage): Totals =>
  totalsFor(store, readTallies(storage));

export function readRecords(store: GameStore, storage: GameStorage): Records {
  store.sync();
  const tallies = readTallies(storage);
  return { ...totalsFor(store, tallies), days: dayRecords(daysOf(store, tallies)) };
}
