// Layouts as text: a bit a cell in reading order, first cell highest, the last digit padded with 0.
import { badValue } from './error.js';

export const BASE64_URL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';

export function packLayout(rows: readonly string[]): string {
  const cells = rows.join('');
  const digits: string[] = [];
  for (let at = 0; at < cells.length;) {
    let digit = 0;
    for (let bit = 0; bit < 6; bit++) digit = digit * 2 + (cells[at++] === '*' ? 1 : 0);
    digits.push(BASE64_URL[digit]);
  }
  return digits.join('');
}

/** `alphabet` has a power of two of digits. */
export function unpackLayout(
  packed: unknown,
  rows: number,
  columns: number,
  alphabet: string = BASE64_URL,
): string[] {
  const width = 31 - Math.clz32(alphabet.length);
  const length = Math.ceil((rows * columns) / width);
  const fail = (reason: string): never => {
    throw badValue('invalid-input', { subject: 'layout', name: 'the layout' }, packed, reason);
  };
  if (typeof packed !== 'string' || packed.length !== length) {
    return fail(`a ${rows} × ${columns} board takes ${length} characters`);
  }
  const spelled = Array.from(alphabet, (_, digit) =>
    digit.toString(2).padStart(width, '0').replaceAll('0', '.').replaceAll('1', '*'),
  );
  const cells = Array.from(
    packed,
    (digit) => spelled[alphabet.indexOf(digit)] ?? fail(`"${digit}" is not one of ${alphabet}`),
  ).join('');
  if (cells.includes('*', rows * columns)) fail('it has a mine beyond the last cell');
  return Array.from({ length: rows }, (_, row) => cells.slice(row * columns, (row + 1) * columns));
}
