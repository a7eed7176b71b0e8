import { SweeperError } from '../../../engine/error.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { mergeTallies } from './merge.js';
import type { RecordsSource } from './read.js';
import { readRecordsFile, writeRecordsFile } from './records-file.js';
import { holdUnwritten, readTallies, writeTallies } from './stored-tallies.js';
import { totalsOf } from './tally.js';
import type { Tallies } from './types.js';

export interface Added {
  games: number;
  /** It also holds where only a best time or an earlier result of a day was new. */
  changed: boolean;
}

const gamesIn = ({ kinds }: Tallies): number =>
  Object.values(kinds).reduce((sum, tally) => sum + totalsOf(tally).played, 0);

export function exportRecords(storage: GameStorage): string {
  holdUnwritten(storage);
  return writeRecordsFile(readTallies(storage));
}

export function importRecords({ store, storage }: RecordsSource, text: unknown): Added {
  store.sync();
  const theirs = readRecordsFile(text);
  const before = readTallies(storage);
  const after = mergeTallies(before, { ...theirs, ended: [] });
  if (!writeTallies(storage, after)) {
    throw new SweeperError('storage', 'The records could not be stored: storage is denied or full');
  }
  const changed = writeRecordsFile(readTallies(storage)) !== writeRecordsFile(before);
  if (changed) store.dispatch({ type: 'records' });
  return { games: gamesIn(after) - gamesIn(before), changed };
}
