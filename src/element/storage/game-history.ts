import type { Game } from '../../engine/game.js';
import type { GameReader } from '../../engine/reader.js';
import type { Change } from '../store/commands.js';
import type { GameStore } from '../store/game-store.js';
import type { GameOrigin, History, PreviousGame } from '../store/history.js';
import {
  parseHead,
  parseRecords,
  RECORDS,
  replayStoredGame,
  signatureOf,
  type Head,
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
  findNewer?: () => Game | null;
  origin: GameOrigin = { signature: '', loaded: false };
  /** The head under the key, as this page last read or wrote it. */
  head: Head | null = null;
  /** The game has changed since it was dealt by the settings or read from storage. */
  touched = false;
  /** Entries that could not be read, by suffix, for the autosave to set aside. */
  readonly unreadable = new Map<string, unknown>();
  /** Games started in this visit, by signature. */
  readonly started = new Map<string, number>();
  readonly #store: GameStore;
  #game?: GameReader;

  constructor(store: GameStore) {
    this.#store = store;
    store.subscribe((change) => this.#onChange(change));
  }

  open(boardChanged: boolean): Game | null {
    const { config, services } = this.#store;
    const signature = boardChanged ? signatureOf(config.board!) : this.origin.signature;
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

  #onChange(change: Change): void {
    if ('origin' in change) this.#follow(change);
    else if (change.cause === 'undo' || change.cause === 'move') {
      this.touched = true;
      this.isRecord = false;
      this.previous = null;
      if (change.cause === 'move' && change.startedClock && this.#isRepeatable()) {
        this.attempt = this.#readRecords() + 1;
        this.started.set(this.origin.signature, this.attempt);
      }
    }
  }

  #follow({ cause, origin }: Change & { origin?: string }): void {
    const { game } = this.#store;
    const [before, { previous }] = [this.#game as Game, this];
    if (origin !== 'player') this.previous = null;
    else if (before.state.status === 'playing') {
      before.pause();
      this.previous = { game: before, origin: this.origin };
    }
    if (origin === 'previous') this.origin = previous!.origin;
    else if (origin === 'storage') this.origin = this.head!;
    else if (cause === 'restore') this.origin = { signature: this.origin.signature, loaded: true };
    // From the game's settings, since a new game can bring a new day's seed.
    else this.origin = { signature: signatureOf(game.settings), loaded: false };
    this.#game = game;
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
