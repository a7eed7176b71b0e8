// Adds up results by kind of board.
import {
  isBoolean,
  isCount,
  isDate,
  isText,
  listOf,
  optional,
  shapeOf,
  tableOf,
  type Check,
  type Checks,
} from '../../storage/entries.js';
import { END_CHECKS, type Bests } from '../../storage/stored-records.js';
import { isDay } from '../../store/daily-settings.js';
import { canSetBest, countedAs, isCounted, type Result } from '../../store/round.js';
import { codeOf } from './codes.js';
import { figuresOfDays } from './day-figures.js';
import { dayLine, isDays, type Days } from './days.js';
import type { RecentGame } from './types.js';

export const RECENT_KEPT = 50;

export interface Counts {
  played: number;
  won: number;
}

export interface TalliedGame extends RecentGame {
  id: string;
  /** Puts games that ended in the same millisecond in order. */
  number: number;
  day?: string;
}

export interface Tally {
  /**
   * The games that are not in `days`, by the browser that counted them. Each raises only its own,
   * so no merge counts a game twice.
   */
  counts: Record<string, Counts>;
  /** A daily puzzle's streaks come from its days. */
  streak: number;
  /** When the last loss ended. Empty if none is known. */
  lostAt: string;
  bestStreak: number;
  /** Newest first. */
  recent: TalliedGame[];
  days: Days;
  /** It is of one seed or fixed board. A page may go through thousands of those. */
  onePuzzle: boolean;
}

export interface Tallies extends Bests {
  /** Names this browser in each tally's `counts`. */
  browser: string;
  /** By kind of board, the one played last at the end. */
  kinds: Record<string, Tally>;
}

export const GAME_CHECKS: Checks<RecentGame> = {
  ...END_CHECKS,
  bbbv: isCount,
  code: optional(isText),
};
const TALLIED_CHECKS: Checks<TalliedGame> = {
  ...GAME_CHECKS,
  id: isText,
  number: isCount,
  day: optional((day) => typeof day === 'string' && isDay(day)),
};

const hasCounts = shapeOf({ played: isCount, won: isCount });
const isCounts: Check = (value) =>
  hasCounts(value) && (value as Counts).won <= (value as Counts).played;

const TALLY_CHECKS: Checks<Tally> = {
  counts: tableOf(isCounts),
  streak: isCount,
  lostAt: (time) => time === '' || isDate(time),
  bestStreak: isCount,
  recent: listOf(shapeOf(TALLIED_CHECKS)),
  days: isDays,
  onePuzzle: isBoolean,
};

export const isTally = shapeOf(TALLY_CHECKS);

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

/** With no loss among the recent games, the `known` streak may reach back further than they do. */
export function streakIn(recent: readonly RecentGame[], known: number): number {
  const lastLoss = recent.findIndex(({ won }) => !won);
  return lastLoss >= 0 ? lastLoss : Math.max(recent.length, known);
}

function withResult(tally: Tally, result: Result, browser: string): Tally {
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
  const before = entryOf(tally.counts, browser) ?? NO_COUNTS;
  const counts = { ...before, played: before.played + 1, won: before.won + (won ? 1 : 0) };
  const streak = won ? tally.streak + 1 : 0;
  return {
    ...tally,
    counts: { ...tally.counts, [browser]: counts },
    streak,
    lostAt: won ? tally.lostAt : endedAt,
    bestStreak: Math.max(tally.bestStreak, tally.streak, streak),
    recent,
    onePuzzle: kind === 'repeatable',
  };
}

/** Takes back the loss that a game counted as when it was left. Null if it is not listed. */
function withoutLoss(tally: Tally, { id, day }: Result, browser: string): Tally | null {
  const recent = tally.recent.filter((game) => game.id !== id);
  if (recent.length === tally.recent.length) return null;
  if (day) {
    const days = Object.entries(tally.days).filter(([date]) => date !== day);
    return { ...tally, recent, days: Object.fromEntries(days) };
  }
  const counts = entryOf(tally.counts, browser);
  if (!counts) return null;
  return {
    ...tally,
    counts: { ...tally.counts, [browser]: { ...counts, played: counts.played - 1 } },
    streak: streakIn(recent, tally.streak),
    recent,
  };
}

/** A game that has been counted is passed over. */
export function withResults(tallies: Tallies, results: readonly Result[]): Tallies {
  const ended = new Set(tallies.ended);
  const kinds = new Map(Object.entries(tallies.kinds));
  const best = { ...tallies.best };
  for (const result of results) {
    if (isCounted(result, ended)) continue;
    const wasLeft = ended.has(countedAs({ id: result.id, unfinished: true }));
    ended.add(countedAs(result));
    const before = kinds.get(result.tally) ?? emptyTally();
    const others = wasLeft ? withoutLoss(before, result, tallies.browser) : before;
    if (!others) continue;
    const tally = withResult(others, result, tallies.browser);
    kinds.delete(result.tally);
    kinds.set(result.tally, tally);
    if (canSetBest(result)) {
      best[result.tally] = Math.min(result.elapsedMs, entryOf(best, result.tally) ?? Infinity);
    }
  }
  return { ...tallies, best, ended: [...ended], kinds: Object.fromEntries(kinds) };
}
