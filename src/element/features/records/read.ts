import { resolveSeed } from '../../../engine/settings.js';
import type { StoredRecords } from '../../storage/entries.js';
import type { FeatureHost } from '../types.js';
import { count, daysBetween, kindOf, tallyFor } from './tally.js';
import type { Records } from './types.js';

export function readRecords({ store, history }: FeatureHost): Records {
  const { config } = store.sync();
  if (config.error) throw config.error;
  const records: StoredRecords = history.readStored?.() ?? { best: {}, attempts: {} };
  for (const result of history.results) count(records, result);
  const { signature } = history.origin;
  const { played, won, streak, bestStreak, recent, day } = tallyFor(
    records,
    kindOf({ signature, daily: config.isDaily }),
  );
  const missedDay =
    day && daysBetween(day, resolveSeed('daily', config.boardOptions.timeZone)!) > 1;
  return {
    played,
    won,
    streak: missedDay ? 0 : streak,
    bestStreak,
    bestMs: records.best[signature] || null,
    recent,
  };
}
