import {
  MENU,
  parseEntry,
  signatureOf,
  STORAGE_VERSION,
  type Result,
  type StoredMenu,
} from '../../storage/entries.js';
import { count, kindOf, putLast, tallyFor } from '../records/tally.js';
import type { GameHistory } from '../../storage/game-history.js';
import type { Change } from '../../store/commands.js';
import type { GameStore } from '../../store/game-store.js';
import { GameLog } from './game-log.js';
import { readPrevious, savePrevious } from './previous-game.js';
import { RecordBook } from './record-book.js';
import { SafeStorage } from './safe-storage.js';

/** Writes the game and the records under one key. */
export class Autosave {
  readonly storage: SafeStorage;
  readonly log: GameLog;
  readonly records: RecordBook;
  readonly #store: GameStore;
  readonly #history: GameHistory;

  /** The menu's entry as this page last knew it. Another tab's stays until the player chooses here. */
  #menu = '';

  constructor(key: string, store: GameStore, history: GameHistory) {
    this.storage = new SafeStorage(key, store.queueError);
    this.log = new GameLog(this.storage, store, history);
    this.records = new RecordBook(this.storage);
    this.#store = store;
    this.#history = history;
  }

  /** Stores what was played before this key was set, or before this code had loaded. */
  begin(): void {
    const history = this.#history;
    const wasResumed = history.origin === history.head;
    this.#takeStock(wasResumed);
    // A choice that was made for other settings of the page has lapsed.
    const { config } = this.#store;
    const stored = this.storage.read(MENU, parseEntry<StoredMenu>);
    if (config.controls.includes('menu') && (stored || config.choice || config.cellSize))
      this.#saveMenu();
    if (history.touched || (!wasResumed && this.#store.game.lastMove)) {
      this.log.saveWhole();
      savePrevious(this.storage, this.#store);
      if (history.touched) this.#noteProgress(true);
    } else this.log.saveState();
  }

  onChange(change: Change): void {
    const { log, records } = this;
    const { cause } = change;
    if (this.#store.config.controls.includes('menu')) this.#saveMenu();
    if (cause === 'leave')
      this.#noteLeft(
        this.#store.state!.status === 'playing' && this.#history.resultOf(this.#store.game),
      );
    if ('origin' in change) {
      this.#takeStock(change.origin === 'storage');
      // A page that only follows another writes nothing, or the two would race for the records.
      if (change.origin !== 'storage') this.#noteLeft(this.#history.left);
      // A game that the settings dealt is not written yet, so a mere visit replaces nothing.
      if (!this.#history.touched) return;
      savePrevious(this.storage, this.#store);
      log.saveWhole();
    } else if (cause === 'move' || cause === 'click') {
      const { action, row, column, timeMs } = this.#store.game.lastMove!;
      if (cause === 'move') savePrevious(this.storage, this.#store);
      // Replaying a no-guess deal would need the solver, so its layout is stored.
      if (change.dealt) log.saveWhole();
      else log.saveStep([action, row, column, timeMs], cause === 'move');
      if (cause === 'move') this.#noteProgress(change.startedClock);
    } else if (cause === 'undo') log.saveStep('undo', true);
    else if (['pause', 'resume', 'assist', 'leave'].includes(cause)) log.saveState();
    else return;
    records.write();
  }

  /** Deals with what reading the stored game and records found. */
  #takeStock(wasResumed: boolean): void {
    const { storage, log } = this;
    const history = this.#history;
    for (const [suffix, error] of history.unreadable) {
      const fail = (): never => {
        throw error;
      };
      storage.read(suffix, fail, suffix ? undefined : log.parts);
    }
    history.unreadable.clear();
    log.inStep = wasResumed;
    if (wasResumed) history.previous ??= readPrevious(storage, this.#store);
    const { previous } = history;
    if (previous)
      history.left ??= history.resultOf(
        previous.game,
        previous.origin,
        Math.max(1, history.attempt - 1),
      );
    this.#showBest();
  }

  #saveMenu(): void {
    const { choice, cellSize, board } = this.#store.config;
    const text = JSON.stringify({
      version: STORAGE_VERSION,
      page: choice ? signatureOf(board!) : '',
      choice,
      cellSize,
    });
    const untouched = !this.#menu && !choice && !cellSize && this.storage.get(MENU) === null;
    if (text !== this.#menu && !untouched) this.storage.set(MENU, text);
    this.#menu = text;
  }

  /** The page may be gone before another game starts in this one's place. */
  #noteLeft(left: Result | null | false): void {
    if (!left) return;
    this.records.edit((records) => {
      if (!records.ended!.includes(left.id)) tallyFor(records, kindOf(left)).left = left;
    });
  }

  #showBest(): void {
    this.#history.bestMs = this.records.read().best[this.#history.origin.signature] || null;
  }

  #noteProgress(startedClock: boolean): void {
    const history = this.#history;
    const { signature } = history.origin;
    const started = history.started.get(signature);
    if (startedClock) {
      const kind = kindOf({ signature, daily: this.#store.config.isDaily });
      const id = history.idOf(this.#store.game);
      this.records.edit((records) => {
        if (started)
          putLast(records.attempts, signature, Math.max(started, records.attempts[signature] ?? 0));
        const left = records.kinds![kind]?.left;
        if (left && left.id !== id) count(records, left);
      });
    }
    for (const result of history.results.splice(0)) {
      history.isRecord = count(this.records.read(), result);
      this.records.edit((records) => count(records, result));
      this.#showBest();
    }
  }
}
