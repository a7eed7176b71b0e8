import { resolveSettings } from '../../engine/settings.js';
import type { BoardOptions, GameServices } from '../../engine/types.js';
import { isRecord } from '../../engine/values.js';
import type { Change } from '../store/commands.js';
import type { GameStore } from '../store/game-store.js';
import { hasMenu, type PageSettings } from '../store/page-settings.js';
import type { SavedRound } from '../store/round.js';
import { NO_CHOICES, type Choices, type Setup } from '../store/setup.js';
import type { StoreStorage } from '../store/store-storage.js';
import { Entries, isBoolean, isCount, isText, optional, parserOf } from './entries.js';
import { MENU } from './names.js';
import { moveOldEntries } from './old-names.js';
import { changesState, claimsStorage, newLog, StoredGame } from './stored-game.js';
import { savePrevious } from './stored-previous.js';
import { StoredRecords } from './stored-records.js';

/** A setting that was never chosen is left out. */
export interface StoredMenu extends Partial<Omit<Choices, 'board'>> {
  /** The signature of the page's own board. The choice lapses when that changes. */
  page?: string;
  choice?: BoardOptions | null;
}

const parseMenu = parserOf<StoredMenu>({
  page: optional(isText),
  choice: optional(isRecord),
  cellSize: optional(isCount),
  hidesClock: optional(isBoolean),
  longPressMs: optional(isCount),
  numbersFlag: optional(isBoolean),
});

/** What is stored under one key. */
export interface KeyStorage {
  readonly entries: Entries;
  readonly game: StoredGame;
  readonly records: StoredRecords;
}

/** Stores a change of the game. */
export type Writer = (storage: KeyStorage, change: Change, store: GameStore) => void;

/** Slow on a large board, but a tab that closes before the autosave has loaded loses no move. */
const writeWhole: Writer = ({ entries, game }, change, store) => {
  const log = game.logOf(store.game);
  if (claimsStorage(change, store) || (log && change.type === 'click')) {
    if (!game.write(store, newLog(store.game.save()))) entries.reportFailure();
  } else if (log && changesState(change)) {
    game.write(store, log);
  }
};

/** One element's storage. It is in the first load, so that `state` never waits for the network. */
export class GameStorage implements StoreStorage {
  readonly #area: () => Storage;
  #store: GameStore | null = null;
  #keyed: KeyStorage | null = null;
  #visitRecords = new StoredRecords(null);
  #writer = writeWhole;

  constructor(area: () => Storage = () => localStorage) {
    this.#area = area;
  }

  /** Null with no key. */
  get keyed(): KeyStorage | null {
    return this.#keyed;
  }

  get records(): StoredRecords {
    return this.#keyed?.records ?? this.#visitRecords;
  }

  /** Stores the store's changes from now on, and reports failures through it. */
  follow(store: GameStore): void {
    this.#store = store;
    store.subscribe((change) => {
      if (!this.#keyed || !store.state) return;
      if (claimsStorage(change, store)) savePrevious(this.#keyed.entries, store);
      this.#writer(this.#keyed, change, store);
      if (change.type !== 'error') this.records.flush();
    });
  }

  writeWith(writer: Writer): void {
    this.#writer = writer;
  }

  useKey(key: string | null): void {
    this.#keyed = null;
    if (key === null) return;
    const entries = new Entries(key, this.#area, (error) => {
      this.#store?.dispatchLater({ type: 'report', error });
    });
    moveOldEntries(entries);
    const records = new StoredRecords(entries, this.#visitRecords);
    this.#visitRecords = new StoredRecords(null);
    this.#keyed = { entries, records, game: new StoredGame(entries, records) };
  }

  readChoices(page: PageSettings): Choices | null {
    if (!this.#keyed || !hasMenu(page)) return null;
    return this.#keyed.entries.read(MENU, (fields) => {
      const { page: signature, choice = null, ...settings } = parseMenu(fields);
      const board = signature === page.board.signature ? choice : null;
      // Throws for a damaged choice.
      resolveSettings({ ...page.boardOptions, ...board });
      return { ...NO_CHOICES, ...settings, board };
    });
  }

  readRound(page: PageSettings, setup: Setup, services: GameServices): SavedRound | null {
    return this.#keyed?.game.read(page, setup, services) ?? null;
  }

  readNewerRound(setup: Setup, services: GameServices): SavedRound | null {
    if (!this.#keyed) return null;
    moveOldEntries(this.#keyed.entries);
    return this.#keyed.game.readNewer(setup, services);
  }
}
