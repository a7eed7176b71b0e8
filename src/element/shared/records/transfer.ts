import { SweeperError } from '../../../engine/error.js';
import type { GameStorage } from '../../storage/game-storage.js';
import type { GameStore } from '../../store/game-store.js';
import { mergeTallies } from './merge.js';
import { readRecordsFile, writeRecordsFile } from './records-file.js';
import { readTallies, writeTallies } from './stored-tallies.js';
import { totalsOf, type Tallies } from './tally.js';

export interface Added {
  games: number;
  /** It also holds where only a best time or an earlier result of a day was new. */
  changed: boolean;
}

const gamesIn = ({ kinds }: Tallies): number =>
  Object.values(kinds).reduce((sum, tally) => sum + totalsOf(tally).played, 0);

export function exportRecords(storage: GameStorage): string {
  const tallies = readTallies(storage);
  // The name that this browser's games have in the file must be the one that they keep.
  if (gamesIn(tallies) > 0) writeTallies(storage, tallies);
  return writeRecordsFile(tallies);
}

export function importRecords(store: GameStore, storage: GameStorage, text: unknown): Added {
  const theirs = readRecordsFile(text);
  const before = readTallies(storage);
  const after = mergeTallies(before, { ...theirs, ended: [] });
  if (!writeTallies(storage, after)) {
    throw new SweeperError('storage', 'The records could not be stored: storage is denied or full');
  }
  store.dispatch({ type: 'refresh' });
  const changed = writeRecordsFile(readTallies(storage)) !== writeRecordsFile(before);
  return { games: gamesIn(after) - gamesIn(before), changed };
}
