// The tallies in storage, and the results and old records that have yet to be added to them.
import { randomSeed } from '../../../engine/random.js';
import { isRecord } from '../../../engine/values.js';
import { isText, parserOf, type Entries } from '../../storage/entries.js';
import type { GameStorage } from '../../storage/game-storage.js';
import type { KeyStorage } from '../../storage/key-storage.js';
import { OLD_RECORDS, TALLIES } from '../../storage/names.js';
import { BESTS_CHECKS, type StoredRecords } from '../../storage/stored-records.js';
import { isCounted } from '../../store/round.js';
import { keepingCodes } from './codes.js';
import { mergeTallies } from './merge.js';
import { readOldRecords, type OldRecords } from './old-records.js';
import { isTally, withResults, type Tallies } from './tally.js';

/**
 * A tab that has not seen the newest tallies yet may write older ones over them. So a result's own
 * entry stays for this long, and whoever writes next counts it again.
 */
const RESULT_STAYS_MS = 60_000;
/** A bot can end thousands of games in that time. */
const MOST_RESULTS_STAYING = 100;
const ENDED_KEPT = 2 * MOST_RESULTS_STAYING;
const PUZZLES_WITH_RECENT = 30;
/** Characters for the codes of all kinds of board together. Each is tried in turn. */
const ROOMS_FOR_CODES = [400_000, 20_000, 0];

const parseTallies = parserOf<Tallies>({ ...BESTS_CHECKS, browser: isText, kinds: isRecord });

const noTallies = (): Tallies => ({ browser: randomSeed(), best: {}, ended: [], kinds: {} });

const reasonFor = (damaged: string[]): string => `"${damaged[0]}" has a wrong value`;

/** Years of days take milliseconds to read and check, so each text is read once. */
const lastRead = new WeakMap<Entries, { text: string | null; tallies: Tallies }>();
/** What an element with no key has tallied in this visit. */
const visitTallies = new WeakMap<StoredRecords, Tallies>();

function readStored(entries: Entries): Tallies {
  const last = lastRead.get(entries);
  if (last?.text === entries.getText(TALLIES)) return last.tallies;
  const tallies = readChecked(entries);
  lastRead.set(entries, { text: entries.getText(TALLIES), tallies });
  return tallies;
}

/** A damaged kind of board does not cost the others. */
function readChecked(entries: Entries): Tallies {
  const stored = entries.read(TALLIES, parseTallies) ?? noTallies();
  const damaged = Object.keys(stored.kinds).filter((name) => !isTally(stored.kinds[name]));
  if (damaged.length === 0) return stored;
  const kinds = Object.entries(stored.kinds).filter(([name]) => !damaged.includes(name));
  const whole = { ...stored, kinds: Object.fromEntries(kinds) };
  entries.setAside(TALLIES, reasonFor(damaged));
  entries.write(TALLIES, whole);
  return whole;
}

/** Totals stay for good. Only older codes go, and the recent games of long-past seeds and boards. */
function trimmed(tallies: Tallies, roomForCodes: number): Tallies {
  const kinds = { ...tallies.kinds };
  const puzzles = Object.keys(kinds).filter((name) => kinds[name].onePuzzle);
  for (const name of puzzles.slice(0, -PUZZLES_WITH_RECENT)) {
    kinds[name] = { ...kinds[name], recent: [] };
  }
  const withCodes = keepingCodes(
    Object.values(kinds).map(({ recent }) => recent),
    roomForCodes,
  );
  for (const [name, tally] of Object.entries(kinds)) {
    const recent = tally.recent.map((game) =>
      withCodes.has(game) ? game : { ...game, code: undefined },
    );
    kinds[name] = { ...tally, recent };
  }
  return { ...tallies, kinds, ended: tallies.ended.slice(-ENDED_KEPT) };
}

/** Where storage is nearly full, the oldest codes give way. Returns whether it worked. */
const writeStored = (entries: Entries, tallies: Tallies): boolean =>
  ROOMS_FOR_CODES.some((room) => entries.write(TALLIES, trimmed(tallies, room)));

function readWithOld(entries: Entries): [tallies: Tallies, old: OldRecords | null] {
  const stored = readStored(entries);
  const old = entries.read(OLD_RECORDS, readOldRecords);
  return [old ? mergeTallies(stored, old.tallies) : stored, old];
}

/** Everything that was recorded under the present key or, with none, in this visit. */
export function readTallies({ keyed, records }: GameStorage): Tallies {
  const [tallies] = keyed ? readWithOld(keyed.entries) : [visitTallies.get(records) ?? noTallies()];
  return withResults(tallies, records.latestResults());
}

/** For what `readTallies` gave, with a change. Returns whether it worked. */
export function writeTallies({ keyed, records }: GameStorage, tallies: Tallies): boolean {
  if (keyed) return writeStored(keyed.entries, tallies);
  visitTallies.set(records, tallies);
  return true;
}

function retireOldRecords({ entries, records }: KeyStorage, old: OldRecords): void {
  if (!records.addAttempts(old.attempts)) return;
  for (const result of old.left) records.noteLeft(result);
  if (old.damaged.length > 0) entries.setAside(OLD_RECORDS, reasonFor(old.damaged));
  else entries.setText(OLD_RECORDS, null);
}

/** Adds what is new to the stored tallies, and removes the entries that they make needless. */
export function updateTallies(storage: KeyStorage): void {
  const { entries, records } = storage;
  const filed = records.filedResults();
  const [before, old] = readWithOld(entries);
  const results = filed.map(({ result }) => result);
  const counted = new Set(before.ended);
  if (old || results.some((result) => !isCounted(result, counted))) {
    // With no room the entries stay, and are counted wherever the tallies are read.
    if (!writeStored(entries, withResults(before, results))) return;
  }
  if (old) retireOldRecords(storage, old);
  filed.forEach(({ name, result }, n) => {
    const isSettled = Math.abs(Date.now() - result.filedAt) > RESULT_STAYS_MS;
    if (isSettled || n < filed.length - MOST_RESULTS_STAYING) entries.setText(name, null);
  });
}
