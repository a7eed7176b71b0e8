// What stored records must be.
import { isRecord } from '../../../engine/values.js';
import { isDay } from '../../daily/days.js';
import {
  isBoolean,
  isCount,
  isText,
  optional,
  type Check,
  type Checks,
} from '../../storage/checks.js';
import type { StoredResult } from '../../storage/stored-records.js';

export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);

export const shapeOf =
  (checks: Record<string, Check>): Check =>
  (value) =>
    isRecord(value) && Object.entries(checks).every(([name, check]) => check(value[name]));

export const isDayText: Check = (value) => typeof value === 'string' && isDay(value);

/** `Date.parse` alone would take `12` for a day in December, and a time with no zone as local. */
const ISO_TIME = /^(.{10})[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/;

export const isTime: Check = (value) =>
  typeof value === 'string' && isDayText(ISO_TIME.exec(value)?.[1]) && !isNaN(Date.parse(value));

/** What a result and a recent game have in common. */
export const END_CHECKS = {
  endedAt: isTime,
  won: isBoolean,
  assisted: isBoolean,
  elapsedMs: isCount,
  bbbv: isCount,
};

export const RESULT_CHECKS: Checks<StoredResult> = {
  ...END_CHECKS,
  id: isText,
  tally: isText,
  puzzle: isText,
  kind: isText,
  day: optional(isDayText),
  onItsDay: isBoolean,
  unfinished: isBoolean,
  snapshot: optional(isRecord),
};
