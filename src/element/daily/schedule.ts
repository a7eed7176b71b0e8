// The schedule of a daily puzzle. Each day has a slot of its own.
import { badValue } from '../../engine/error.js';
import { DIFFICULTIES, today } from '../../engine/settings.js';
import type { Difficulty } from '../../engine/types.js';
import { isAbsent, isWord, keywordSetting } from '../../engine/values.js';
import type { ScheduleFor } from '../store/page-settings.js';
import type { SavedRound } from '../store/round.js';
import type { PageBoard, Schedule } from '../store/schedule.js';
import { setupOf, type PageOptions, type Setup } from '../store/setup.js';
import { addDays, dayAt, HOUR_MS, isDay, weekdayOf } from './days.js';

/** After a longer break, a player comes back for today's puzzle. */
const LONGEST_BREAK_MS = 3 * HOUR_MS;
/** Of the first time zone to begin a day. */
const EARLIEST_OFFSET_MS = 14 * HOUR_MS;

interface DailySetup extends Setup {
  readonly day: string;
  /** The page or the player has asked for that day, so it stays when the date changes. */
  readonly isFixed: boolean;
}

/** Null unless it is a daily puzzle, which this tells from a seed that is spelt as a date. */
export const dayOf = (setup: Partial<DailySetup>): string | null => setup.day ?? null;

export const todayOn = ({ boardOptions }: PageBoard): string => today(boardOptions.timeZone);

/** A game that was begun on its day has until the end of the next. */
export const canAddToStreak = (page: PageBoard, day: string): boolean =>
  day >= addDays(todayOn(page), -1);

function gradeOn(day: string, { difficulty }: PageOptions): Difficulty | null {
  if (isAbsent(difficulty)) return null;
  const words = String(difficulty).match(/[^\s,]+/g) ?? [];
  const grades = words.flatMap((word) => keywordSetting('difficulty', word, DIFFICULTIES) ?? []);
  if (grades.length === 1) return grades[0];
  if (grades.length === 7) return grades[weekdayOf(day)];
  throw badValue('invalid-setting', 'difficulty', difficulty, 'it must be one grade or seven');
}

function dailySetup(options: PageOptions, day: string, choice: PageOptions | null): DailySetup {
  const setup = setupOf({ ...options, seed: day, difficulty: gradeOn(day, options) });
  const isFixed = !isAbsent((choice ?? options).date);
  return { ...setup, choice, slot: `daily ${setup.signature}`, countsOnce: true, day, isFixed };
}

export const setupOn = ({ boardOptions }: PageBoard, day: string): Setup =>
  dailySetup(boardOptions, day, null);

/** The day that they ask for, or else today. */
const dayIn = ({ date, timeZone }: PageOptions): string =>
  isAbsent(date) ? today(timeZone) : String(date).trim();

function pageSetup(options: PageOptions): Setup {
  const { date, timeZone } = options;
  const day = dayIn(options);
  if (!isDay(day))
    throw badValue('invalid-setting', 'date', date, 'it must be a day, as YYYY-MM-DD');
  // A link may come from a friend for whom it is tomorrow already.
  const last = isWord(timeZone, 'local') ? dayAt(Date.now() + EARLIEST_OFFSET_MS) : today(timeZone);
  if (day > last) throw badValue('invalid-setting', 'date', date, 'that day has not come');
  return dailySetup(options, day, null);
}

/** The player's choice is a `date`, where null is whichever day is today. */
const DAILY: Schedule = {
  pageSetup,
  next: ({ boardOptions }, choice) =>
    dailySetup(boardOptions, dayIn({ ...boardOptions, ...choice }), choice),
  resume(page, current, find) {
    const { day, isFixed } = current as DailySetup;
    const own = find(current);
    if (isFixed) return own;
    const wasInterrupted = (saved: SavedRound | null): boolean => {
      const { onTime, hasEnded, movedAt } = saved?.round ?? {};
      if (!onTime || hasEnded || !movedAt) return false;
      const isRecent = Math.abs(Date.now() - movedAt) <= LONGEST_BREAK_MS;
      return isRecent && movedAt > (own?.round.movedAt ?? 0);
    };
    // A game that midnight interrupted comes first. It is tomorrow's after a journey west.
    const beside = [-1, 1].map((count) => find(setupOn(page, addDays(day, count))));
    return beside.find(wasInterrupted) ?? own;
  },
  isOnTime: (page, setup) => (setup as DailySetup).day >= todayOn(page),
};

export const dailySchedule: ScheduleFor = ({ seed, board }) =>
  isWord(seed, 'daily') && isAbsent(board) ? DAILY : null;
