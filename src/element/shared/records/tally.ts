// Adds up results by kind of board.
import { canSetBest, type StoredResult } from '../../storage/stored-records.js';
import { bestSpeedOf } from './best-speed.js';
import { codeOf } from './codes.js';
import { figuresOfDays } from './day-figures.js';
import { dayLine } from './days.js';
import { signedEnd, streakIn, streaksOf, withEnd, withEnds } from './streaks.js';
import type { Counter, Counts, Tallies, Tally } from './types.js';

export const RECENT_KEPT = 50;

export const emptyTally = (): Tally => ({
  counts: {},
  streak: 0,
  lostAt: '',
  bestStreak: 0,
  recent: [],
  days: {},
  onePuzzle: false,
});

const NO_COUNTS: Counts = { played: 0, won: 0 };

export const entryOf = <Value>(table: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;

export function totalsOf({ counts, days }: Tally): Counts {
  return [...Object.values(counts), figuresOfDays(days)].reduce(
    (sum, { played, won }) => ({ played: sum.played + played, won: sum.won + won }),
    NO_COUNTS,
  );
}

/** Names the result among those that were counted. */
export const countedAs = ({ id, unfinished }: Pick<StoredResult, 'id' | 'unfinished'>): string =>
  unfinished ? `${id} left` : id;

export const isCounted = (result: StoredResult, counted: ReadonlySet<string>): boolean =>
  counted.has(result.id) || counted.has(countedAs(result));

export const wasLeft = ({ id }: StoredResult, counted: ReadonlySet<string>): boolean =>
  counted.has(countedAs({ id, unfinished: true }));

function withResult(tally: Tally, result: StoredResult, counterName: string): Tally {
  const { id, kind, day, endedAt, won, assisted, elapsedMs, bbbv } = result;
  // A day has one result, whatever grades the page has offered on it.
  if (day && day in tally.days) return tally;
  const number = (tally.recent.at(0)?.number ?? 0) + 1;
  const game = { id, number, day: day ?? undefined, endedAt, won, assisted, elapsedMs, bbbv };
  const code = result.snapshot ? codeOf(result.snapshot) : undefined;
  const recent = [{ ...game, code }, ...tally.recent].slice(0, RECENT_KEPT);
  if (day) {
    const line = dayLine(endedAt, { ...result, strip: '' });
    return { ...tally, recent, days: { ...tally.days, [day]: line } };
  }
  const before: Counter = entryOf(tally.counts, counterName) ?? NO_COUNTS;
  const counter = {
    ...before,
    played: before.played + 1,
    won: before.won + (won ? 1 : 0),
    ends: withEnd(before.ends ?? [], result),
  };
  const streak = won ? tally.streak + 1 : 0;
  return {
    ...tally,
    counts: { ...tally.counts, [counterName]: counter },
    streak,
    lostAt: won ? tally.lostAt : endedAt,
    // A loss may drop the oldest ends.
    bestStreak: Math.max(tally.bestStreak, tally.streak, won ? streak : streaksOf(tally).best),
    // The oldest of the recent games may be dropped now.
    bestSpeed: bestSpeedOf(tally),
    recent,
    onePuzzle: kind === 'repeatable',
  };
}

/** Puts a game's real end in the place of the loss that it counted as when it was left. */
function withRealEnd(tally: Tally, result: StoredResult, browser: string): Tally {
  const loss = tally.recent.find(({ id }) => id === result.id);
  // With no game too old to be listed, the loss must have been cleared.
  const isAllListed = totalsOf(tally).played === tally.recent.length;
  if (!loss) return isAllListed ? withResult(tally, result, browser) : tally;
  const recent = tally.recent.filter((game) => game !== loss);
  if (result.day) {
    const days = Object.entries(tally.days).filter(([date]) => date !== result.day);
    return withResult({ ...tally, recent, days: Object.fromEntries(days) }, result, browser);
  }
  const end = signedEnd(loss);
  const name =
    Object.keys(tally.counts).find((each) => tally.counts[each].ends?.includes(end)) ?? browser;
  const counter = entryOf(tally.counts, name);
  if (!counter) return tally;
  const at = counter.ends?.lastIndexOf(end);
  const ends = counter.ends?.filter((_, n) => n !== at);
  const counts = { ...tally.counts, [name]: { ...counter, played: counter.played - 1, ends } };
  const streak = streakIn(recent, Math.max(tally.streak, streaksOf({ ...tally, counts }).present));
  return withResult({ ...tally, counts, streak, recent }, result, name);
}

/** A game that has been counted is passed over. */
export function withResults(tallies: Tallies, results: readonly StoredResult[]): Tallies {
  const ended = new Set(tallies.ended);
  const kinds = new Map(Object.entries(tallies.kinds));
  const best = { ...tallies.best };
  for (const result of results) {
    if (isCounted(result, ended)) continue;
    const add = wasLeft(result, ended) ? withRealEnd : withResult;
    ended.add(countedAs(result));
    const tally = add(withEnds(kinds.get(result.tally) ?? emptyTally()), result, tallies.browser);
    kinds.delete(result.tally);
    kinds.set(result.tally, tally);
    if (canSetBest(result)) {
      best[result.tally] = Math.min(result.elapsedMs, entryOf(best, result.tally) ?? Infinity);
    }
  }
  return { ...tallies, best, ended: [...ended], kinds: Object.fromEntries(kinds) };
}
