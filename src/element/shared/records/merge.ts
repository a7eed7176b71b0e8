// Joins two sets of tallies. Merging again, in any order or direction, changes nothing.
import { bestSpeedOf } from './best-speed.js';
import { earlierOf, endOf, outcomeOf, type Days } from './days.js';
import { streakIn, streaksOf, withEnds } from './streaks.js';
import { RECENT_KEPT } from './tally.js';
import type { Counter, TalliedGame, Tallies, Tally } from './types.js';

function mergeTables<Value>(
  ours: Record<string, Value>,
  theirs: Record<string, Value>,
  merge: (a: Value, b: Value) => Value,
): Record<string, Value> {
  const merged = new Map(Object.entries(ours));
  for (const [key, value] of Object.entries(theirs)) {
    const own = merged.get(key);
    merged.set(key, own === undefined ? value : merge(own, value));
  }
  return Object.fromEntries(merged);
}

/** Of a game that both sides have, the one with its code comes first. */
function newestFirst(a: TalliedGame, b: TalliedGame): number {
  const byId = Number(a.id > b.id) - Number(a.id < b.id);
  const byCode = Number(!a.code) - Number(!b.code);
  return Date.parse(b.endedAt) - Date.parse(a.endedAt) || b.number - a.number || byId || byCode;
}

function mergeRecent(games: TalliedGame[], days: Days): TalliedGame[] {
  const isDaysResult = (day: string, { endedAt, won }: TalliedGame): boolean =>
    day in days && endOf(days[day]) === Date.parse(endedAt) && outcomeOf(days[day]).won === won;
  const standing = games.filter((game) => !game.day || isDaysResult(game.day, game));
  const seen = new Set<string>();
  // A game that one side has as left and the other as finished ended at the later time.
  const once = standing.sort(newestFirst).filter(({ id, day }) => {
    const name = day ?? id;
    const isNew = !seen.has(name);
    seen.add(name);
    return isNew;
  });
  return once.slice(0, RECENT_KEPT);
}

/** A side that has not heard of the latest loss has a streak that is over. */
function knownStreak(a: Tally, b: Tally): Pick<Tally, 'streak' | 'lostAt'> {
  if (a.lostAt === b.lostAt) return { streak: Math.max(a.streak, b.streak), lostAt: a.lostAt };
  const { streak, lostAt } = a.lostAt > b.lostAt ? a : b;
  return { streak, lostAt };
}

/** They are one counter at two times. */
function mergeCounter(a: Counter, b: Counter): Counter {
  const isLater = (b.played - a.played || b.won - a.won || (a.ends ? 0 : 1)) > 0;
  return { ...(isLater ? b : a), won: Math.max(a.won, b.won) };
}

export function mergeTally(ours: Tally, theirs: Tally): Tally {
  const days = mergeTables(ours.days, theirs.days, earlierOf);
  const recent = mergeRecent([...ours.recent, ...theirs.recent], days);
  const counts = mergeTables(withEnds(ours).counts, withEnds(theirs).counts, mergeCounter);
  const { streak, lostAt } = knownStreak(ours, theirs);
  const longest = Math.max(streak, streaksOf({ counts, lostAt }).present);
  return {
    ...theirs,
    ...ours,
    counts,
    streak: Object.keys(days).length > 0 ? 0 : streakIn(recent, longest),
    lostAt,
    bestStreak: Math.max(ours.bestStreak, theirs.bestStreak),
    bestSpeed: Math.max(bestSpeedOf(ours) ?? 0, bestSpeedOf(theirs) ?? 0) || undefined,
    recent,
    days,
    guessCounts: (ours.guessCounts ?? theirs.guessCounts) && {
      ...theirs.guessCounts,
      ...ours.guessCounts,
    },
  };
}

export function mergeTallies(ours: Tallies, theirs: Omit<Tallies, 'browser'>): Tallies {
  return {
    ...ours,
    best: mergeTables(ours.best, theirs.best, Math.min),
    ended: [...new Set([...ours.ended, ...theirs.ended])],
    kinds: mergeTables(ours.kinds, theirs.kinds, mergeTally),
  };
}
