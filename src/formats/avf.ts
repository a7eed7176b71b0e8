// AVF, from Minesweeper Arbiter: the layout, a text in brackets, then 8-byte mouse records.
import { ByteReader } from './byte-reader.js';
import { ReplayMouse } from './replay-mouse.js';
import type { RecordedGame } from './types.js';

const LEVEL_AT = 5;
const CUSTOM = 6;
const LEVELS: Record<number, number[]> = { 3: [8, 8, 10], 4: [16, 16, 40], 5: [30, 16, 99] };
const MARKS_ON = 17;
const CODES: Record<number, string> = {
  3: 'lc',
  5: 'lr',
  9: 'rc',
  11: 'sc',
  17: 'rr',
  21: 'lr',
  33: 'mc',
  65: 'mr',
  145: 'rr',
  193: 'mr',
};
const [OPEN, CLOSE, BAR, ZERO] = Array.from('[]|0', (character) => character.charCodeAt(0));

/** The text starts with `[`, a digit from 0 to 3 and `|`. Other brackets may come before it. */
function findText(bytes: Uint8Array, from: number): number {
  let at = bytes.indexOf(OPEN, from);
  while (at >= 0 && !((bytes[at + 1] - ZERO) >>> 2 === 0 && bytes[at + 2] === BAR))
    at = bytes.indexOf(OPEN, at + 1);
  return at;
}

export const isAvf = (bytes: Uint8Array): boolean =>
  bytes[LEVEL_AT] >= 3 && bytes[LEVEL_AT] <= CUSTOM && findText(bytes, LEVEL_AT) >= 0;

export function readAvf(bytes: Uint8Array): RecordedGame {
  const reader = new ByteReader('AVF', bytes, LEVEL_AT);
  const [columns, rows, mines] = LEVELS[reader.unsigned()] ?? [
    reader.unsigned() + 1,
    reader.unsigned() + 1,
    reader.unsigned(2),
  ];
  const board = reader.board(rows, columns, mines, () => {
    const [row, column] = reader.take(2);
    return { row: row - 1, column: column - 1 };
  });
  const text = findText(bytes, reader.at);
  if (text < 0) throw reader.fault('has no text after its layout');
  const mouse = new ReplayMouse(board, { marks: bytes[text - 2] === MARKS_ON });
  reader.at = text;
  while (reader.unsigned() !== CLOSE);
  // The gap before the first record varies. That record is in the first second.
  while (bytes[reader.at + 1] > 1 || bytes[reader.at + 2] !== 1) reader.take(1);
  while (!mouse.over) {
    const [code, xHigh, secondsLow, xLow, hundredths, yHigh, secondsHigh, yLow] = reader.take(8);
    const seconds = secondsHigh * 256 + secondsLow - 1;
    if (seconds < 0) break;
    mouse.handle(
      CODES[code] ?? 'mv',
      xHigh * 256 + xLow,
      yHigh * 256 + yLow,
      seconds * 1000 + hundredths * 10,
    );
  }
  return mouse.recorded;
}
