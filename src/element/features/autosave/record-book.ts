import { isRecord } from '../../../engine/values.js';
import {
  parseRecords,
  RECORDS,
  STORAGE_VERSION,
  type StoredRecords,
} from '../../storage/entries.js';
import type { SafeStorage } from './safe-storage.js';

/** A daily puzzle adds an attempt count a day, so old entries must go at some point. */
const ENTRIES_KEPT = 1000;
const ENDED_KEPT = 100;
const KINDS_KEPT = 30;

type Edit = (records: StoredRecords) => void;

const latest = <Value>(table: Record<string, Value>, kept = ENTRIES_KEPT): Record<string, Value> =>
  Object.fromEntries(Object.entries(table).slice(-kept));

/** The stored records, with this page's edits on top until they can be written. */
export class RecordBook {
  readonly #storage: SafeStorage;
  #unwritten: Edit[] = [];

  constructor(storage: SafeStorage) {
    this.#storage = storage;
  }

  /** Reads afresh, so that another tab's records survive. */
  read(): StoredRecords {
    const records = this.#storage.read(RECORDS, parseRecords) ?? { best: {}, attempts: {} };
    if (!Array.isArray(records.ended)) records.ended = [];
    if (!isRecord(records.kinds)) records.kinds = {};
    for (const edit of this.#unwritten) edit(records);
    return records;
  }

  edit(edit: Edit): void {
    this.#unwritten.push(edit);
    this.write();
  }

  write(): void {
    if (this.#unwritten.length === 0) return;
    const { best, attempts, ended, kinds } = this.read();
    const entry = {
      kinds: latest(kinds!, KINDS_KEPT),
      version: STORAGE_VERSION,
      best: latest(best),
      attempts: latest(attempts),
      ended: ended!.slice(-ENDED_KEPT),
    };
    if (this.#storage.set(RECORDS, JSON.stringify(entry))) this.#unwritten = [];
    else this.#storage.reportFailure();
  }
}
