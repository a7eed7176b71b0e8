// Reads single values as pages and frameworks pass them: numbers as text, keywords in any case.
import { badValue, type InputName, type SweeperErrorCode } from './error.js';

export const isAbsent = (value: unknown): boolean =>
  value === undefined || value === null || (typeof value === 'string' && value.trim() === '');

/** For a value that the code before has made sure of. Its absence is a bug. */
export function present<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new TypeError('A value is missing');
  return value;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** As `isRecord`, for an argument whose declared type a script need not have kept to. */
export const isObject = (value: unknown): boolean => isRecord(value);

export const isWithin = (value: unknown, min: number, max: number): value is number =>
  Number.isInteger(value) && (value as number) >= min && (value as number) <= max;

export const isWord = (value: unknown, word: string): boolean =>
  typeof value === 'string' && value.trim().toLowerCase() === word;

/** Decimal text becomes a number. Anything else is kept, so that an error can quote it. */
export const numeric = <T>(value: T): T | number =>
  typeof value === 'string' && /^[+-]?\d+(\.\d+)?$/.test(value.trim()) ? Number(value) : value;

/** As for a boolean attribute, empty text is on. */
export const isOn = (value: unknown): boolean =>
  typeof value === 'string' ? !isWord(value, 'false') : Boolean(value);

export function wholeNumber(
  name: InputName,
  value: unknown,
  [min, max]: [number, number],
  code: SweeperErrorCode = 'invalid-setting',
): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  if (isWithin(value, min, max)) return value + 0;
  throw badValue(code, name, value, `it must be a whole number from ${min} to ${max}`);
}

export function numberSetting(
  name: string,
  value: unknown,
  min: number,
  max: number,
): number | undefined {
  return isAbsent(value) ? undefined : wholeNumber(name, numeric(value), [min, max]);
}

export function keywordSetting<Word extends string>(
  name: string,
  value: unknown,
  words: readonly Word[],
): Word | undefined {
  const found = words.find((word) => isWord(value, word));
  if (found || isAbsent(value)) return found;
  throw badValue('invalid-setting', name, value, `it must be one of ${words.join(', ')}`);
}
