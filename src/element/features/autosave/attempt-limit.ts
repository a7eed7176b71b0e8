import { dailyTallyOf, dayAtEndOf } from '../../shared/daily/kept-days.js';
import { outcomeOn } from '../../shared/records/days.js';
import { readTallies } from '../../shared/records/stored-tallies.js';
import { entryOf } from '../../shared/records/tally.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { ATTEMPTS } from '../../storage/names.js';
import { parseAttempts } from '../../storage/stored-records.js';

/** A daily puzzle adds an attempt count a day, so old ones must go at some point. */
const ATTEMPTS_KEPT = 1000;

/** A day that was begun and has no result keeps its count, or it would be a first attempt again. */
export function dropOldAttempts(storage: GameStorage): void {
  const { entries } = storage;
  const counts = Object.entries(entries.read(ATTEMPTS, parseAttempts)?.attempts ?? {});
  if (counts.length <= ATTEMPTS_KEPT) return;
  const { kinds } = readTallies(storage);
  const lacksResult = (puzzle: string): boolean => {
    const tally = dailyTallyOf(puzzle);
    return (
      tally !== undefined && !outcomeOn(entryOf(kinds, tally)?.days ?? {}, dayAtEndOf(puzzle) ?? '')
    );
  };
  const kept = counts.filter(
    ([puzzle], n) => n >= counts.length - ATTEMPTS_KEPT || lacksResult(puzzle),
  );
  entries.write(ATTEMPTS, { attempts: Object.fromEntries(kept) });
}
