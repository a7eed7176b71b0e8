import type { Days } from './days.js';

export interface RecentGame {
  endedAt: string;
  won: boolean;
  assisted: boolean;
  elapsedMs: number;
  bbbv: number;
  /** Its share code. Only the last 20 games have one, and only on boards up to 50 × 50. */
  code?: string;
}

/** For one kind of board. */
export interface Records {
  played: number;
  won: number;
  /** Wins in a row or, for a daily puzzle, days in a row. */
  streak: number;
  bestStreak: number;
  /** For a daily puzzle, the best result with no help. */
  bestMs: number | null;
  /** Newest first, at most 50. */
  recent: RecentGame[];
  /** The first attempt at each day of a daily puzzle, by YYYY-MM-DD. Empty for other boards. */
  days: Record<string, { won: boolean; assisted: boolean; elapsedMs: number }>;
}

export interface Counts {
  played: number;
  won: number;
}

/** The games that one browser has counted, or one visit that could not store them. */
export interface Counter extends Counts {
  /** When its latest games ended, oldest first. A loss has a minus sign. */
  ends?: number[];
}

export interface TalliedGame extends RecentGame {
  id: string;
  /** Puts games that ended in the same millisecond in order. */
  number: number;
  day?: string;
}

export interface GuessCounts {
  guesses: number;
  mistakes: number;
}

export interface Tally {
  /**
   * The games that are not in `days`, by the name of their counter. Only its owner raises a
   * counter, and never lowers it, so no merge counts a game twice.
   */
  counts: Record<string, Counter>;
  /** A daily puzzle's streaks come from its days. */
  streak: number;
  /** When the last loss ended. Empty if none is known. */
  lostAt: string;
  bestStreak: number;
  /** Newest first. */
  recent: TalliedGame[];
  /** In 3BV/s. The recent games may hold a better one. */
  bestSpeed?: number;
  days: Days;
  /** For the shared text of a day's result, by the time at which that ended. */
  guessCounts?: Record<string, GuessCounts>;
  /** It is of one seed or fixed board. A page may go through thousands of those. */
  onePuzzle: boolean;
}

export interface Tallies {
  /** Milliseconds, by signature. */
  best: Record<string, number>;
  /** The latest results that were counted. */
  ended: string[];
  /** Names this browser in each tally's `counts`. */
  browser: string;
  /** By kind of board, the one played last at the end. */
  kinds: Record<string, Tally>;
}
