import { randomSeed } from '../../engine/random.js';
import type { Snapshot } from '../../engine/types.js';
import { canAddToStreak, dayOf } from '../daily/schedule.js';
import type { Result } from '../store/round.js';
import type { PageBoard } from '../store/schedule.js';
import { repeats, type Setup } from '../store/setup.js';
import { isCount, optional, parserOf, tableOf } from './checks.js';
import type { Entries } from './entries.js';
import { ATTEMPTS, OLD_RECORDS, puzzleName, RESULT, TALLIES, tallyName } from './names.js';

/** A bot can end thousands of games in a visit, and only the latest are offered for review. */
const SNAPSHOTS_HELD = 200;

export interface StoredResult extends Omit<Result, 'setup' | 'onTime'> {
  readonly tally: string;
  readonly puzzle: string;
  readonly day: string | null;
  /** It was begun on its own day and ended by the next, as a streak requires. */
  readonly onItsDay: boolean;
}

/** A result and its place in the order of counting. */
export interface FiledResult extends StoredResult {
  readonly filedAt: number;
  readonly serial: number;
  snapshot?: Snapshot;
}

/** What storage has not taken: there is no key, or no room. */
export interface Unwritten {
  results: FiledResult[];
  attempts: Map<string, number>;
  /** Best times that the stored tallies may lack, by signature. */
  best: Map<string, number>;
}

/** As much of the tallies as `state` needs. */
const parseBests = parserOf<{ best: Record<string, number>; ended?: string[] }>({
  best: tableOf(isCount),
  ended: optional(Array.isArray),
});
/** Games started, by puzzle, the latest last. */
export const parseAttempts = parserOf<{ attempts: Record<string, number> }>({
  attempts: tableOf(isCount),
});

export function storedResultOf(
  { setup, onTime, ...result }: Result,
  page: PageBoard,
): StoredResult {
  const day = dayOf(setup);
  const onItsDay = onTime && day !== null && canAddToStreak(page, day);
  return { ...result, tally: tallyName(setup), puzzle: puzzleName(setup), day, onItsDay };
}

/** A time counts only on a random board, with no help. A win by the first click takes no time. */
export const canSetBest = ({ kind, won, assisted, elapsedMs }: StoredResult): boolean =>
  kind === 'random' && won && !assisted && elapsedMs > 0;

let serial = 0;

/**
 * Attempts, best times and results under one key or, with no key, for this visit.
 *
 * Each result gets an entry of its own, so tabs that end games at once cannot overwrite each
 * other's. The autosave feature adds them to the tallies, and later removes them.
 */
export class StoredRecords {
  readonly unwritten: Unwritten;
  readonly #entries: Entries;

  constructor(
    entries: Entries,
    unwritten: Unwritten = { results: [], attempts: new Map(), best: new Map() },
  ) {
    this.#entries = entries;
    this.unwritten = unwritten;
  }

  attemptsAt(setup: Setup): number {
    const stored = (entry: string, name: string): number =>
      this.#entries.read(entry, parseAttempts)?.attempts[name] ?? 0;
    const puzzle = puzzleName(setup);
    const unwritten = this.unwritten.attempts.get(puzzle) ?? 0;
    return Math.max(unwritten, stored(ATTEMPTS, puzzle), stored(OLD_RECORDS, setup.signature));
  }

  bestMsAt({ settings, signature }: Setup): number | null {
    const entries = this.#entries;
    if (entries.key === null || repeats(settings)) return null;
    const stored = [TALLIES, OLD_RECORDS].map(
      (name) => entries.read(name, parseBests)?.best[signature],
    );
    // A 0 stands for a win by the first click, which is no best time.
    const known = [...stored, this.unwritten.best.get(signature)].filter(Boolean) as number[];
    return known.length > 0 ? Math.min(...known) : null;
  }

  addBest(signature: string, ms: number): void {
    const { best } = this.unwritten;
    best.set(signature, Math.min(ms, best.get(signature) ?? ms));
  }

  /** No count goes down. */
  addAttempts(puzzle: string, count: number): void {
    const { attempts } = this.unwritten;
    attempts.set(puzzle, Math.max(count, attempts.get(puzzle) ?? 0));
  }

  addResult(result: StoredResult): void {
    const { results } = this.unwritten;
    serial++;
    results.push({ ...result, filedAt: Date.now(), serial });
    delete results.at(-1 - SNAPSHOTS_HELD)?.snapshot;
    // The game may have ended in another tab already.
    if (
      canSetBest(result) &&
      !this.#entries.read(TALLIES, parseBests)?.ended?.includes(result.id)
    ) {
      this.addBest(result.tally, result.elapsedMs);
    }
  }

  /** Writes what is still unwritten. */
  flush(): void {
    const entries = this.#entries;
    if (entries.key === null) return;
    const { results, attempts } = this.unwritten;
    const write = (result: StoredResult): boolean => entries.write(RESULT + randomSeed(), result);
    // With little room, the result matters more than its moves.
    const writeFirst = (): boolean =>
      write(results[0]) || write({ ...results[0], snapshot: undefined });
    while (results.length > 0 && entries.insist(writeFirst)) results.shift();
    if (attempts.size > 0 && entries.insist(this.#writeAttempts)) attempts.clear();
  }

  readonly #writeAttempts = (): boolean => {
    const stored = this.#entries.read(ATTEMPTS, parseAttempts);
    const counts = new Map(Object.entries(stored?.attempts ?? {}));
    for (const [puzzle, count] of this.unwritten.attempts) {
      const highest = Math.max(count, counts.get(puzzle) ?? 0);
      counts.delete(puzzle);
      counts.set(puzzle, highest);
    }
    const attempts = Object.fromEntries(counts);
    return this.#entries.write(ATTEMPTS, { left: [], ...stored, attempts });
  };
}
