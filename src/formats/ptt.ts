// PTT: `?b=SIZE&m=BITS`, alone or in a link.
import { unpackLayout } from '../engine/bits.js';
import { badValue } from '../engine/error.js';
import { MAX_SIDE } from '../engine/limits.js';
import { LEVELS } from '../engine/settings.js';
import { isWithin } from '../engine/values.js';
import { badInput } from './recorded.js';

const DIGITS = '0123456789abcdefghijklmnopqrstuv';
const BY_NUMBER = [LEVELS.beginner, LEVELS.intermediate, LEVELS.expert];

const parameter = (text: string, name: string): string | undefined =>
  new RegExp(`(?:^|[?&#\\s]|&amp;)${name}=(\\w*)`, 'i').exec(text)?.[1];

export const isPtt = (text: string): boolean => parameter(text, 'b') !== undefined;

function sizeOf(size: string): { rows: number; columns: number } {
  if (/^[123]$/.test(size)) return BY_NUMBER[Number(size) - 1];
  const half = size.length >> 1;
  const [columns, rows] = [Number(size.slice(0, half)), Number(size.slice(half))];
  if (/^\d{2,8}$/.test(size) && isWithin(rows, 1, MAX_SIDE) && isWithin(columns, 1, MAX_SIDE)) {
    return { rows, columns };
  }
  const allowed = `it must be 1, 2, 3, or a width and a height of 1 to ${MAX_SIDE} run together`;
  throw badValue('invalid-input', { subject: 'input', name: 'the PTT size b' }, size, allowed);
}

export function readPtt(text: string): string[] {
  const { rows, columns } = sizeOf(parameter(text, 'b') ?? '');
  const bits = parameter(text, 'm');
  if (bits === undefined) throw badInput('the PTT string has a size, b=, but no layout, m=');
  return unpackLayout(bits.toLowerCase(), rows, columns, DIGITS);
}
