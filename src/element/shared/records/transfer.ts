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

/** Gives the function that tells what has been added since. */
export function watchRecords(storage: GameStorage): () => Added {
  const before = readTallies(storage);
  return () => {
    const after = readTallies(storage);
    const changed = writeRecordsFile(after) !== writeRecordsFile(before);
    return { games: gamesIn(after) - gamesIn(before), changed };
  };
}

export function importRecords({ store, storage }: RecordsSource, text: unknown): Added {
  store.sync();
  const theirs = readRecordsFile(text);
  const addedSince = watchRecords(storage);
  if (!writeTallies(storage, mergeTallies(readTallies(storage), { ...theirs, ended: [] }))) {
    throw new SweeperError('storage', 'The records could not be stored: storage is denied or full');
  }
  const added = addedSince();
  if (added.changed) store.dispatch({ type: 'records' });
  return added;
}
