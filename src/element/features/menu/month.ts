// The days of a month, and the ways through them.
import { addDays, weekdayOf } from '../../daily/days.js';
import { localeOf } from '../../text/tags.js';

interface WeekInfo {
  firstDay: number;
}

/** Browsers have had the week's facts first as a property, and then as a method. */
interface Locale {
  language: string;
  weekInfo?: WeekInfo;
  getWeekInfo?: () => WeekInfo;
}

/** 0 for a Monday, which is also the answer where the browser or the tag does not say. */
export function firstWeekday(languageTag: string): number {
  const locale: Locale | undefined = localeOf(languageTag);
  return ((locale?.getWeekInfo?.() ?? locale?.weekInfo)?.firstDay ?? 1) - 1;
}

export const monthOf = (day: string): string => day.slice(0, 7);

/** The last day of the other month, where that one is too short. */
export function addMonths(day: string, count: number): string {
  const last = new Date(`${monthOf(day)}-01`);
  last.setUTCMonth(last.getUTCMonth() + count + 1, 0);
  last.setUTCDate(Math.min(last.getUTCDate(), new Date(day).getUTCDate()));
  return last.toISOString().slice(0, 10);
}

export const startOfWeek = (day: string, first: number): string =>
  addDays(day, -((weekdayOf(day) - first + 7) % 7));

/** Whole weeks, so the first and the last may have days of other months. */
export function weeksAround(day: string, first: number): string[][] {
  const weeks: string[][] = [];
  let start = startOfWeek(`${monthOf(day)}-01`, first);
  while (monthOf(start) <= monthOf(day)) {
    weeks.push(Array.from({ length: 7 }, (_, n) => addDays(start, n)));
    start = addDays(start, 7);
  }
  return weeks;
}
