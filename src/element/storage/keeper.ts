import type { SweeperError } from '../../engine/error.js';
import type { Game } from '../../engine/game.js';
import { Random } from '../../engine/random.js';
import type { Settings } from '../../engine/settings.js';
import type { GameServices } from '../../engine/types.js';
import { GameLog, type Step } from './game-log.js';
import { readRecords, updateRecords } from './records.js';
import { Shelf } from './shelf.js';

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
export class Keeper {
  attempt = 1;
  bestMs: number | null = null;
  /** The game was won in a new best time. */
  isRecord = false;
  readonly #report: (error: SweeperError) => void;
  #shelf: Shelf | null = null;
  #log: GameLog | null = null;
  #game?: Game;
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

  constructor(report: (error: SweeperError) => void) {
    this.#report = report;
  }

  /** Turns to a key and settings, and returns the stored game that matches them. */
  open(
    key: string | null,
    settings: Settings,
    isNew: boolean,
    services: GameServices,
  ): Game | null {
    if (key !== (this.#shelf?.key ?? null)) {
      this.#shelf = key === null ? null : new Shelf(key, this.#report);
    }
    this.#log = this.#shelf && new GameLog(this.#shelf);
    this.#missed = 0;
    if (isNew) this.#turnTo(settings);
    const stored = this.#log?.resume(this.#signature, services);
    if (stored) this.#track(stored.game, stored.loaded);
    else this.#readRecords();
    return stored?.game ?? null;
  }

  /** Nothing is written yet, so a stored game for other settings outlives a mere visit. */
  follow(game: Game, loaded: boolean): void {
    // A new game can bring a new day's seed.
    if (!loaded) this.#turnTo(game.settings);
    this.#log?.release();
    this.#track(game, loaded);
  }

  store(): void {
    if (this.#log?.begin(this.#game!, this.#signature, this.#loaded) === false) this.#missed++;
    else this.#missed = 0;
  }

  noteMove(started: boolean, dealt: boolean): void {
    const game = this.#game!;
    const { status, assisted, elapsedMs } = game.state;
    if (started && this.#repeats && this.#ownBoard) this.#countAttempt();
    if (status === 'won' && !assisted && !this.#loaded && !this.#repeats) this.#offer(elapsedMs);
    const { action, row, column, timeMs } = game.lastMove!;
    // Replaying a no-guess deal would need the solver, so its layout is stored.
    if (dealt) this.store();
    else this.#write([action, row, column, timeMs]);
  }

  noteUndo(): void {
    this.isRecord = false;
    this.#write('undo');
  }

  /** The time, a pause or a hint. Only a move may replace a game that another tab has stored. */
  noteState(): void {
    if (this.#missed) this.store();
    else if (this.#log?.isCurrent) this.#write();
  }

  #write(step?: Step): void {
    const log = this.#log;
    // After a failure the whole game must be written, so that is tried at doubling intervals.
    if (this.#missed & (this.#missed - 1)) this.#missed++;
    else if (this.#missed || !log?.isCurrent) this.store();
    else if (!log.append(this.#game!, step)) this.#missed++;
  }

  #turnTo(settings: Settings): void {
    this.#signature = signatureOf(settings);
    this.#repeats = repeats(settings);
  }

  #track(game: Game, loaded: boolean): void {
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
    const records = this.#shelf && readRecords(this.#shelf);
    this.bestMs = records?.best[signature] ?? null;
    return Math.max(this.#started.get(signature) ?? 0, records?.attempts[signature] ?? 0);
  }

  #countAttempt(): void {
    this.attempt = this.#readRecords() + 1;
    this.#started.set(this.#signature, this.attempt);
    if (!this.#shelf) return;
    updateRecords(this.#shelf, ({ attempts }) => {
      delete attempts[this.#signature];
      attempts[this.#signature] = this.attempt;
    });
  }

  #offer(elapsedMs: number): void {
    if (!this.#shelf) return;
    updateRecords(this.#shelf, ({ best }) => {
      const bestMs = best[this.#signature] ?? Infinity;
      this.isRecord = elapsedMs < bestMs;
      this.bestMs = best[this.#signature] = Math.min(elapsedMs, bestMs);
    });
  }
}
