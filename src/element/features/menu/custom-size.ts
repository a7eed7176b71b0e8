// Reads the rows, columns and mines that a player has typed.
import { MAX_SIDE } from '../../../engine/limits.js';
import { isWithin } from '../../../engine/values.js';
import type { BoardSize } from '../../shared/levels/board-kind.js';
import type { Text } from '../../text/translator.js';
import { phrase } from './words.js';

export const FIELDS = ['rows', 'columns', 'mines'] as const;
export type Field = (typeof FIELDS)[number];

export interface FieldFault {
  field: Field;
  text: Text;
}

const DIGIT = /\p{Nd}/u;

/** Unicode lays out every script's digits in a run from 0 to 9. Some runs follow one another. */
function valueOf(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return before % 10;
}

/** NaN for anything but digits. A right-to-left keyboard may add unseen marks of direction. */
function wholeNumberIn(text: string): number {
  const digits = text.replace(/\p{Cf}/gu, '').trim();
  if (!/^\p{Nd}+$/u.test(digits)) return NaN;
  return Number(digits.replace(/./gu, (digit) => String(valueOf(digit))));
}

/** A board needs at least one mine and one safe cell. */
export function readCustomSize(typed: Record<Field, string>): BoardSize | FieldFault {
  const [rows, columns, mines] = FIELDS.map((field) => wholeNumberIn(typed[field]));
  const sideFault = (field: Field, min: number): FieldFault => ({
    field,
    text: phrase('sideRange', { min, max: MAX_SIDE }),
  });
  if (!isWithin(rows, 1, MAX_SIDE)) return sideFault('rows', 1);
  const fewestColumns = rows === 1 ? 2 : 1;
  if (!isWithin(columns, fewestColumns, MAX_SIDE)) return sideFault('columns', fewestColumns);
  const max = rows * columns - 1;
  if (isWithin(mines, 1, max)) return { rows, columns, mines };
  return { field: 'mines', text: phrase('minesRange', { min: 1, max }) };
}
