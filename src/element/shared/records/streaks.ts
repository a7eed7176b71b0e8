// The order of wins and losses among the games of several browsers.
import type { RecentGame, Tally } from './types.js';

/** A counter's list of ends goes back this many losses, and so always holds its present streak. */
const LOSSES_KEPT = 50;

type Game = Pick<RecentGame, 'endedAt' | 'won'>;

const timeOf = (time: string): number => Math.max(1, Date.parse(time) || 0);

export const signedEnd = ({ endedAt, won }: Game): number => (won ? 1 : -1) * timeOf(endedAt);

export function withEnd(ends: readonly number[], game: Game): number[] {
  // A clock that was put back does not change the order of one browser's games.
  const time = Math.max(timeOf(game.endedAt), Math.abs(ends.at(-1) ?? 0));
  if (game.won) return [...ends, time];
  const losses = ends.flatMap((end, at) => (end < 0 ? at : []));
  return [...ends.slice(losses.at(-LOSSES_KEPT) ?? 0), -time];
}

/** With no loss among the recent games, the `known` streak may reach back further than they do. */
export function streakIn(recent: readonly RecentGame[], known: number): number {
  const lastLoss = recent.findIndex(({ won }) => !won);
  return lastLoss >= 0 ? lastLoss : Math.max(recent.length, known);
}

/** Over the time for which every counter's ends are known. */
export function streaksOf({ counts, lostAt }: Pick<Tally, 'counts' | 'lostAt'>): {
  present: number;
  best: number;
} {
  const counters = Object.keys(counts)
    .sort()
    .map((name) => counts[name]);
  const knownFrom = counters.reduce(
    (from, { played, ends = [] }) =>
      ends.length < played ? Math.max(from, Math.abs(ends.at(0) ?? timeOf(lostAt))) : from,
    0,
  );
  const inOrder = counters
    .flatMap(({ ends = [] }) => ends)
    .filter((end) => Math.abs(end) >= knownFrom)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  let [present, best] = [0, 0];
  for (const end of inOrder) {
    present = end > 0 ? present + 1 : 0;
    best = Math.max(best, present);
  }
  return { present, best };
}

/** No streak that was stored as a mere number is taken to be longer. */
const MOST_UNLISTED_WINS = 100_000;

/** For a tally in the format without ends. Where it has one counter, its games and streak give them. */
export function withEnds(tally: Tally): Tally {
  const { counts, recent, streak, lostAt, days } = tally;
  const names = Object.keys(counts);
  if (names.length !== 1 || counts[names[0]].ends || Object.keys(days).length > 0) return tally;
  const counter = counts[names[0]];
  const ends = recent.map(signedEnd).reverse();
  const hasEarlierLoss = counter.played > streak && ends.every((end) => end > 0);
  const from = hasEarlierLoss ? timeOf(lostAt || (recent.at(-1)?.endedAt ?? '')) : 1;
  const unlisted = Array<number>(
    Math.min(Math.max(0, streak - ends.length), MOST_UNLISTED_WINS),
  ).fill(from);
  const all = [...(hasEarlierLoss ? [-from] : []), ...unlisted, ...ends];
  return { ...tally, counts: { [names[0]]: { ...counter, ends: all } } };
}
