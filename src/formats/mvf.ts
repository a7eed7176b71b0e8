// MVF, from Minesweeper Clone. It holds samples of the mouse, and the events are their differences.
import { ByteReader } from './byte-reader.js';
import { ReplayMouse } from './replay-mouse.js';
import type { RecordedGame } from './types.js';

/** `down` has a letter for each button that is held: l, r or m. */
type Sample = [down: string, x: number, y: number, timeMs: number];

const VERSION_AT = 27;
const OLD_LEVELS = ['8,8', '16,16', '30,16'];
const SHORTEST_OLD_TAIL = 13;
const OLD_SAMPLE_LENGTH = 8;

const hasHeader = ([first, second]: Uint8Array): boolean =>
  (first === 0x11 && second === 0x4d) || first + second === 0;

/** Before 0.97 a file starts as an MBF does, but goes on. */
export const isMvf = (bytes: Uint8Array): boolean =>
  hasHeader(bytes)
    ? bytes[0] > 0 || (bytes[7] >= 1 && bytes[7] <= 12 && bytes[8] >= 1 && bytes[8] <= 31)
    : OLD_LEVELS.includes(bytes.subarray(0, 2).join()) &&
      bytes.length > 6 + 2 * (bytes[2] * 256 + bytes[3]) + SHORTEST_OLD_TAIL;

export function readMvf(bytes: Uint8Array): RecordedGame {
  const reader = new ByteReader('MVF', bytes);
  const readBoard = (first: number): string[] => {
    const [columns, rows] = reader.take(2);
    return reader.board(rows, columns, reader.unsigned(2), () => reader.cell(first));
  };
  if (!hasHeader(bytes)) return playOld(readBoard(0), reader);
  const version = bytes[0] ? String.fromCharCode(bytes[VERSION_AT]) : '5';
  if (!'5678'.includes(version))
    throw reader.fault('is cut short, or of a version that is not known');
  const wide = version === '6' || version === '7';
  // The date, level, mode, time and, in 0.97, five counts are skipped.
  const dateAt = wide ? 71 : 74;
  reader.take((bytes[0] ? dateAt : 7) + (wide ? 12 : 22));
  const marks = reader.unsigned() > 0;
  const board = readBoard(1);
  reader.take(reader.unsigned());
  return play(new ReplayMouse(board, { marks }), shuffledSamples(reader, { wide }));
}

function play(mouse: ReplayMouse, samples: Iterable<Sample>): RecordedGame {
  let before = '';
  for (const [down, ...place] of samples) {
    for (const button of down) if (!before.includes(button)) mouse.handle(`${button}c`, ...place);
    for (const button of before) if (!down.includes(button)) mouse.handle(`${button}r`, ...place);
    before = down;
  }
  return mouse.recorded;
}

const buttons = (left: number, right: number, middle: number): string =>
  (left ? 'l' : '') + (right ? 'r' : '') + (middle ? 'm' : '');

/** Where each logical bit of a sample is stored. */
function bitOrder(key: number, length: number): number[] {
  const { sqrt, sin, cos } = Math;
  const [a, b] = [sqrt(key), sqrt(key + 1000)];
  const [c, d] = [sqrt(a + 1000), sqrt(b + 1000)];
  const digits = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    .map((value) =>
      String(Math.round(Math.abs(value) * 1e8))
        .padStart(8, '0')
        .slice(-8),
    )
    .join('');
  return Array.from({ length: 8 * length }, (_, n) => n).sort(
    (p, q) => Number(digits[p]) - Number(digits[q]),
  );
}

function* shuffledSamples(reader: ByteReader, { wide }: { wide: boolean }): Generator<Sample> {
  const length = wide ? 6 : 5;
  const order = bitOrder(reader.unsigned(2), length);
  for (let left = reader.unsigned(3); left > 0; left--) {
    const sample = reader.take(length);
    const bits = (from: number, count: number = 1): number =>
      order
        .slice(from, from + count)
        .reduceRight((value, at) => value * 2 + ((sample[at >> 3] >> (at & 7)) & 1), 0);
    const down = buttons(bits(2), bits(0), bits(1));
    yield wide
      ? [down, bits(14, 11) - 32, bits(3, 11) - 32, bits(25, 22)]
      : [down, bits(12, 9), bits(3, 9), bits(28, 10) * 1000 + bits(21, 7) * 10];
  }
}

/** The tail has the total time first, and its length differs between versions. */
function oldTailLength(bytes: Uint8Array): number {
  const fromEnd = (n: number): string => String.fromCharCode(bytes[bytes.length - n]);
  if (!/\d/.test(fromEnd(1) + fromEnd(22))) return 125;
  return [11, 12, 13].every((n) => fromEnd(n) === ' ') ? 113 : SHORTEST_OLD_TAIL;
}

function* oldSamples(reader: ByteReader, end: number, totalMs: number): Generator<Sample> {
  let lastMs = 0;
  while (reader.at + OLD_SAMPLE_LENGTH <= end) {
    const [seconds, hundredths, held, xHigh, xLow, yHigh, yLow] = reader.take(OLD_SAMPLE_LENGTH);
    const timeMs = seconds * 1000 + hundredths * 10;
    if (timeMs < lastMs || timeMs > totalMs) break;
    lastMs = timeMs;
    yield [buttons(held & 1, held & 4, held & 2), xHigh * 256 + xLow, yHigh * 256 + yLow, timeMs];
  }
}

function playOld(board: string[], reader: ByteReader): RecordedGame {
  const { bytes } = reader;
  const mouse = new ReplayMouse(board, { marks: reader.take(2)[0] > 0 });
  const end = bytes.length - oldTailLength(bytes);
  if (end < reader.at) throw reader.fault('is cut short');
  const totalMs = (bytes[end] * 256 + bytes[end + 1]) * 1000 + bytes[end + 2] * 10;
  // Nothing states the length. But text follows the total, and every sample has a zero byte.
  const hasTail = !bytes.subarray(end + 3, end + SHORTEST_OLD_TAIL).includes(0);
  const samples = [...oldSamples(reader, end, totalMs)];
  const [, x, y] = samples.at(-1) ?? ['', -1, -1];
  if (hasTail) samples.push(['', x, y, totalMs]);
  const recorded = play(mouse, samples);
  const isWhole = hasTail && end - reader.at < 2 * OLD_SAMPLE_LENGTH;
  if (!isWhole && !mouse.over) throw reader.fault('is cut short');
  return recorded;
}
