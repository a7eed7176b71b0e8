import type { Entries } from './entries.js';
import { gameName } from './names.js';
import { StoredGame } from './stored-game.js';
import type { StoredRecords } from './stored-records.js';

/** What is stored under one key. */
export class KeyStorage {
  readonly entries: Entries;
  readonly records: StoredRecords;
  readonly #games = new Map<string | null, StoredGame>();

  constructor(entries: Entries, records: StoredRecords) {
    this.entries = entries;
    this.records = records;
  }

  /** That day's puzzle or, for null, the one game of any other kind. */
  gameOn(day: string | null): StoredGame {
    const game = this.#games.get(day) ?? new StoredGame(gameName(day), this.entries, this.records);
    this.#games.set(day, game);
    return game;
  }
}
