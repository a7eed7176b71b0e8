// The challenges, boards and replays that were opened last. Each has a `storage-key` of its own, so
// that its game can go with it.
import type { Rules } from 'spam-sweeper';
import { create } from './dom.js';
import { forgetGame, newStorageKey, stored, type Stored } from './storage.js';

const MOST_ENTRIES = 30;
/** For all entries together, so that they leave the player's own games room. */
export const MOST_CHARACTERS = 500_000;

/** A link may bring a name of any length. */
export const LONGEST_NAME = 100;

export interface Entry {
  storageKey: string;
  /** What was opened, as it stands in a link. */
  content: string;
  name: string;
  /** Its size, say, to tell it from others of that name. */
  about: string;
  openedAt: number;
}

export function isEntry(value: unknown): boolean {
  const { storageKey, content, name, about, openedAt } = Object(value) as Partial<Entry>;
  const texts = [storageKey, content, name, about];
  return texts.every((text) => typeof text === 'string') && Number.isFinite(openedAt);
}

const charactersIn = (entries: Entry[]): number =>
  entries.reduce((sum, { content, name }) => sum + content.length + name.length, 0);

export class RecentList<Item extends Entry = Entry> {
  readonly #stored: Stored;

  constructor(name: string) {
    this.#stored = stored(name);
  }

  /** The newest first. It is read at each use, since another tab may have added to it. */
  all(): Item[] {
    const list = this.#stored.read();
    const entries = Array.isArray(list) ? (list.filter(isEntry) as Item[]) : [];
    return entries.map((entry) => ({ ...entry, name: entry.name.slice(0, LONGEST_NAME) }));
  }

  find(content: string): Item | undefined {
    return this.all().find((entry) => entry.content === content);
  }

  put(entry: Item): void {
    if (charactersIn([entry]) > MOST_CHARACTERS) return;
    const isOther = ({ storageKey, content }: Entry): boolean =>
      storageKey !== entry.storageKey && content !== entry.content;
    const list = [entry, ...this.all().filter(isOther)];
    while (list.length > MOST_ENTRIES || charactersIn(list) > MOST_CHARACTERS) {
      for (const { storageKey } of list.splice(-1)) forgetGame(storageKey);
    }
    this.#stored.write(list);
  }
}

/** A key for a board that is new to its list. In the format with one key for the whole list, its game is under `oldKey`. */
export function storageKeyFor(settings: { board: string[]; rules: Rules }, oldKey: string): string {
  const { state } = create('spam-sweeper', { ...settings, storageKey: oldKey });
  return state && state.status !== 'ready' ? oldKey : newStorageKey(oldKey);
}
