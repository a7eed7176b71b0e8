// How long it is until the next day's puzzle.
import { today } from '../../../engine/settings.js';
import type { Text } from '../../text/translator.js';

/** Every time zone's midnight is on a whole minute, also when its clocks change. */
export const MINUTE_MS = 60_000;
const LONGEST_DAY_MINUTES = 26 * 60;

/** Rounded up. It is searched for, since a day on which the clocks change has no 24 hours. */
export function minutesToMidnight(timeZone: unknown): number {
  const now = Date.now();
  const dayAfter = (minutes: number): string =>
    today(timeZone, new Date(now + minutes * MINUTE_MS));
  const day = dayAfter(0);
  let [before, after] = [0, LONGEST_DAY_MINUTES];
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (dayAfter(middle) === day) before = middle;
    else after = middle;
  }
  return after;
}

/** As `7 hr 42 min`. */
export const durationText =
  (minutes: number): Text =>
  ({ locale = 'en' }) =>
    Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
      .filter(([, count]) => count > 0)
      .map(([unit, count]) =>
        count.toLocaleString(locale, { style: 'unit', unit, numberingSystem: 'latn' }),
      )
      .join(' ');
