import { isOver } from '../../../engine/status.js';
import type { GameHistory } from '../../storage/game-history.js';
import type { Change } from '../../store/commands.js';
import type { GameStore } from '../../store/game-store.js';
import { GameLog } from './game-log.js';
import { readPrevious, savePrevious } from './previous-game.js';
import { putLast, RecordBook } from './record-book.js';
import { SafeStorage } from './safe-storage.js';

/** Writes the game and the records under one key. */
export class Autosave {
  readonly storage: SafeStorage;
  readonly log: GameLog;
  readonly records: RecordBook;
  readonly #store: GameStore;
  readonly #history: GameHistory;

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
    if (history.touched || (!wasResumed && this.#store.game.lastMove)) {
      this.log.saveWhole();
      savePrevious(this.storage, this.#store);
      if (history.touched) this.#noteProgress(true);
    } else this.log.saveState();
  }

  onChange(change: Change): void {
    const { log, records } = this;
    const { cause } = change;
    if ('origin' in change) {
      this.#takeStock(change.origin === 'storage');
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
    this.#showBest();
  }

  #showBest(): void {
    this.#history.bestMs = this.records.read().best[this.#history.origin.signature] || null;
  }

  #noteProgress(startedClock: boolean): void {
    const { game } = this.#store;
    const history = this.#history;
    const { signature, loaded } = history.origin;
    const started = history.started.get(signature);
    if (startedClock && started) {
      this.records.edit(({ attempts }) =>
        putLast(attempts, signature, Math.max(started, attempts[signature] ?? 0)),
      );
    }
    const { status, assisted, elapsedMs } = game.state;
    if (!isOver(status)) return;
    const { seed, board } = game.settings;
    const id = `${game.dealSeed} ${history.attempt}`;
    const { best, ended } = this.records.read();
    const eligible =
      status === 'won' && !assisted && !loaded && !(seed ?? board) && !ended!.includes(id);
    // A time of 0 would read as no record, and only a script can win that fast.
    const timeMs = Math.max(1, elapsedMs);
    history.isRecord = eligible && !wonByFirstClick(game) && timeMs < (best[signature] || Infinity);
    const { isRecord } = history;
    this.records.edit(({ best, ended }) => {
      ended!.push(id);
      if (isRecord) putLast(best, signature, Math.min(timeMs, best[signature] || Infinity));
    });
    this.#showBest();
  }
}

/** Flags before the first reveal do not start the clock, so the winning move was the one that did. */
const wonByFirstClick = ({ moves, settings }: GameStore['game']): boolean =>
  moves.filter(
    ({ action }) => action === 'reveal' || (action === 'flag' && settings.rules === 'spam'),
  ).length === 1 && moves.at(-1)!.action !== 'chord';
