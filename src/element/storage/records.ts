import { refusal } from '../../engine/error.js';
import { isRecord, isWithin } from '../../engine/values.js';
import { parseEntry, STORAGE_VERSION, type SafeStorage } from './safe-storage.js';

type Table = Record<string, number>;

export interface Records {
  /** Milliseconds, by kind of board. */
  best: Table;
  /** Games started, by seed or fixed board, the latest last. */
  attempts: Table;
}

const SUFFIX = ':records';

/** A daily puzzle adds one a day, so old counts must go at some point. */
const ATTEMPTS_KEPT = 1000;

function parseRecords(text: string): Records {
  const entry = parseEntry(text);
  const table = (name: keyof Records): Table => {
    const value = entry[name];
    if (isRecord(value) && Object.values(value).every((n) => isWithin(n, 0, Infinity))) {
      return value as Table;
    }
    throw refusal('storage', name, value, 'it must be a table of whole numbers');
  };
  return { best: table('best'), attempts: table('attempts') };
}

export const readRecords = (storage: SafeStorage): Records =>
  storage.read(SUFFIX, parseRecords) ?? { best: {}, attempts: {} };

/** Reads afresh just before writing, so that another tab's records survive. */
export function updateRecords(storage: SafeStorage, change: (records: Records) => void): void {
  const records = readRecords(storage);
  change(records);
  const attempts = Object.fromEntries(Object.entries(records.attempts).slice(-ATTEMPTS_KEPT));
  storage.set(SUFFIX, JSON.stringify({ version: STORAGE_VERSION, best: records.best, attempts }));
}
