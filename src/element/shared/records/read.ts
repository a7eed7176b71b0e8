import { todayOn } from '../../daily/schedule.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { tallyName } from '../../storage/names.js';
import type { GameStore } from '../../store/game-store.js';
import type { Session } from '../../store/session.js';
import { openYesterday } from '../daily/kept-days.js';
import { shownDay } from '../daily/shown-day.js';
import { CODES_KEPT } from './codes.js';
import { figuresOfDays, streakOn } from './day-figures.js';
import { outcomeOf, outcomeOn, type Days, type Outcome } from './days.js';
import { readTallies } from './stored-tallies.js';
import { streaksOf } from './streaks.js';
import { emptyTally, entryOf, totalsOf } from './tally.js';
import type { Records, Tallies } from './types.js';

/** The records of this store's present board and key. */
export interface RecordsSource {
  store: GameStore;
  storage: GameStorage;
}

/** Of the daily puzzle that is on show. */
export const daysOf = ({ round }: Session, { kinds }: Tallies): Days =>
  entryOf(kinds, tallyName(round.setup))?.days ?? {};

/** The result of the day that is on show, whichever attempt is on the board. */
export function readDayResult({ store: { session }, storage }: RecordsSource): Outcome | undefined {
  const day = shownDay(session);
  return day === null ? undefined : outcomeOn(daysOf(session, readTallies(storage)), day);
}

/** It is the same whichever day is on the board. */
function dayStreak({ store, storage }: RecordsSource, name: string, days: Days): number {
  const { page } = store.session;
  const isYesterdayOpen = openYesterday(page, storage, name).some(({ day }) => !(day in days));
  return streakOn(days, todayOn(page), { isYesterdayOpen });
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
  source: RecordsSource,
  { kinds, best }: Tallies,
  name: string = tallyName(source.store.session.round.setup),
): Totals {
  const tally = entryOf(kinds, name) ?? emptyTally();
  const ofDays = figuresOfDays(tally.days);
  const streak = ofDays.played > 0 ? dayStreak(source, name, tally.days) : tally.streak;
  return {
    ...totalsOf(tally),
    streak,
    bestStreak: Math.max(tally.bestStreak, ofDays.longestStreak, streaksOf(tally).best, streak),
    bestMs: entryOf(best, name) ?? ofDays.bestMs,
    recent: tally.recent.map(({ endedAt, won, assisted, elapsedMs, bbbv, code }, n) => {
      const game = { endedAt, won, assisted, elapsedMs, bbbv };
      return code && n < CODES_KEPT ? { ...game, code } : game;
    }),
  };
}

/** For the kind of board that is on show. */
export const readTotals = (source: RecordsSource): Totals =>
  totalsFor(source, readTallies(source.storage));

export function readRecords(source: RecordsSource): Records {
  const session = source.store.sync();
  const tallies = readTallies(source.storage);
  return { ...totalsFor(source, tallies), days: dayRecords(daysOf(session, tallies)) };
}
