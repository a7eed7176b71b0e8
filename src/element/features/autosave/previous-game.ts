// Reads the game that New Game replaced.
import { Game } from '../../../engine/game.js';
import { isRecord } from '../../../engine/values.js';
import { isBoolean, isText, optional, parserOf, shapeOf } from '../../storage/entries.js';
import type { KeyStorage } from '../../storage/key-storage.js';
import { PREVIOUS } from '../../storage/names.js';
import type { StoredPrevious } from '../../storage/stored-previous.js';
import { ROUND_CHECKS, roundFrom } from '../../storage/stored-round.js';
import type { GameStore } from '../../store/game-store.js';
import type { Round, SavedRound } from '../../store/round.js';
import { setupOf, type Setup } from '../../store/setup.js';

const parseEntry = parserOf<StoredPrevious>({
  origin: shapeOf(ROUND_CHECKS),
  choice: optional(isRecord),
  snapshot: isRecord,
  paused: optional(isBoolean),
  replacedBy: isText,
});

export function keepsOtherGame({ entries }: KeyStorage, { id }: Round): boolean {
  const entry = entries.read(PREVIOUS, parseEntry);
  return entry !== null && entry.origin.roundId !== id;
}

function setupFor({ origin, choice }: StoredPrevious, game: Game, { page }: GameStore): Setup {
  const present = setupOf(page.boardOptions, choice);
  if (origin.loaded) return present;
  // It may be yesterday's puzzle.
  const { settings } = game;
  return { settings, choice, signature: origin.signature, day: present.day && settings.seed };
}

export function readPrevious(storage: KeyStorage, store: GameStore): SavedRound | null {
  return storage.entries.read(PREVIOUS, (fields) => {
    const entry = parseEntry(fields);
    if (store.game.state.status !== 'ready' || entry.replacedBy !== store.game.dealSeed)
      return null;
    const game = Game.restore(entry.snapshot, store.services);
    const saved = roundFrom(entry.origin, game, setupFor(entry, game, store), storage.records);
    return { ...saved, paused: entry.paused ?? false };
  });
}
