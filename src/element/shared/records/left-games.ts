// The games that were given up under way. The page may be gone before another starts in their place.
import { parserOf } from '../../storage/checks.js';
import type { Entries } from '../../storage/entries.js';
import { ATTEMPTS } from '../../storage/names.js';
import { parseAttempts, type StoredResult } from '../../storage/stored-records.js';
import { listOf, RESULT_CHECKS, shapeOf } from './checks.js';

const LEFT_KEPT = 100;

const parseLeft = parserOf<{ left: StoredResult[] }>({ left: listOf(shapeOf(RESULT_CHECKS)) });

const readLeft = (entries: Entries): StoredResult[] =>
  entries.read(ATTEMPTS, parseLeft)?.left ?? [];

function writeLeft(entries: Entries, left: StoredResult[]): void {
  const stored = entries.read(ATTEMPTS, parseAttempts);
  entries.write(ATTEMPTS, { attempts: {}, ...stored, left: left.slice(-LEFT_KEPT) });
}

export function noteLeft(entries: Entries, results: StoredResult[]): void {
  if (results.length === 0) return;
  const others = readLeft(entries).filter(({ id }) => !results.some((each) => each.id === id));
  writeLeft(entries, [...others, ...results]);
}

/** Takes those that pass the test off the list, and gives them. */
export function takeLeft(
  entries: Entries,
  test: (result: StoredResult) => boolean,
): StoredResult[] {
  const left = readLeft(entries);
  const taken = left.filter(test);
  if (taken.length > 0)
    writeLeft(
      entries,
      left.filter((result) => !taken.includes(result)),
    );
  return taken;
}
