import type { Game } from '../../engine/game.js';
import type { GameReader } from '../../engine/reader.js';
import { Random } from '../../engine/random.js';
import type { Settings } from '../../engine/settings.js';
import type { Change } from '../store/commands.js';
import type { GameStore, SavedGames } from '../store/game-store.js';
import { GameLog, type LogEntry } from './game-log.js';
import { readRecords, updateRecords } from './records.js';
import { SafeStorage } from './safe-storage.js';

const repeats = ({ seed, board }: Settings): boolean => seed !== null || board !== null;

/** Names settings in storage, so its spelling is part of the stored format. */
function signatureOf(settings: Settings): string {
  const { rules, rows, columns, mines, firstClick, noGuess, seed, board } = settings;
  const kind = `${rules} ${rows}x${columns}/${mines} ${firstClick}${noGuess ? ' no-guess' : ''}`;
  if (!board) return seed === null ? kind : `${kind} seed ${seed}`;
  const digest = new Random(board.join('/'));
  return `${kind} board ${digest.below(2 ** 30)}-${digest.below(2 ** 30)}`;
}

/** Counts attempts and, given a key, keeps the game and best times in storage. */
export class Autosave implements SavedGames {
  attempt = 1;
  bestMs: number | null = null;
  /** The game was won in a new best time. */
  isRecord = false;
  readonly #store: GameStore;
  #storage: SafeStorage | null = null;
  #log: GameLog | null = null;
  #game?: GameReader;
  /** Of the element's settings, which a loaded game need not share. */
  #signature = '';
  #repeats = false;
  /** The game came from `restore()` or `load()`, so its layout may be known. */
  #loaded = false;
  #ownBoard = true;
  /** Games started, by signature. */
  readonly #started = new Map<string, number>();
  /** Writes that are owed since one failed. */
  #missed = 0;

  constructor(store: GameStore) {
    this.#store = store;
    store.subscribe((change) => this.#onChange(change));
  }

  open(boardChanged: boolean): Game | null {
    const { config, services, queueError } = this.#store;
    const key = config.storageKey;
    if (key !== (this.#storage?.key ?? null)) {
      this.#storage = key === null ? null : new SafeStorage(key, queueError);
    }
    this.#log = this.#storage && new GameLog(this.#storage);
    this.#missed = 0;
    if (boardChanged) this.#turnTo(config.board!);
    const stored = this.#log?.resume(this.#signature, services);
    if (stored) this.#track(stored.game, stored.loaded);
    else this.#readRecords();
    if (!stored && !boardChanged && this.#game!.lastMove) this.#saveWhole();
    return stored?.game ?? null;
  }

  #onChange(change: Change): void {
    const { cause } = change;
    if (cause === 'move' || cause === 'click') this.#saveMove(change.startedClock, change.dealt);
    else if (cause === 'undo') this.#saveUndo();
    else if (['pause', 'resume', 'assist', 'leave'].includes(cause)) this.#saveState();
    else if ('origin' in change && change.origin !== 'storage') {
      this.#follow(this.#store.game, cause === 'restore');
      if (change.origin === 'command') this.#saveWhole();
    }
  }

  /** Nothing is written yet, so a stored game for other settings outlives a mere visit. */
  #follow(game: GameReader, loaded: boolean): void {
    // A new game can bring a new day's seed.
    if (!loaded) this.#turnTo(game.settings);
    this.#log?.release();
    this.#track(game, loaded);
  }

  #saveWhole(): void {
    if (this.#log?.begin(this.#game!, this.#signature, this.#loaded) === false) this.#missed++;
    else this.#missed = 0;
  }

  #saveMove(started: boolean, dealt: boolean): void {
    const game = this.#game!;
    const { status, assisted, elapsedMs } = game.state;
    if (started && this.#repeats && this.#ownBoard) this.#countAttempt();
    if (status === 'won' && !assisted && !this.#loaded && !this.#repeats) this.#offer(elapsedMs);
    const { action, row, column, timeMs } = game.lastMove!;
    // Replaying a no-guess deal would need the solver, so its layout is stored.
    if (dealt) this.#saveWhole();
    else this.#write([action, row, column, timeMs]);
  }

  #saveUndo(): void {
    this.isRecord = false;
    this.#write('undo');
  }

  /** The time, a pause or a hint. Only a move may replace a game that another tab has stored. */
  #saveState(): void {
    if (this.#missed) this.#saveWhole();
    else if (this.#log?.isCurrent) this.#write();
  }

  #write(step?: LogEntry): void {
    const log = this.#log;
    if (!this.#isRetryDue()) this.#missed++;
    else if (this.#missed || !log?.isCurrent) this.#saveWhole();
    else if (!log.append(this.#game!, step)) this.#missed++;
  }

  /** After a failure the whole game must be written, so that is tried at doubling intervals. */
  #isRetryDue(): boolean {
    return this.#missed === 0 || Number.isInteger(Math.log2(this.#missed));
  }

  #turnTo(settings: Settings): void {
    this.#signature = signatureOf(settings);
    this.#repeats = repeats(settings);
  }

  #track(game: GameReader, loaded: boolean): void {
    this.#game = game;
    this.#loaded = loaded;
    this.#ownBoard = !loaded || signatureOf(game.settings) === this.#signature;
    this.#missed = 0;
    this.isRecord = false;
    const attempt = this.#readRecords() + (game.state.status === 'ready' ? 1 : 0);
    this.attempt = this.#ownBoard ? Math.max(1, attempt) : 1;
  }

  /** Returns how many games were started with these settings. */
  #readRecords(): number {
    const signature = this.#signature;
    const records = this.#storage && readRecords(this.#storage);
    this.bestMs = records?.best[signature] ?? null;
    return Math.max(this.#started.get(signature) ?? 0, records?.attempts[signature] ?? 0);
  }

  #countAttempt(): void {
    this.attempt = this.#readRecords() + 1;
    this.#started.set(this.#signature, this.attempt);
    if (!this.#storage) return;
    updateRecords(this.#storage, ({ attempts }) => {
      delete attempts[this.#signature];
      attempts[this.#signature] = this.attempt;
    });
  }

  #offer(elapsedMs: number): void {
    if (!this.#storage) return;
    updateRecords(this.#storage, ({ best }) => {
      const bestMs = best[this.#signature] ?? Infinity;
      this.isRecord = elapsedMs < bestMs;
      this.bestMs = best[this.#signature] = Math.min(elapsedMs, bestMs);
    });
  }
}
