// Joins two sets of tallies. Merging again, in either direction, changes nothing.
import { longestRun } from './days.js';
import { RECENT_KEPT, streakIn, type Tallies, type Tally } from './tally.js';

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

export function mergeTally(ours: Tally, theirs: Tally): Tally {
  const all = [...ours.recent, ...theirs.recent].sort((a, b) => b.endedAt.localeCompare(a.endedAt));
  // A game that one side has as left and the other as finished ended at the later time.
  const recent = all.filter((game, n) => all.findIndex(({ id }) => id === game.id) === n);
  const days = mergeTables(ours.days, theirs.days, (a, b) => (b.endedAt < a.endedAt ? b : a));
  const wins = streakIn(recent, Math.max(ours.streak, theirs.streak));
  const streak = Object.keys(days).length > 0 ? 0 : wins;
  return {
    ...theirs,
    ...ours,
    counts: mergeTables(ours.counts, theirs.counts, (a, b) => ({
      ...a,
      played: Math.max(a.played, b.played),
      won: Math.max(a.won, b.won),
    })),
    streak,
    bestStreak: Math.max(ours.bestStreak, theirs.bestStreak, streak, longestRun(days)),
    recent: recent.slice(0, RECENT_KEPT),
    days,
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
