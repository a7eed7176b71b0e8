import { refusal, SweeperError } from '../../engine/error.js';
import { isRecord } from '../../engine/values.js';

export const STORAGE_VERSION = 1;

/** Parses a stored entry, and throws unless this release knows its version. */
export function parseEntry(text: string): Record<string, unknown> {
  const entry: unknown = JSON.parse(text);
  const version = isRecord(entry) ? entry.version : undefined;
  if (version === STORAGE_VERSION) return entry as Record<string, unknown>;
  throw refusal('storage', 'its version', version, `this release reads ${STORAGE_VERSION}`);
}

/** `localStorage` that never throws, and never overwrites what it could not read. */
export class SafeStorage {
  readonly key: string;
  readonly #report: (error: SweeperError) => void;
  #reported = false;
  #readOnly = false;

  constructor(key: string, report: (error: SweeperError) => void) {
    this.key = key;
    this.#report = report;
  }

  get(suffix: string): string | null {
    return this.#attempt(() => localStorage.getItem(this.key + suffix)) ?? null;
  }

  /** Null removes the entry. Returns whether it worked. */
  set(suffix: string, text: string | null): boolean {
    if (this.#readOnly) return false;
    const write = (): boolean => {
      if (text === null) localStorage.removeItem(this.key + suffix);
      else localStorage.setItem(this.key + suffix, text);
      return true;
    };
    return this.#attempt(write) ?? false;
  }

  /** If `parse` throws, the entry and its `companions` are set aside and reported. */
  read<T>(suffix: string, parse: (text: string) => T, companions?: () => string[]): T | null {
    const text = this.get(suffix);
    if (text === null) return null;
    try {
      return parse(text);
    } catch (error) {
      if (this.#readOnly) return null;
      let copy = 1;
      while (this.get(`${suffix}:unread-${copy}`) !== null) copy++;
      const parts = [suffix, ...(companions?.() ?? [])];
      const copied = parts.every((part) => this.set(`${part}:unread-${copy}`, this.get(part)));
      if (copied) parts.forEach((part) => this.set(part, null));
      else this.#readOnly = true;
      const name = this.key + suffix;
      const fate = copied ? `was moved to "${name}:unread-${copy}"` : 'was left as it is';
      const message = `The stored "${name}" cannot be read and ${fate}: ${(error as Error).message}`;
      this.#report(new SweeperError('storage', message));
      return null;
    }
  }

  #attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      const message = `Nothing can be kept under "${this.key}": ${(error as Error).message}`;
      if (!this.#reported) this.#report(new SweeperError('storage', message));
      this.#reported = true;
      return undefined;
    }
  }
}
