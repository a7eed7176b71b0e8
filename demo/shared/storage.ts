// The site works where storage is denied or full, and then remembers nothing.

/** Other apps may share the origin, and so its storage. */
export const SITE_PREFIX = 'spam-sweeper-site:';

/** Play and Daily share their records, so that one file holds them all. */
export const PLAYER_KEY = 'play';

/** How the names of a game's entries start. */
export const gamePrefix = (storageKey: string): string => `spam-sweeper:${storageKey}:`;

export function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export interface Stored {
  /** Null if there is none. It may be anything that an earlier release or a person put there. */
  read(): unknown;
  /** Returns whether it was stored. */
  write(value: unknown): boolean;
}

/** What is in `sessionStorage` belongs to one tab. */
export const stored = (
  name: string,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): Stored => ({
  read: () =>
    attempt((): unknown => JSON.parse(window[area].getItem(SITE_PREFIX + name) ?? 'null')),
  write: (value) =>
    attempt(() => {
      window[area].setItem(SITE_PREFIX + name, JSON.stringify(value));
      return true;
    }) ?? false,
});

export const randomName = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const newStorageKey = (prefix: string): string => `${prefix}-${randomName()}`;

const entriesOf = (storageKey: string): string[] =>
  attempt(() =>
    Object.keys(localStorage).filter((name) => name.startsWith(gamePrefix(storageKey))),
  ) ?? [];

export const hasStoredGame = (storageKey: string): boolean => entriesOf(storageKey).length > 0;

/** Removes all that a game has stored under this `storage-key`. */
export function forgetGame(storageKey: string): void {
  for (const name of entriesOf(storageKey)) localStorage.removeItem(name);
}
