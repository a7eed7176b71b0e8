// Joins two sets of tallies. Merging again, in either direction, changes nothing.
import { longestRun } from './days.js';
import { RECENT_KEPT, type Tallies, type Tally } from './tally.js';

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
  const games = new Map([...theirs.recent, ...ours.recent].map((game) => [game.id, game]));
  const recent = [...games.values()].sort((a, b) => b.endedAt.localeCompare(a.endedAt));
  const days = mergeTables(ours.days, theirs.days, (a, b) => (b.endedAt < a.endedAt ? b : a));
  const lastLoss = recent.findIndex(({ won }) => !won);
  // With no loss among the recent games, a streak may reach back further than they do.
  const wins = lastLoss >= 0 ? lastLoss : Math.max(recent.length, ours.streak, theirs.streak);
  const streak = Object.keys(days).length > 0 ? 0 : wins;
  return {
    ...theirs,
    ...ours,
    counts: mergeTables(ours.counts, theirs.counts, (a, b) => (b.played > a.played ? b : a)),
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
