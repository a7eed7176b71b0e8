// The site works where storage is denied or full, and then remembers nothing.

function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export interface Stored {
  /** Null if there is none. It may be anything that an earlier release or a person put there. */
  read(): unknown;
  write(value: unknown): void;
}

/** What is in `sessionStorage` belongs to one tab. */
export const stored = (
  key: string,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): Stored => ({
  read: () => attempt((): unknown => JSON.parse(window[area].getItem(key) ?? 'null')),
  write(value) {
    attempt(() => {
      window[area].setItem(key, JSON.stringify(value));
    });
  },
});

export const newStorageKey = (prefix: string): string =>
  `${prefix}-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;

/** Removes all that a game has stored under this `storage-key`. */
export function forgetGame(storageKey: string): void {
  attempt(() => {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(`spam-sweeper:${storageKey}:`)) localStorage.removeItem(name);
    }
  });
}
