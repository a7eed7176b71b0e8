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
