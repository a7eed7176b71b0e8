// The days of a daily puzzle, and the streaks that they make.
const DAY_MS = 86_400_000;

export interface Day {
  endedAt: string;
  won: boolean;
  assisted: boolean;
  /** 0 where the time is not known. */
  elapsedMs: number;
  /** It was begun on its own day, as a streak requires. */
  onItsDay: boolean;
}

type Days = Readonly<Partial<Record<string, Day>>>;

export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

const addsToStreak = (day?: Day): boolean => day !== undefined && day.won && day.onItsDay;

/** How many days in a row were won, going from `day` in steps of `step`. */
function runFrom(days: Days, day: string, step: 1 | -1): number {
  let length = 0;
  while (addsToStreak(days[addDays(day, length * step)])) length++;
  return length;
}

/** A day that has not been played yet does not end it. */
export const streakOn = (days: Days, today: string): number =>
  runFrom(days, days[today] ? today : addDays(today, -1), -1);

export function longestRun(days: Days): number {
  const firstDays = Object.keys(days).filter((day) => !addsToStreak(days[addDays(day, -1)]));
  return Math.max(0, ...firstDays.map((day) => runFrom(days, day, 1)));
}
