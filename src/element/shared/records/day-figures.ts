// The totals, the best time and the streaks that a daily puzzle's days make.
import { DAY_MS } from '../../store/daily-settings.js';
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

/** `undecidedDay` is today, or yesterday while its game goes on. Until it has a result, it ends nothing. */
export function streakOn(days: Days, undecidedDay: string): number {
  const { streaks } = figuresOfDays(days);
  const undecided = dayNumber(undecidedDay);
  const last = undecidedDay in days ? undecided : undecided - 1;
  // A player who has travelled west may have won tomorrow's puzzle already.
  return Math.max(streaks.get(last) ?? 0, streaks.get(undecided + 1) ?? 0);
}
