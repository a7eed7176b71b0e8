import { SweeperError } from '../../../engine/error.js';

/** `localStorage` that never throws, and never overwrites what it could not read. */
export class SafeStorage {
  readonly key: string;
  readonly #report: (error: SweeperError) => void;
  #lastFailure = '';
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
    const write = (): boolean => {
      if (text === null) localStorage.removeItem(this.key + suffix);
      else localStorage.setItem(this.key + suffix, text);
      return true;
    };
    return !this.#readOnly && !!this.#attempt(write);
  }

  /** Writes all the entries or none. They are written in order, after the old ones are freed. */
  replace(old: string[], entries: Record<string, string>): boolean {
    const suffixes = [...new Set([...old, ...Object.keys(entries)])];
    const backup = suffixes.map((suffix) => [suffix, this.get(suffix)] as const);
    const write = (list: (readonly [string, string | null])[]): boolean =>
      suffixes.every((suffix) => this.set(suffix, null)) &&
      list.every((entry) => this.set(...entry));
    if (write(Object.entries(entries))) return true;
    write(backup);
    return false;
  }

  /** If `parse` throws, the entry and its `companions` are set aside and reported. */
  read<T>(suffix: string, parse: (text: string) => T, companions?: () => string[]): T | null {
    const text = this.get(suffix);
    try {
      return text === null ? null : parse(text);
    } catch (error) {
      if (this.#readOnly) return null;
      let copy = 1;
      while (this.get(`${suffix}:unread-${copy}`) !== null) copy++;
      const parts = [suffix, ...(companions?.() ?? [])];
      const copied = parts.every((part) => this.set(`${part}:unread-${copy}`, this.get(part)));
      if (copied) parts.forEach((part) => this.set(part, null));
      else this.#readOnly = this.#reported = true;
      const name = this.key + suffix;
      const fate = copied ? `was moved to "${name}:unread-${copy}"` : 'was left as it is';
      const message = `The stored "${name}" cannot be read and ${fate}: ${(error as Error).message}`;
      this.#report(new SweeperError('storage', message));
      return null;
    }
  }

  /** Tells of the last failure, the first time only. */
  reportFailure(): void {
    const message = `Nothing can be kept under "${this.key}": ${this.#lastFailure}`;
    if (!this.#reported) this.#report(new SweeperError('storage', message));
    this.#reported = true;
  }

  #attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#lastFailure = (error as Error).message;
      return undefined;
    }
  }
}
