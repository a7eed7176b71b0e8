import { fromLog, zeros, type Tally } from './weights.js';

/** Stirling's series, which is good to one part in a million from 16 up. */
function logFactorial(n: number): number {
  if (n >= 16) return n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n);
  let product = 1;
  for (; n > 1; n--) product *= n;
  return Math.log(product);
}

/**
 * Weighs `mines`, `mines - 1` and so on, `length` in all, spread over cells that touch no clue.
 * The weights come from exact ratios; only the common scale, which no risk depends on, is rounded.
 */
export function weighFreeCells(
  cells: number,
  mines: number,
  length: number,
  logTilt: number,
): Tally {
  const tally = zeros(length);
  const first = Math.max(0, mines - cells);
  const last = Math.min(length - 1, mines);
  let largest = 0;
  for (let n = first + 1; n <= last; n++) {
    const held = mines - n;
    tally[n] = tally[n - 1] + Math.log((held + 1) / (cells - held)) - logTilt;
    if (tally[n] > largest) largest = tally[n];
  }
  for (let n = first; n <= last; n++) tally[n] = fromLog(tally[n] - largest);
  const most = mines - first;
  const logWays = logFactorial(cells) - logFactorial(most) - logFactorial(cells - most);
  return { tally, logScale: logWays + most * logTilt + largest };
}
