// Keeps the game that New Game replaced, so that it can be had back after a reload too.
import { Game } from '../../../engine/game.js';
import type { Snapshot } from '../../../engine/types.js';
import { parseEntry, STORAGE_VERSION } from '../../storage/entries.js';
import type { GameStore } from '../../store/game-store.js';
import type { PreviousGame } from '../../store/history.js';
import type { SafeStorage } from './safe-storage.js';

const SUFFIX = ':previous';

interface Entry extends Omit<PreviousGame, 'game'> {
  snapshot: Snapshot;
  /** The seed of the game that took its place. */
  replacedBy: string;
}

export function savePrevious(storage: SafeStorage, { history, game }: GameStore): void {
  if (!history.previous) return void storage.set(SUFFIX, null);
  const { game: replaced, origin, ...rest } = history.previous;
  const { signature, loaded } = origin;
  const entry: Entry = {
    ...rest,
    origin: { signature, loaded },
    snapshot: replaced.save(),
    replacedBy: game.dealSeed,
  };
  storage.set(SUFFIX, JSON.stringify({ version: STORAGE_VERSION, ...entry }));
}

export function readPrevious(
  storage: SafeStorage,
  { game, services }: GameStore,
): PreviousGame | null {
  if (game.state.status !== 'ready') return null;
  return storage.read(SUFFIX, (text) => {
    const { snapshot, replacedBy, ...rest } = parseEntry<Entry>(text);
    return replacedBy === game.dealSeed
      ? { ...rest, game: Game.restore(snapshot, services) }
      : null;
  });
}
