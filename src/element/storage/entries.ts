import { badValue, SweeperError } from '../../engine/error.js';
import { isRecord } from '../../engine/values.js';

const VERSION = 1;

/** An entry as it is stored. A later release may have added fields. */
export type Fields = Record<string, unknown>;

/** What a stored value must be. */
export type Check = (value: unknown) => boolean;

export const isText: Check = (value) => typeof value === 'string';
export const isBoolean: Check = (value) => typeof value === 'boolean';
export const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;
export const isDate: Check = (value) => typeof value === 'string' && !isNaN(Date.parse(value));

export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || value === null || check(value);

export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

export const tableOf =
  (check: Check): Check =>
  (value) =>
    isRecord(value) && Object.values(value).every(check);

/** A check for each field of `Shape`. */
export type Checks<Shape> = Record<keyof Shape, Check>;

export const shapeOf =
  (checks: Record<string, Check>): Check =>
  (value) =>
    isRecord(value) && Object.entries(checks).every(([name, check]) => check(value[name]));

/** Gives the function that takes an entry as a `Shape`, or throws and names the field at fault. */
export const parserOf =
  <Shape>(checks: Checks<Shape>) =>
  (entry: Fields): Shape => {
    for (const [name, check] of Object.entries<Check>(checks)) {
      if (!check(entry[name])) throw badValue('storage', name, entry[name], 'it cannot be that');
    }
    return entry as Shape;
  };

/** Null for text that is not a JSON object. */
export function fieldsOf(text: string | null): Fields | null {
  try {
    const value: unknown = JSON.parse(text ?? 'null');
    return isRecord(value) ? value : null;
  } catch {
    return null;
  }
}

export const isOurVersion = (fields: Fields | null): fields is Fields & { version: 1 } =>
  fields?.version === VERSION;

const isNewer = (fields: Fields | null): boolean => Number(fields?.version) > VERSION;

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : '');

/**
 * The entries under one storage key. Nothing here throws, and nothing overwrites what could not be
 * read: a damaged entry is set aside, and a newer release's stays where it is.
 */
export class Entries {
  readonly key: string;
  /** A function, since merely naming `localStorage` throws where it is denied. */
  readonly area: () => Storage;
  readonly #report: (error: SweeperError) => void;
  /** Entries that could be neither read nor moved. */
  readonly #untouchable = new Set<string>();
  readonly #oldNames = new Map<string, string>();
  #lastFailure = '';
  #hasReportedFailure = false;

  constructor(key: string, area: () => Storage, report: (error: SweeperError) => void) {
    this.key = key;
    this.area = area;
    this.#report = report;
  }

  fullName(name: string): string {
    return this.#oldNames.get(name) ?? `spam-sweeper:${this.key}:${name}`;
  }

  /** For an old entry that there is no room to move. */
  keepOldName(name: string, oldName: string): void {
    this.#oldNames.set(name, oldName);
  }

  /** The names that start so. One with a colon is set aside, or belongs to a longer key. */
  namesFrom(start: string): string[] {
    const prefix = this.fullName('');
    return (this.attempt(() => Object.keys(this.area())) ?? [])
      .filter((name) => name.startsWith(prefix + start))
      .map((name) => name.slice(prefix.length))
      .filter((name) => !name.includes(':'));
  }

  getText(name: string): string | null {
    return this.attempt(() => this.area().getItem(this.fullName(name))) ?? null;
  }

  /** Null removes the entry. Returns whether it worked. */
  setText(name: string, text: string | null): boolean {
    if (this.#untouchable.has(name)) return false;
    const done = this.attempt(() => {
      if (text === null) this.area().removeItem(this.fullName(name));
      else this.area().setItem(this.fullName(name), text);
      return true;
    });
    return done ?? false;
  }

  /** Null for an entry that is missing or cannot be read. A damaged one's `parts` go with it. */
  read<Entry>(
    name: string,
    parse: (fields: Fields) => Entry,
    parts?: () => string[],
  ): Entry | null {
    const text = this.getText(name);
    if (text === null || this.#untouchable.has(name)) return null;
    const fields = fieldsOf(text);
    try {
      if (isOurVersion(fields)) return parse(fields);
      throw badValue('storage', 'its version', fields?.version, `this release reads ${VERSION}`);
    } catch (error) {
      if (isNewer(fields)) this.#leave(name, messageOf(error));
      else this.setAside(name, messageOf(error), parts?.());
      return null;
    }
  }

  /** Sets these fields, and keeps the entry's others. Returns whether it worked. */
  write(name: string, fields: object): boolean {
    const stored = this.read(name, (all) => all);
    return this.setText(name, JSON.stringify({ version: VERSION, ...stored, ...fields }));
  }

  setAside(name: string, reason: string, parts: string[] = []): void {
    let copy = 1;
    while (this.getText(`${name}:unread-${copy}`) !== null) copy++;
    const names = [name, ...parts];
    if (!names.every((each) => this.setText(`${each}:unread-${copy}`, this.getText(each)))) {
      this.#leave(name, reason);
      return;
    }
    for (const each of names) this.setText(each, null);
    this.#reportUnread(name, `was moved to "${this.fullName(name)}:unread-${copy}"`, reason);
  }

  /** Tells of the last failure to write, the first time only. */
  reportFailure(): void {
    if (this.#hasReportedFailure) return;
    this.#hasReportedFailure = true;
    const message = `Nothing can be kept under "${this.key}": ${this.#lastFailure}`;
    this.#report(new SweeperError('storage', message));
  }

  /** Undefined where storage is denied or full. */
  attempt<Value>(work: () => Value): Value | undefined {
    try {
      return work();
    } catch (error) {
      this.#lastFailure = messageOf(error);
      return undefined;
    }
  }

  #leave(name: string, reason: string): void {
    this.#untouchable.add(name);
    this.#hasReportedFailure = true;
    this.#reportUnread(name, 'was left as it is', reason);
  }

  #reportUnread(name: string, fate: string, reason: string): void {
    const message = `The stored "${this.fullName(name)}" cannot be read and ${fate}: ${reason}`;
    this.#report(new SweeperError('storage', message));
  }
}
