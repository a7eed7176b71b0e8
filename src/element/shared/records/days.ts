// The results of a daily puzzle's days, as they are stored.
import type { GameReader } from '../../../engine/reader.js';
import { isRecord } from '../../../engine/values.js';
import { isDay } from '../../daily/days.js';
import type { Check } from '../../storage/checks.js';

/** How a day's first attempt went. */
export interface Outcome {
  won: boolean;
  assisted: boolean;
  /** 0 where the time is not known. */
  elapsedMs: number;
  /** It was begun on its own day and ended by the next, as a streak requires. */
  onItsDay: boolean;
  /** A letter for each square of the shared text. Empty where they are not known. */
  strip: string;
}

/** By date. Each is one line of text, since years of them must stay small and quick to read. */
export type Days = Readonly<Record<string, string>>;

/** The end and the time in milliseconds, the flags, and the strip: `1804982400000 72345 w-d qqs`. */
const DAY_LINE = /^\d{1,15} \d{1,15} [w-][a-][d-] [a-z]{0,20}$/;

export function dayLine(endedAt: string, outcome: Outcome): string {
  const { elapsedMs, won, assisted, onItsDay, strip } = outcome;
  const flags = (won ? 'w' : '-') + (assisted ? 'a' : '-') + (onItsDay ? 'd' : '-');
  return [Math.max(0, Date.parse(endedAt)), elapsedMs, flags, strip].join(' ');
}

export function outcomeOf(line: string): Outcome {
  const [, time, flags, strip] = line.split(' ');
  return {
    won: flags.includes('w'),
    assisted: flags.includes('a'),
    onItsDay: flags.includes('d'),
    elapsedMs: Number(time),
    strip,
  };
}

export const endOf = (line: string): number => parseInt(line);

export const outcomeOn = (days: Days, day: string): Outcome | undefined =>
  Object.hasOwn(days, day) ? outcomeOf(days[day]) : undefined;

/** A replay, or a game that went on after an undo, has another time. */
export const isOutcomeOf = ({ elapsedMs }: Outcome, { state }: GameReader): boolean =>
  elapsedMs === state.elapsedMs;

export const withStrip = (line: string, strip: string): string => line.replace(/[a-z]*$/, strip);

export const isDays: Check = (days) =>
  isRecord(days) &&
  Object.entries(days).every(
    ([day, line]) => isDay(day) && typeof line === 'string' && DAY_LINE.test(line),
  );

/** The order of the two makes no difference. Of one result, the copy that has its strip stands. */
export function earlierOf(a: string, b: string): string {
  if (endOf(a) !== endOf(b)) return endOf(a) < endOf(b) ? a : b;
  return a > b ? a : b;
}
