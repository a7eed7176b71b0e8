import { Game } from '../../engine/game.js';
import { randomSeed } from '../../engine/random.js';
import type { GameReader } from '../../engine/reader.js';
import type { Action, GameServices } from '../../engine/types.js';
import { wholeNumber } from '../../engine/values.js';
import { parseEntry, STORAGE_VERSION, type SafeStorage } from './safe-storage.js';

export type LogEntry = [action: Action, row: number, column: number, timeMs: number] | 'undo';

interface Head {
  version: number;
  /** Tells this game from another tab's. */
  id: string;
  /** The settings of the element that stored it. */
  signature: string;
  loaded: boolean;
  /** How many full pages of steps lie between the snapshot and `steps`. */
  pages: number;
  steps: LogEntry[];
}

const PAGE_LENGTH = 100;
const part = (n: number): string => `:game-${n}`;

/**
 * A stored game: a snapshot (part 0), full pages of later steps (parts 1 on), and a short head
 * under the key itself. A move rewrites only the head, whatever the size of the board.
 */
export class GameLog {
  readonly #storage: SafeStorage;
  #head: Head | null = null;
  /** The head as we last saw it; any other text means that another tab has written. */
  #text: string | null = null;

  constructor(storage: SafeStorage) {
    this.#storage = storage;
  }

  get isCurrent(): boolean {
    return this.#head !== null && this.#storage.get('') === this.#text;
  }

  /** The next write belongs to another game. */
  release(): void {
    this.#head = null;
  }

  resume(signature: string, services: GameServices): { game: Game; loaded: boolean } | null {
    return this.#read((head, text) => {
      if (head.signature !== signature) return null;
      const { pages, steps, loaded, elapsedMs, paused, assisted } = head;
      const stored = (n: number): never => JSON.parse(this.#storage.get(part(n)) ?? '') as never;
      const replay = Game.restore(stored(0), services);
      replay.resume();
      const play = (step: LogEntry): void => {
        if (step === 'undo') replay.undo();
        else replay.play({ action: step[0], row: step[1], column: step[2], timeMs: step[3] });
      };
      for (let n = 1; n <= pages; n++) (stored(n) as LogEntry[]).forEach(play);
      steps.forEach(play);
      const snapshot = { ...replay.save(), elapsedMs, paused, assisted };
      const game = Game.restore(snapshot, services);
      this.#head = head;
      this.#text = text;
      return { game, loaded };
    });
  }

  /** Stores the whole game. Returns whether it worked, as `append` does. */
  begin(game: GameReader, signature: string, loaded: boolean): boolean {
    // Reading sets aside what a newer release has put there since.
    this.#read(() => null);
    this.#head = null;
    if (!this.#storage.set(part(0), JSON.stringify(game.save()))) return false;
    for (const page of this.#parts().slice(1)) this.#storage.set(page, null);
    const id = randomSeed();
    this.#head = { version: STORAGE_VERSION, id, signature, loaded, pages: 0, steps: [] };
    if (this.append(game)) return true;
    // The old head does not describe the new snapshot.
    this.#storage.set('', null);
    return false;
  }

  append(game: GameReader, step?: LogEntry): boolean {
    const head = this.#head!;
    if (step) head.steps.push(step);
    if (head.steps.length >= PAGE_LENGTH) {
      if (!this.#storage.set(part(head.pages + 1), JSON.stringify(head.steps))) return false;
      head.pages++;
      head.steps = [];
    }
    const { elapsedMs, paused, assisted } = game.state;
    this.#text = JSON.stringify({ ...head, elapsedMs, paused, assisted });
    return this.#storage.set('', this.#text);
  }

  #read<T>(use: (head: Head & Record<string, unknown>, text: string) => T): T | null {
    const parse = (text: string): T => {
      const head = parseEntry(text);
      wholeNumber('pages', head.pages, 0, Number.MAX_SAFE_INTEGER, 'storage');
      return use(head as Head & typeof head, text);
    };
    return this.#storage.read('', parse, () => this.#parts());
  }

  #parts(): string[] {
    const parts = [part(0)];
    while (this.#storage.get(part(parts.length)) !== null) parts.push(part(parts.length));
    return parts;
  }
}
