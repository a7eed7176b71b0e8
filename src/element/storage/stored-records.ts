import { randomSeed } from '../../engine/random.js';
import { isRecord } from '../../engine/values.js';
import { canSetBest, countedAs, isCounted, type Result, type Round } from '../store/round.js';
import { puzzleName, type Setup } from '../store/setup.js';
import type { RecordSource } from '../store/store-storage.js';
import { isBoolean, isCount, isDate, isText, listOf, optional } from './entries.js';
import { parserOf, shapeOf, tableOf, type Checks, type Entries } from './entries.js';
import { ATTEMPTS, OLD_RECORDS, RESULT, TALLIES } from './names.js';

/** A daily puzzle adds an attempt count a day, so old ones must go at some point. */
const ATTEMPTS_KEPT = 1000;
const LEFT_KEPT = 100;
/** A bot can end thousands of games in a visit, and only the latest are offered for review. */
const SNAPSHOTS_HELD = 200;

/** A result and its place in the order of counting. */
export interface FiledResult extends Result {
  readonly filedAt: number;
  readonly serial: number;
}

interface Attempts {
  /** Games started, by puzzle, the latest last. */
  attempts: Record<string, number>;
  /** How games that pages left unfinished will count, if another starts on their board. */
  left: Result[];
}

/** As much of the tallies as `state` needs. */
export interface Bests {
  /** Milliseconds, by signature. */
  best: Record<string, number>;
  /** The latest results that were counted. */
  ended: string[];
}

export const BESTS_CHECKS: Checks<Bests> = { best: tableOf(isCount), ended: listOf(isText) };

/** What a result, a recent game and a day have in common. */
export const END_CHECKS = {
  endedAt: isDate,
  won: isBoolean,
  assisted: isBoolean,
  elapsedMs: isCount,
};

const RESULT_CHECKS: Checks<Result> = {
  ...END_CHECKS,
  id: isText,
  tally: isText,
  puzzle: isText,
  kind: isText,
  day: optional(isDate),
  onItsDay: isBoolean,
  unfinished: isBoolean,
  bbbv: isCount,
  snapshot: optional(isRecord),
};

const parseResult = parserOf<FiledResult>({ ...RESULT_CHECKS, filedAt: isCount, serial: isCount });
const parseBests = parserOf(BESTS_CHECKS);
export const parseAttempts = parserOf<Attempts>({
  attempts: tableOf(isCount),
  left: listOf(shapeOf(RESULT_CHECKS)),
});
export const parseOldRecords = parserOf<Pick<Bests & Attempts, 'best' | 'attempts'>>({
  best: tableOf(isCount),
  attempts: tableOf(isCount),
});

let serial = 0;

/**
 * Attempts, best times and results under one key or, with no key, for this visit.
 *
 * Each result gets an entry of its own, so tabs that end games at once cannot overwrite each
 * other's. The autosave feature adds them to the tallies, and later removes them.
 */
export class StoredRecords implements RecordSource {
  readonly #entries: Entries | null;
  /** What storage has not taken: there is no key, or no room. */
  readonly #unwrittenResults = new Map<string, FiledResult>();
  readonly #unwrittenAttempts = new Map<string, number>();

  /** `earlier` is what the visit had recorded before it had a key. */
  constructor(entries: Entries | null, earlier?: StoredRecords) {
    this.#entries = entries;
    if (!earlier) return;
    this.#unwrittenResults = earlier.#unwrittenResults;
    this.#unwrittenAttempts = earlier.#unwrittenAttempts;
  }

  /** The results that have an entry of their own, oldest first. */
  filedResults(): { name: string; result: FiledResult }[] {
    const filed = this.#entries?.namesFrom(RESULT).flatMap((name) => {
      const result = this.#entries?.read(name, parseResult);
      return result ? { name, result } : [];
    });
    return (filed ?? []).sort(({ result: a }, { result: b }) => {
      return a.filedAt - b.filedAt || a.serial - b.serial;
    });
  }

  /** Every result that the tallies may lack, oldest first. */
  latestResults(): FiledResult[] {
    return [...this.filedResults().map(({ result }) => result), ...this.#unwrittenResults.values()];
  }

  attemptsAt(setup: Setup): number {
    const puzzle = puzzleName(setup);
    return Math.max(
      this.#unwrittenAttempts.get(puzzle) ?? 0,
      this.#readAttempts().attempts[puzzle] ?? 0,
      this.#entries?.read(OLD_RECORDS, parseOldRecords)?.attempts[setup.signature] ?? 0,
    );
  }

  noteAttempts(setup: Setup, count: number): void {
    if (count > this.attemptsAt(setup)) this.addAttempts([[puzzleName(setup), count]]);
  }

  /** No count goes down. Returns whether they were written. */
  addAttempts(counts: [puzzle: string, count: number][]): boolean {
    for (const [puzzle, count] of counts) {
      this.#unwrittenAttempts.set(
        puzzle,
        Math.max(count, this.#unwrittenAttempts.get(puzzle) ?? 0),
      );
    }
    this.flush();
    return this.#unwrittenAttempts.size === 0;
  }

  bestMsAt({ signature }: Setup): number | null {
    if (!this.#entries) return null;
    const times = [
      this.#entries.read(TALLIES, parseBests)?.best[signature],
      this.#entries.read(OLD_RECORDS, parseOldRecords)?.best[signature],
      ...this.latestResults()
        .filter((result) => result.tally === signature && canSetBest(result))
        .map(({ elapsedMs }) => elapsedMs),
    ];
    // A 0 stands for a win by the first click, which is no best time.
    const known = times.filter((ms): ms is number => ms !== undefined && ms > 0);
    return known.length > 0 ? Math.min(...known) : null;
  }

  addResult(result: Result): void {
    this.dropLeft(result.id);
    if (isCounted(result, this.#unwrittenResults) || isCounted(result, this.#written())) return;
    serial++;
    this.#unwrittenResults.set(countedAs(result), { ...result, filedAt: Date.now(), serial });
    const old = [...this.#unwrittenResults.values()].at(-1 - SNAPSHOTS_HELD);
    if (old) this.#unwrittenResults.set(countedAs(old), { ...old, snapshot: undefined });
    this.flush();
  }

  countLeft(round: Round): void {
    for (const result of this.#readAttempts().left) {
      if (result.puzzle === puzzleName(round.setup) && result.id !== round.id) {
        this.addResult(result);
      }
    }
  }

  /** The page may be gone before another game starts in this one's place. */
  noteLeft(result: Result): void {
    const { attempts, left } = this.#readAttempts();
    const others = left.filter(({ id }) => id !== result.id);
    this.#entries?.write(ATTEMPTS, { attempts, left: [...others, result].slice(-LEFT_KEPT) });
  }

  dropLeft(roundId: string): void {
    const { left } = this.#readAttempts();
    const others = left.filter(({ id }) => id !== roundId);
    if (others.length < left.length) this.#entries?.write(ATTEMPTS, { left: others });
  }

  /** Writes what is still unwritten. */
  flush(): void {
    const entries = this.#entries;
    if (!entries) return;
    for (const [name, result] of this.#unwrittenResults) {
      const write = (fields: Result): boolean => entries.write(RESULT + randomSeed(), fields);
      // With little room, the result matters more than its moves.
      if (!write(result) && !write({ ...result, snapshot: undefined })) break;
      this.#unwrittenResults.delete(name);
    }
    if (this.#unwrittenAttempts.size > 0) this.#writeAttempts(entries);
    if (this.#unwrittenResults.size + this.#unwrittenAttempts.size > 0) entries.reportFailure();
  }

  #writeAttempts(entries: Entries): void {
    const { attempts, left } = this.#readAttempts();
    const counts = new Map(Object.entries(attempts));
    for (const [puzzle, count] of this.#unwrittenAttempts) {
      const highest = Math.max(count, counts.get(puzzle) ?? 0);
      counts.delete(puzzle);
      counts.set(puzzle, highest);
    }
    const kept = Object.fromEntries([...counts].slice(-ATTEMPTS_KEPT));
    if (entries.write(ATTEMPTS, { attempts: kept, left })) this.#unwrittenAttempts.clear();
  }

  #readAttempts(): Attempts {
    return this.#entries?.read(ATTEMPTS, parseAttempts) ?? { attempts: {}, left: [] };
  }

  /** The names of the results that storage holds. */
  #written(): Set<string> {
    const tallied = this.#entries?.read(TALLIES, parseBests)?.ended ?? [];
    return new Set([...tallied, ...this.filedResults().map(({ result }) => countedAs(result))]);
  }
}
