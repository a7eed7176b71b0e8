import { SweeperError } from '../../../engine/error.js';
import { randomSeed } from '../../../engine/random.js';
import { tallyName } from '../../storage/names.js';
import { takeLeft } from './left-games.js';
import type { RecordsSource } from './read.js';
import { readTallies, updateTallies, writeTallies } from './stored-tallies.js';
import { countedAs } from './tally.js';

const without = <Value>(table: Record<string, Value>, name: string): Record<string, Value> =>
  Object.fromEntries(Object.entries(table).filter(([key]) => key !== name));

/** Empties the records of the kind of board with this name, or else of the one on show. */
export function clearRecords(
  { store, storage }: RecordsSource,
  name: string = tallyName(store.sync().round.setup),
): void {
  // Records in an older format would otherwise be added again.
  if (storage.entries.key !== null) updateTallies(storage);
  const { best, kinds, ended } = readTallies(storage);
  const left = store.session.left.filter(({ setup }) => tallyName(setup) === name);
  const cleared = {
    best: without(best, name),
    kinds: without(kinds, name),
    // A game that was left before now must not count as a loss later.
    ended: [...ended, ...left.map(countedAs)],
    // A counter is never lowered, so later games need another. An older file then adds to them.
    browser: randomSeed(),
  };
  if (!writeTallies(storage, cleared)) {
    throw new SweeperError(
      'storage',
      'The records could not be cleared: storage is denied or full',
    );
  }
  takeLeft(storage.entries, ({ tally }) => tally === name);
  storage.records.unwritten.best.delete(name);
  store.dispatch({ type: 'records' });
}
