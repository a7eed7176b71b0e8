// The settings of a daily puzzle: its day, and its grade on that day. A day is YYYY-MM-DD.
import { badValue } from '../../engine/error.js';
import { DIFFICULTIES, today } from '../../engine/settings.js';
import type { BoardOptions, Difficulty } from '../../engine/types.js';
import { isAbsent, isWord, keywordSetting } from '../../engine/values.js';

export const DAY_MS = 86_400_000;

/** One grade, or seven with Monday's first. */
export type Grades = Difficulty | `${Difficulty}${' ' | ','}${string}` | readonly Difficulty[];

/** The engine's options, as the element takes them. */
export interface PageOptions extends Omit<BoardOptions, 'difficulty'> {
  difficulty?: Grades | null;
  date?: string | null;
}

export const addDays = (day: string, count: number): string =>
  new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);

/** 0 for a Monday. */
export const weekdayOf = (day: string): number => (new Date(day).getUTCDay() + 6) % 7;

/** `Date` takes the 30th of February as a day in March. */
export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8));

export const isDaily = ({ seed, board }: PageOptions): boolean =>
  isWord(seed, 'daily') && isAbsent(board);

/** Null where the page asks for no particular day. */
export function resolveDate(options: PageOptions): string | null {
  const { date, timeZone } = options;
  if (!isDaily(options) || isAbsent(date)) return null;
  const day = String(date).trim();
  if (!isDay(day))
    throw badValue('invalid-setting', 'date', date, 'it must be a day, as YYYY-MM-DD');
  if (day > today(timeZone))
    throw badValue('invalid-setting', 'date', date, 'that day has not come');
  return day;
}

export function gradeOn(day: string | null, { difficulty, board }: PageOptions): Difficulty | null {
  if (isAbsent(difficulty) || !isAbsent(board)) return null;
  const words = String(difficulty).match(/[^\s,]+/g) ?? [];
  const grades = words.flatMap((word) => keywordSetting('difficulty', word, DIFFICULTIES) ?? []);
  if (grades.length === 1) return grades[0];
  if (grades.length === 7 && day !== null) return grades[weekdayOf(day)];
  const reason = 'it must be one grade or, with seed="daily", seven';
  throw badValue('invalid-setting', 'difficulty', difficulty, reason);
}
