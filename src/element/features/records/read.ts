import { today } from '../../../engine/settings.js';
import type { GameStorage } from '../../storage/game-storage.js';
import type { GameStore } from '../../store/game-store.js';
import { tallyName } from '../../store/setup.js';
import { streakOn } from './days.js';
import { readTallies } from './stored-tallies.js';
import { emptyTally, entryOf, totalsOf } from './tally.js';
import type { Records } from './types.js';

/** For the kind of board that is on show. */
export function readRecords(store: GameStore, storage: GameStorage): Records {
  const { round, page } = store.sync();
  const { kinds, best } = readTallies(storage);
  const name = tallyName(round.setup);
  const tally = entryOf(kinds, name) ?? emptyTally();
  const isDaily = round.setup.day !== null;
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
