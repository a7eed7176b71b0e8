import type { Game } from '../../engine/game.js';
import type { GameReader } from '../../engine/reader.js';
import { resolveSettings } from '../../engine/settings.js';
import { isOver } from '../../engine/status.js';
import type { BoardOptions } from '../../engine/types.js';
import type { Change } from '../store/commands.js';
import type { GameStore } from '../store/game-store.js';
import type { GameOrigin, History, PreviousGame } from '../store/history.js';
import {
  MENU,
  parseEntry,
  parseHead,
  parseRecords,
  RECORDS,
  replayStoredGame,
  signatureOf,
  type Head,
  type Result,
  type StoredMenu,
  type StoredRecords,
} from './entries.js';

/**
 * Where the game came from, and what earlier games mean for it. Storage is read here, so that
 * `state` never waits for the network. Writing loads on demand.
 */
export class GameHistory implements History {
  attempt = 1;
  bestMs: number | null = null;
  isRecord = false;
  previous: PreviousGame | null = null;
  /** The autosave sets these two once it has loaded. */
  findNewer?: () => Game | null;
  readStored?: () => StoredRecords | undefined;
  origin: GameOrigin = { signature: '', loaded: false };
  /** The head under the key, as this page last read or wrote it. */
  head: Head | null = null;
  /** The game has changed since it was dealt by the settings or read from storage. */
  touched = false;
  /** Entries that could not be read, by suffix, for the autosave to set aside. */
  readonly unreadable = new Map<string, unknown>();
  /** Games started in this visit, by signature. */
  readonly started = new Map<string, number>();
  /** Games that ended in this visit, until the autosave takes them. One may be listed twice. */
  readonly results: Result[] = [];
  /** A game that was replaced while under way. It is lost once another starts its clock. */
  left: Result | null = null;
  /** Such a pause is not stored, since a reload closes the menu that would end it. */
  pausedByMenu = false;
  #choice: BoardOptions | null = null;
  #practice = false;
  readonly #store: GameStore;
  #game?: GameReader;

  constructor(store: GameStore) {
    this.#store = store;
    store.subscribe((change) => this.#onChange(change));
  }

  open(boardChanged: boolean): Game | null {
    const { config, services } = this.#store;
    let { signature } = this.origin;
    if (boardChanged) {
      this.read(MENU, (text) => {
        const { page, choice, cellSize } = parseEntry<StoredMenu>(text);
        if (!config.controls.includes('menu')) return;
        // Throws for a damaged choice.
        resolveSettings({ ...choice });
        config.cellSize = +cellSize || 0;
        if (page === signatureOf(config.board!)) config.choice = choice;
      });
      signature = signatureOf(
        config.choice || config.isDaily ? resolveSettings(config.options) : config.board!,
      );
    }
    this.head = null;
    const game = this.read('', (text) => {
      const head = (this.head = parseHead(text));
      return head.signature === signature
        ? replayStoredGame(config.storageKey!, head, services)
        : null;
    });
    if (!game && !boardChanged) this.#readRecords();
    return game;
  }

  /** Null where there is no key, no entry, or none that can be read. */
  read<Entry>(suffix: string, parse: (text: string) => Entry): Entry | null {
    const key = this.#store.config.storageKey;
    try {
      const text = key && localStorage.getItem(key + suffix);
      return text === null ? null : parse(text);
    } catch (error) {
      this.unreadable.set(suffix, error);
      return null;
    }
  }

  idOf(game: GameReader, attempt = this.attempt, { signature }: GameOrigin = this.origin): string {
    return `${game.dealSeed} ${attempt} ${signature}`;
  }

  /** How the game counts as it stands. Null for one that does not count. */
  resultOf(game: GameReader, origin = this.origin, attempt = this.attempt): Result | null {
    const { status, assisted, elapsedMs } = game.state;
    const { signature, loaded } = origin;
    const daily = this.#store.config.isDaily;
    if (loaded || this.#practice || (daily && attempt > 1)) return null;
    const endedAt = new Date().toISOString();
    return {
      id: this.idOf(game, attempt, origin),
      signature,
      daily,
      endedAt,
      won: status === 'won',
      assisted,
      elapsedMs,
      bbbv: game.stats().bbbv,
    };
  }

  #onChange(change: Change): void {
    if ('origin' in change) this.#follow(change);
    else if (change.cause === 'undo' || change.cause === 'move') {
      this.touched = true;
      this.isRecord = false;
      this.previous = null;
      this.#practice ||= this.#store.config.practice;
      if (change.cause === 'move' && change.startedClock) this.#noteStart();
      const result = isOver(this.#game!.state.status) && this.resultOf(this.#game!);
      if (result) this.results.push(result);
    }
  }

  #noteStart(): void {
    if (this.left) this.results.push(this.left);
    this.left = null;
    if (!this.#isRepeatable()) return;
    this.attempt = this.#readRecords() + 1;
    this.started.set(this.origin.signature, this.attempt);
  }

  #follow({ cause, origin }: Change & { origin?: string }): void {
    const { game, config } = this.#store;
    const [before, { previous }] = [this.#game as Game | undefined, this];
    const underWay = before?.state.status === 'playing';
    // Where another page has moved on, that page does the counting.
    if (underWay && origin !== 'storage') this.left = this.resultOf(before) ?? this.left;
    if (origin !== 'player') this.previous = null;
    else if (underWay) {
      before.pause();
      this.previous = { game: before, origin: this.origin, choice: this.#choice };
    }
    if (origin === 'previous') this.origin = previous!.origin;
    else if (origin === 'storage') this.origin = this.head!;
    else if (cause === 'restore') this.origin = { signature: this.origin.signature, loaded: true };
    // From the game's settings, since a new game can bring a new day's seed.
    else this.origin = { signature: signatureOf(game.settings), loaded: false };
    this.#game = game;
    this.#choice = config.choice;
    this.#practice = config.practice;
    this.touched = origin !== 'settings' && origin !== 'storage';
    this.isRecord = false;
    const attempt = this.#readRecords() + (game.state.status === 'ready' ? 1 : 0);
    this.attempt = this.#isRepeatable() ? Math.max(1, attempt) : 1;
  }

  /** The game is on the element's own seed or fixed board. */
  #isRepeatable(): boolean {
    const { settings } = this.#game!;
    const { loaded, signature } = this.origin;
    return !!(settings.seed ?? settings.board) && (!loaded || signatureOf(settings) === signature);
  }

  /** Takes the best time, and returns how many games were started with these settings. */
  #readRecords(): number {
    const { signature } = this.origin;
    const records = this.read(RECORDS, parseRecords);
    // 1.0.0 stored 0 for a win by the first click, which is no best time.
    this.bestMs = records?.best[signature] || null;
    return Math.max(this.started.get(signature) ?? 0, records?.attempts[signature] ?? 0);
  }
}
