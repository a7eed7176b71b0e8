// What a stored value must be.
import { badValue } from '../../engine/error.js';
import { isRecord } from '../../engine/values.js';

/** An entry as it is stored. A later release may have added fields. */
export type Fields = Record<string, unknown>;

export type Check = (value: unknown) => boolean;

export const isText: Check = (value) => typeof value === 'string';
export const isBoolean: Check = (value) => typeof value === 'boolean';
export const isCount: Check = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

export const optional =
  (check: Check): Check =>
  (value) =>
    value === undefined || value === null || check(value);

export const tableOf =
  (check: Check): Check =>
  (value) =>
    isRecord(value) && Object.values(value).every(check);

/** A check for each field of `Shape`. */
export type Checks<Shape> = Record<keyof Shape, Check>;

/** Gives the function that takes an entry as a `Shape`, or throws and names the field at fault. */
export const parserOf =
  <Shape>(checks: Checks<Shape>) =>
  (entry: Fields): Shape => {
    for (const [name, check] of Object.entries<Check>(checks)) {
      if (!check(entry[name])) throw badValue('storage', name, entry[name], 'it cannot be that');
    }
    return entry as Shape;
  };

/** Null for text that is not a JSON object. */
export function fieldsOf(text: string | null): Fields | null {
  try {
    const value: unknown = JSON.parse(text ?? 'null');
    return isRecord(value) ? value : null;
  } catch {
    return null;
  }
}
