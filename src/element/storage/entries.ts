import { badValue, SweeperError } from '../../engine/error.js';
import { fieldsOf, type Fields } from './checks.js';

export const VERSION = 1;

/** A name and its text, where null is no entry. */
export type NamedText = [name: string, text: string | null];

/** What looks after the entries, once its code has loaded. */
export interface Upkeep {
  /** Called with each name that joins `unreadable`. */
  onUnreadable(name: string): void;
  /** Frees space until `write` works. Returns whether it did. */
  makeRoom(write: () => boolean): boolean;
}

/**
 * The entries under one storage key. With no key there are none, and no write works. Nothing here
 * throws, and nothing overwrites what could not be read.
 */
export class Entries {
  readonly key: string | null;
  /** The full names of entries that have no prefix, by the names that they are used under. */
  readonly oldNames = new Map<string, string>();
  /** With the error that each gave. */
  readonly unreadable = new Map<string, unknown>();
  upkeep?: Upkeep;
  /** A function, since merely naming `localStorage` throws where it is denied. */
  readonly #area: () => Storage;
  readonly report: (error: SweeperError) => void;
  #failure?: { message: string };
  #hasReportedFailure = false;

  constructor(key: string | null, area: () => Storage, report: (error: SweeperError) => void) {
    this.key = key;
    this.#area = area;
    this.report = report;
  }

  fullName(name: string): string {
    return this.oldNames.get(name) ?? `spam-sweeper:${this.key ?? ''}:${name}`;
  }

  getText(name: string): string | null {
    return this.withArea((area) => area.getItem(this.fullName(name))) ?? null;
  }

  /** Null removes the entry. Returns whether it worked. */
  setText(name: string, text: string | null): boolean {
    if (this.unreadable.has(name)) return false;
    const done = this.withArea((area) => {
      if (text === null) area.removeItem(this.fullName(name));
      else area.setItem(this.fullName(name), text);
      return true;
    });
    return done ?? false;
  }

  /** Sets these in order, and then runs `finish`. If any of that fails, they are all put back. */
  setAll(texts: NamedText[], finish: () => boolean = () => true): boolean {
    const before = texts.map(([name]): NamedText => [name, this.getText(name)]);
    // Storage that takes nothing at all would not take them back.
    const isSafe = before.slice(0, 1).every(([name, text]) => this.setText(name, text));
    if (!isSafe) return false;
    if (texts.every(([name, text]) => this.setText(name, text)) && finish()) return true;
    for (const [name, text] of before.reverse()) this.setText(name, text);
    return false;
  }

  /** Null for an entry that is missing or cannot be read. */
  read<Entry>(name: string, parse: (fields: Fields) => Entry): Entry | null {
    const text = this.getText(name);
    if (text === null || this.unreadable.has(name)) return null;
    const fields = fieldsOf(text);
    try {
      if (fields?.version === VERSION) return parse(fields);
      throw badValue('storage', 'version', fields?.version, `this release reads ${VERSION}`);
    } catch (error) {
      this.unreadable.set(name, error);
      this.upkeep?.onUnreadable(name);
      return null;
    }
  }

  /** Sets these fields, and keeps the entry's others. Returns whether it worked. */
  write(name: string, fields: object): boolean {
    const stored = this.read(name, (all) => all);
    return this.setText(name, JSON.stringify({ version: VERSION, ...stored, ...fields }));
  }

  /** For what must not be lost: older games give way to it, and the first failure is reported. */
  insist(write: () => boolean): boolean {
    const before = this.#failure;
    if (write()) return true;
    // With no new failure there is no key, or the entry is one that must not be overwritten.
    if (this.#failure === before) return false;
    const message = this.#failure?.message ?? '';
    if (this.upkeep?.makeRoom(write)) return true;
    if (!this.#hasReportedFailure) {
      this.report(
        new SweeperError('storage', `Nothing can be kept under "${this.key ?? ''}": ${message}`),
      );
    }
    this.#hasReportedFailure = true;
    return false;
  }

  /** Undefined where there is no key, or storage is denied or full. */
  withArea<Value>(work: (area: Storage) => Value): Value | undefined {
    try {
      return this.key === null ? undefined : work(this.#area());
    } catch (error) {
      this.#failure = { message: (error as Error).message };
      return undefined;
    }
  }
}
