// The tallies in storage, and the results and old records that have yet to be added to them.
import { randomSeed } from '../../../engine/random.js';
import { isRecord } from '../../../engine/values.js';
import { isCount, isText, parserOf, tableOf } from '../../storage/checks.js';
import type { Entries } from '../../storage/entries.js';
import type { GameStorage } from '../../storage/game-storage.js';
import { OLD_RECORDS, RESULT, TALLIES } from '../../storage/names.js';
import type { FiledResult, StoredResult, Unwritten } from '../../storage/stored-records.js';
import { namesFrom } from '../stored/names-from.js';
import { remove } from '../stored/rename.js';
import { setAside } from '../stored/set-aside.js';
import { bestSpeedOf } from './best-speed.js';
import { listOf, RESULT_CHECKS } from './checks.js';
import { keepingCodes } from './codes.js';
import { noteLeft } from './left-games.js';
import { mergeTallies } from './merge.js';
import { readOldRecords, type OldRecords } from './old-records.js';
import { isTally } from './tally-checks.js';
import { isCounted, wasLeft, withResults } from './tally.js';
import type { Tallies } from './types.js';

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

/** The tallies of another key, which a page has moved here to be added to these. */
const JOINING = `${TALLIES}-`;

const parseTallies = parserOf<Tallies>({
  best: tableOf(isCount),
  ended: listOf(isText),
  browser: isText,
  kinds: isRecord,
});
const parseResult = parserOf<FiledResult>({ ...RESULT_CHECKS, filedAt: isCount, serial: isCount });

const noTallies = (browser: string = randomSeed()): Tallies => ({
  browser,
  best: {},
  ended: [],
  kinds: {},
});

const reasonFor = (damaged: string[]): string => `"${damaged[0]}" has a wrong value`;

/** Years of days take milliseconds to read and check, so each text is read once. */
const lastRead = new WeakMap<Entries, { text: string | null; tallies: Tallies | null }>();

function readStored(entries: Entries): Tallies | null {
  const last = lastRead.get(entries);
  if (last?.text === entries.getText(TALLIES)) return last.tallies;
  const tallies = readChecked(entries, TALLIES);
  lastRead.set(entries, { text: entries.getText(TALLIES), tallies });
  return tallies;
}

/** A damaged kind of board does not cost the others. */
function readChecked(entries: Entries, name: string): Tallies | null {
  const stored = entries.read(name, parseTallies);
  const damaged = Object.keys(stored?.kinds ?? {}).filter((kind) => !isTally(stored?.kinds[kind]));
  if (!stored || damaged.length === 0) return stored;
  const kinds = Object.entries(stored.kinds).filter(([kind]) => !damaged.includes(kind));
  const whole = { ...stored, kinds: Object.fromEntries(kinds) };
  setAside(entries, name, reasonFor(damaged));
  entries.write(name, whole);
  return whole;
}

/** Totals stay for good. Only older codes go, and the recent games of long-past seeds and boards. */
function trimmed(tallies: Tallies, roomForCodes: number): Tallies {
  const kinds = { ...tallies.kinds };
  const puzzles = Object.keys(kinds).filter((name) => kinds[name].onePuzzle);
  for (const name of puzzles.slice(0, -PUZZLES_WITH_RECENT)) {
    kinds[name] = { ...kinds[name], bestSpeed: bestSpeedOf(kinds[name]), recent: [] };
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

/** All that storage holds of the records. */
interface StoredParts {
  /** With the other parts added. */
  tallies: Tallies;
  /** The stored tallies lack something of those. */
  isBehind: boolean;
  /** By the name of its entry, the one filed first at the start. */
  filed: [name: string, result: FiledResult][];
  joining: string[];
  old: OldRecords | null;
}

function readParts(entries: Entries): StoredParts {
  const filed = namesFrom(entries, RESULT)
    .flatMap((name): StoredParts['filed'] => {
      const result = entries.read(name, parseResult);
      return result ? [[name, result]] : [];
    })
    .sort(([, a], [, b]) => a.filedAt - b.filedAt || a.serial - b.serial);
  const results = filed.map(([, result]) => result);
  // A file may name this browser before any tallies are stored, so the name must not be by chance.
  let tallies = readStored(entries) ?? noTallies(results.at(0)?.id);
  const old = entries.read(OLD_RECORDS, readOldRecords);
  if (old) tallies = mergeTallies(tallies, old.tallies);
  const joining = namesFrom(entries, JOINING);
  for (const name of joining)
    tallies = mergeTallies(tallies, readChecked(entries, name) ?? noTallies());
  const counted = new Set(tallies.ended);
  const isBehind =
    old !== null || joining.length > 0 || results.some((result) => !isCounted(result, counted));
  // A game that was left is filed later than it ended.
  results.sort((a, b) => Date.parse(a.endedAt) - Date.parse(b.endedAt));
  return { tallies: withResults(tallies, results), isBehind, filed, joining, old };
}

/** Games that were added up before they could be stored: there was no key, or no room. */
const held = new WeakMap<Unwritten, Tallies>();

export const heldBy = ({ records }: GameStorage): Tallies | undefined =>
  held.get(records.unwritten);

function withHeld(tallies: Tallies, storage: GameStorage): Tallies {
  const more = heldBy(storage);
  return more ? mergeTallies(tallies, more) : tallies;
}

/** Everything that was recorded under the present key or, with none, in this visit. */
export function readTallies(storage: GameStorage): Tallies {
  const { tallies } = readParts(storage.entries);
  return withResults(withHeld(tallies, storage), storage.records.unwritten.results);
}

/** For what `readTallies` gave, with a change. Returns whether it worked. */
export function writeTallies(
  { entries, records: { unwritten } }: GameStorage,
  tallies: Tallies,
): boolean {
  const hasKey = entries.key !== null;
  if (hasKey && !writeStored(entries, tallies)) return false;
  if (hasKey) held.delete(unwritten);
  else held.set(unwritten, tallies);
  unwritten.results.length = 0;
  return true;
}

/**
 * Gives the results that storage has not taken a counter of their own, before they go into a file.
 * Under this browser's, a reload would forget them and count other games in their place.
 */
export function holdUnwritten(storage: GameStorage): void {
  const { unwritten } = storage.records;
  const counted = new Set(readParts(storage.entries).tallies.ended);
  const isNew = (result: StoredResult): boolean =>
    !counted.has(result.id) && !wasLeft(result, counted);
  if (!unwritten.results.some(isNew)) return;
  held.set(unwritten, withResults(heldBy(storage) ?? noTallies(), unwritten.results.filter(isNew)));
  unwritten.results = unwritten.results.filter((result) => !isNew(result));
}

function retireOldRecords({ entries, records }: GameStorage, old: OldRecords): void {
  for (const [puzzle, count] of old.attempts) records.addAttempts(puzzle, count);
  records.flush();
  if (records.unwritten.attempts.size > 0) return;
  noteLeft(entries, old.left);
  if (old.damaged.length > 0) setAside(entries, OLD_RECORDS, reasonFor(old.damaged));
  else remove(entries, [OLD_RECORDS]);
}

/** Adds what is new to the stored tallies, and removes the entries that they make needless. */
export function updateTallies(storage: GameStorage): void {
  const { entries, records } = storage;
  const { tallies, isBehind, filed, joining, old } = readParts(entries);
  // With no room the entries stay, and are counted wherever the tallies are read.
  const all = withHeld(tallies, storage);
  if ((isBehind || heldBy(storage)) && !writeStored(entries, all)) {
    for (const [signature, ms] of Object.entries(all.best)) records.addBest(signature, ms);
    return;
  }
  held.delete(records.unwritten);
  // The tallies have them now, and another tab may clear them there.
  if (records.unwritten.results.length === 0) records.unwritten.best.clear();
  if (old) retireOldRecords(storage, old);
  for (const name of joining) entries.setText(name, null);
  filed.forEach(([name, result], n) => {
    const isSettled = Math.abs(Date.now() - result.filedAt) > RESULT_STAYS_MS;
    if (isSettled || n < filed.length - MOST_RESULTS_STAYING) entries.setText(name, null);
  });
}
