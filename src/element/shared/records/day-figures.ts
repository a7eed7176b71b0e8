// The totals, the best time and the streaks that a daily puzzle's days make.
import { DAY_MS } from '../../daily/days.js';
import { outcomeOf, type Days } from './days.js';

interface DayFigures {
  played: number;
  won: number;
  bestMs: number | null;
  longestStreak: number;
  /** By the number of each day that counts for a streak: how long that streak was on it. */
  streaks: Map<number, number>;
}

const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

function addUp(days: Days): DayFigures {
  const streaks = new Map<number, number>();
  const figures: DayFigures = { played: 0, won: 0, bestMs: null, longestStreak: 0, streaks };
  for (const day of Object.keys(days).sort()) {
    const { won, assisted, elapsedMs, onItsDay } = outcomeOf(days[day]);
    figures.played++;
    if (!won) continue;
    figures.won++;
    if (!assisted && elapsedMs > 0)
      figures.bestMs = Math.min(figures.bestMs ?? Infinity, elapsedMs);
    if (!onItsDay) continue;
    const number = dayNumber(day);
    const streak = (streaks.get(number - 1) ?? 0) + 1;
    streaks.set(number, streak);
    figures.longestStreak = Math.max(figures.longestStreak, streak);
  }
  return figures;
}

/** Years of days take milliseconds to add up. */
const known = new WeakMap<Days, DayFigures>();

export function figuresOfDays(days: Days): Readonly<DayFigures> {
  const figures = known.get(days) ?? addUp(days);
  known.set(days, figures);
  return figures;
}

/** A day that can still be won ends nothing: today, and yesterday while its game is open. */
export function streakOn(
  days: Days,
  today: string,
  { isYesterdayOpen }: { isYesterdayOpen: boolean },
): number {
  const { streaks } = figuresOfDays(days);
  const upTo = (offset: number): number => streaks.get(dayNumber(today) + offset) ?? 0;
  const isBroken = today in days && upTo(0) === 0;
  const standing = isBroken ? 0 : Math.max(upTo(0), upTo(-1), isYesterdayOpen ? upTo(-2) : 0);
  // A player who has travelled west, or followed a friend's link, may have won later days already.
  return Math.max(standing, upTo(1), upTo(2));
}
