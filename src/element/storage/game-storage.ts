import type { BoardOptions, GameServices } from '../../engine/types.js';
import { isRecord } from '../../engine/values.js';
import type { Change } from '../store/commands.js';
import { addDays } from '../store/daily-settings.js';
import type { GameStore } from '../store/game-store.js';
import { hasMenu, type PageSettings } from '../store/page-settings.js';
import type { SavedRound } from '../store/round.js';
import { NO_CHOICES, setupOf, type Choices, type Setup } from '../store/setup.js';
import type { StoreStorage } from '../store/store-storage.js';
import { Entries, isBoolean, isCount, isText, optional, parserOf } from './entries.js';
import { KeyStorage } from './key-storage.js';
import { MENU } from './names.js';
import { moveOldEntries } from './old-names.js';
import { changesState, claimsStorage, newLog } from './stored-game.js';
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

/** After a longer break, a player comes back for today's puzzle. */
const LONGEST_BREAK_MS = 3 * 60 * 60 * 1000;

/** Stores a change of the game. */
export type Writer = (storage: KeyStorage, change: Change, store: GameStore) => void;

/** Slow on a large board, but a tab that closes before the autosave has loaded loses no move. */
const writeWhole: Writer = (storage, change, store) => {
  const game = storage.gameOn(store.round.setup.day);
  const log = game.logOf(store.game);
  if (claimsStorage(change, store) || (log && change.type === 'click')) {
    if (!game.write(store, newLog(store.game.save()))) storage.entries.reportFailure();
  } else if (log && changesState(change)) {
    game.write(store, log);
  }
};

/** One element's storage. It is in the first load, so that `state` never waits for the network. */
export class GameStorage implements StoreStorage {
  /** Daily games by day, for where storage has none: there is no key, or it is denied or full. */
  readonly visitDays = new Map<string, SavedRound>();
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
    this.visitDays.clear();
    this.#keyed = null;
    if (key === null) return;
    const entries = new Entries(key, this.#area, (error) => {
      this.#store?.dispatchLater({ type: 'report', error });
    });
    moveOldEntries(entries);
    const records = new StoredRecords(entries, this.#visitRecords);
    this.#visitRecords = new StoredRecords(null);
    this.#keyed = new KeyStorage(entries, records);
  }

  readChoices(page: PageSettings): Choices | null {
    if (!this.#keyed || !hasMenu(page)) return null;
    return this.#keyed.entries.read(MENU, (fields) => {
      const { page: signature, choice = null, ...settings } = parseMenu(fields);
      const board = signature === page.board.signature ? choice : null;
      // Throws for a damaged choice.
      setupOf(page.boardOptions, board);
      return { ...NO_CHOICES, ...settings, board };
    });
  }

  readRound(page: PageSettings, setup: Setup, services: GameServices): SavedRound | null {
    const { day, signature } = setup;
    const stored = this.#keyed?.gameOn(day).read(page, setup, services) ?? null;
    if (stored || day === null) return stored;
    const kept = this.visitDays.get(day);
    if (kept?.round.setup.signature === signature) return kept;
    // Old storage has a daily puzzle in the entry of any other game.
    return this.#keyed?.gameOn(null).read(page, setup, services) ?? null;
  }

  interruptedDay(today: string): string | null {
    const todayMovedAt = this.#keyed?.gameOn(today).peek()?.movedAt ?? 0;
    const isUnderWay = (day: string): boolean => {
      const { onItsDay, hasEnded, movedAt } = this.#keyed?.gameOn(day).peek() ?? {};
      if (!onItsDay || hasEnded || !movedAt) return false;
      return movedAt > todayMovedAt && Math.abs(Date.now() - movedAt) <= LONGEST_BREAK_MS;
    };
    // It is tomorrow's for a player who has travelled west.
    return [addDays(today, -1), addDays(today, 1)].find(isUnderWay) ?? null;
  }

  readNewerRound(setup: Setup, services: GameServices): SavedRound | null {
    if (!this.#keyed) return null;
    moveOldEntries(this.#keyed.entries);
    return this.#keyed.gameOn(setup.day).readNewer(setup, services);
  }
}
