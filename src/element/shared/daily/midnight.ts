// How long it is until the next day's puzzle.
import { today } from '../../../engine/settings.js';
import { todayOn } from '../../daily/schedule.js';
import type { Session } from '../../store/session.js';
import type { Text } from '../../text/translator.js';
import { shownDay } from './shown-day.js';
import { dailyPhrase } from './words.js';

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
const durationText =
  (minutes: number): Text =>
  ({ formatTag }) =>
    Object.entries({ hour: Math.floor(minutes / 60), minute: minutes % 60 })
      .filter(([, count]) => count > 0)
      .map(([unit, count]) =>
        count.toLocaleString(formatTag, { style: 'unit', unit, numberingSystem: 'latn' }),
      )
      .join(' ');

/** Undefined unless today's puzzle is on the board. */
export function waitText(session: Session): Text | undefined {
  const { page } = session;
  if (shownDay(session) !== todayOn(page)) return undefined;
  const time = durationText(minutesToMidnight(page.boardOptions.timeZone));
  return dailyPhrase('nextPuzzle', { time });
}
