import { today } from '../../../engine/settings.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { addDays } from '../../store/daily-settings.js';
import type { GameStore } from '../../store/game-store.js';
import { tallyName } from '../../store/setup.js';
import { outcomeOf, outcomeOn, streaksOf, type Days, type Outcome } from './days.js';
import { readTallies } from './stored-tallies.js';
import { emptyTally, entryOf, totalsOf, type Tallies } from './tally.js';
import type { Records } from './types.js';

/** For the kind of board that is on show. */
export const readRecords = (store: GameStore, storage: GameStorage): Records =>
  recordsOf(store.sync(), readTallies(storage));

/** Of the daily puzzle that is on show. */
export const daysOf = ({ round }: GameStore, { kinds }: Tallies): Days =>
  entryOf(kinds, tallyName(round.setup))?.days ?? {};

/** The result of the day that is on show, whichever attempt is on the board. */
export function readDayResult(store: GameStore, storage: GameStorage): Outcome | undefined {
  const day = store.state && store.round.kind === 'daily' ? store.round.setup.day : null;
  return day === null ? undefined : outcomeOn(daysOf(store, readTallies(storage)), day);
}

/** Today or, while its first attempt goes on after midnight, yesterday. */
function openDay({ round, page }: GameStore): string {
  const now = today(page.boardOptions.timeZone);
  const yesterday = addDays(now, -1);
  const goesOn = round.onItsDay && round.attempt === 1 && !round.hasEnded;
  return goesOn && round.setup.day === yesterday ? yesterday : now;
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

function bestOf(days: Records['days']): number | null {
  const best = Object.values(days)
    .filter(({ won, assisted, elapsedMs }) => won && !assisted && elapsedMs > 0)
    .reduce((least, { elapsedMs }) => Math.min(least, elapsedMs), Infinity);
  return best === Infinity ? null : best;
}

/** For the kind of board with this name, or else for the one on show. */
export function recordsOf(
  store: GameStore,
  { kinds, best }: Tallies,
  name: string = tallyName(store.round.setup),
): Records {
  const tally = entryOf(kinds, name) ?? emptyTally();
  const days = dayRecords(tally.days);
  const { streak, longest } =
    Object.keys(days).length > 0
      ? streaksOf(tally.days, openDay(store))
      : { streak: tally.streak, longest: tally.streak };
  return {
    ...totalsOf(tally),
    streak,
    bestStreak: Math.max(tally.bestStreak, longest),
    bestMs: entryOf(best, name) ?? bestOf(days),
    recent: tally.recent.map(({ endedAt, won, assisted, elapsedMs, bbbv }) => {
      return { endedAt, won, assisted, elapsedMs, bbbv };
    }),
    days,
  };
}
