// Keeps the game that New Game replaced, so that it can be had back after a reload too.
import type { BoardOptions, Snapshot } from '../../engine/types.js';
import type { GameStore } from '../store/game-store.js';
import type { Entries } from './entries.js';
import { PREVIOUS } from './names.js';
import { describeRound, type StoredRound } from './stored-round.js';

export interface StoredPrevious {
  origin: StoredRound;
  choice: BoardOptions | null;
  snapshot: Snapshot;
  /** It was paused before it was replaced. Its snapshot always is. */
  paused?: boolean;
  /** The seed of the game that took its place. */
  replacedBy: string;
}

export function savePrevious(entries: Entries, { previous, game }: GameStore): void {
  if (!previous) {
    // Reading first protects a newer release's entry.
    if (entries.read(PREVIOUS, () => true)) entries.setText(PREVIOUS, null);
    return;
  }
  const { round, paused, mode } = previous;
  const entry: StoredPrevious = {
    origin: describeRound(round, mode),
    choice: round.setup.choice,
    snapshot: round.game.save(),
    paused,
    replacedBy: game.dealSeed,
  };
  entries.write(PREVIOUS, entry);
}
