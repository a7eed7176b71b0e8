import type { Game } from '../../../engine/game.js';
import { randomSeed } from '../../../engine/random.js';
import {
  gamePart,
  parseHead,
  replayStoredGame,
  STORAGE_VERSION,
  type Head,
  type LogEntry,
} from '../../storage/entries.js';
import type { GameHistory } from '../../storage/game-history.js';
import type { GameStore } from '../../store/game-store.js';
import type { SafeStorage } from './safe-storage.js';

const PAGE_LENGTH = 100;

/** Leaves out the clock, which a tab that only visits also writes. */
const revisionOf = (head: Head | null): string =>
  String(head && [head.id, head.pages, head.steps?.length, head.paused, head.assisted]);

/** Writes the stored game, and notices when another page has. */
export class GameLog {
  /** The stored game is this page's, up to its last change. */
  inStep = false;
  readonly #storage: SafeStorage;
  readonly #store: GameStore;
  readonly #history: GameHistory;
  /** Changes that could not be written since the last that was. */
  #missed = 0;

  constructor(storage: SafeStorage, store: GameStore, history: GameHistory) {
    this.#storage = storage;
    this.#store = store;
    this.#history = history;
  }

  /** The entries beside the head. */
  readonly parts = (): string[] => {
    const parts = [gamePart(0)];
    while (this.#storage.get(gamePart(parts.length)) !== null) parts.push(gamePart(parts.length));
    return parts;
  };

  findNewer(): Game | null {
    const history = this.#history;
    const head = this.#peek();
    if (head?.signature !== history.origin.signature || this.#isKnown(head)) return null;
    try {
      const game = replayStoredGame(this.#storage.key, head, this.#store.services);
      history.head = head;
      return game;
    } catch {
      // The other tab may be halfway through writing it.
      return null;
    }
  }

  saveWhole(): void {
    const storage = this.#storage;
    const { signature, loaded } = this.#history.origin;
    // Reading sets aside what a newer release has put there since.
    storage.read('', parseHead, this.parts);
    const head = this.#withState({
      version: STORAGE_VERSION,
      id: randomSeed(),
      signature,
      loaded,
      pages: 0,
      steps: [],
    });
    const entries = {
      [gamePart(0)]: JSON.stringify(this.#store.game.save()),
      '': JSON.stringify(head),
    };
    this.inStep = storage.replace(this.parts(), entries);
    this.#missed = this.inStep ? 0 : this.#missed + 1;
    if (this.inStep) this.#history.head = head;
    else storage.reportFailure();
  }

  /** Only a step that changed the board may replace another game. */
  saveStep(step: LogEntry, changedBoard: boolean): void {
    if (this.#append([step])) return;
    this.inStep = false;
    if (!changedBoard) return;
    if (this.#isRetryDue()) this.saveWhole();
    else this.#missed++;
  }

  /** The time, a pause or a hint. */
  saveState(): void {
    if (!this.#append([]) && this.#missed && this.#isKnown(this.#peek())) this.saveWhole();
  }

  /** After a failure the whole game must be written, so that is tried at doubling intervals. */
  #isRetryDue(): boolean {
    return this.#missed === 0 || Number.isInteger(Math.log2(this.#missed));
  }

  #append(steps: LogEntry[]): boolean {
    const stored = this.#peek();
    if (!this.inStep || !stored || !this.#isKnown(stored)) return false;
    const head = this.#withState({ ...stored, steps: [...stored.steps, ...steps] });
    if (head.steps.length >= PAGE_LENGTH) {
      if (!this.#storage.set(gamePart(++head.pages), JSON.stringify(head.steps))) return false;
      head.steps = [];
    }
    if (!this.#storage.set('', JSON.stringify(head))) return false;
    this.#history.head = head;
    return true;
  }

  #withState(head: Omit<Head, 'elapsedMs' | 'paused' | 'assisted'>): Head {
    const { elapsedMs, paused, assisted } = this.#store.game.state;
    return { ...head, elapsedMs, paused: paused && !this.#history.pausedByMenu, assisted };
  }

  #isKnown(head: Head | null): boolean {
    return revisionOf(head) === revisionOf(this.#history.head);
  }

  #peek(): Head | null {
    try {
      return parseHead(this.#storage.get('')!);
    } catch {
      return null;
    }
  }
}
