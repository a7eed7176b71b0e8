import { today } from '../../../engine/settings.js';
import type { GameStorage } from '../../storage/game-storage.js';
import type { GameStore } from '../../store/game-store.js';
import { tallyName } from '../../store/setup.js';
import { streakOn } from './days.js';
import { readTallies } from './stored-tallies.js';
import { emptyTally, entryOf, totalsOf, type Tallies } from './tally.js';
import type { Records } from './types.js';

/** For the kind of board that is on show. */
export const readRecords = (store: GameStore, storage: GameStorage): Records =>
  recordsOf(store.sync(), readTallies(storage));

/** For the kind of board with this name, or else for the one on show. */
export function recordsOf(
  { round, page }: GameStore,
  { kinds, best }: Tallies,
  name: string = tallyName(round.setup),
): Records {
  const tally = entryOf(kinds, name) ?? emptyTally();
  const isDaily = Object.keys(tally.days).length > 0;
  return {
    ...totalsOf(tally),
    streak: isDaily ? streakOn(tally.days, today(page.boardOptions.timeZone)) : tally.streak,
    bestStreak: tally.bestStreak,
    bestMs: entryOf(best, name) ?? null,
    recent: tally.recent.map(({ endedAt, won, assisted, elapsedMs, bbbv }) => {
      return { endedAt, won, assisted, elapsedMs, bbbv };
    }),
  };
}
