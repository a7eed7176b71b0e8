// EVF versions 0 to 4, from Metasweeper: a header, texts, a bit for each cell, then events.
import { present } from '../engine/values.js';
import { ByteReader, checkMode, EVENT_CODES } from './byte-reader.js';
import { ReplayMouse } from './replay-mouse.js';
import type { RecordedGame } from './types.js';

const NEWEST = 4;
const CONVERTED = 0x08;
const MARKS_ON = 0x80;
const EARLY_FLAG = 8;
const BOTH_DOWN = 9;
/** This code and the next two flip the left, right and middle button. */
const FLIP = 10;
const LAST_MOUSE_CODE = 12;
const WAIT = 255;

type Event = [code: number, x: number, y: number, timeMs: number];

/** It has no signature, so its header must describe a board. */
export function isEvf(bytes: Uint8Array): boolean {
  const [rows, columns, minesHigh, minesLow, pixels] = bytes.subarray(bytes[0] < 3 ? 2 : 3);
  return (
    bytes[0] <= NEWEST &&
    (bytes[1] & 0x07) === 0 &&
    pixels > 0 &&
    rows * columns > minesHigh * 256 + minesLow
  );
}

export function readEvf(bytes: Uint8Array): RecordedGame {
  const reader = new ByteReader('EVF', bytes);
  const [version, summary] = reader.take(2);
  const marks = version >= 3 && (reader.unsigned() & MARKS_ON) > 0;
  const [rows, columns, mines, pixels, mode] = [1, 1, 2, 1, 2].map((length) =>
    reader.unsigned(length),
  );
  // The 3BV and the time are worked out afresh.
  if (version < NEWEST) {
    reader.take(2 + 3);
    reader.skipTexts(version < 2 ? 7 : 8);
  } else {
    reader.take(2 + 4 + 18);
    reader.skipTexts(summary & CONVERTED ? 6 : 4);
    reader.take(reader.unsigned(2));
  }
  const bits = reader.take(Math.ceil((rows * columns) / 8));
  const places: number[] = [];
  for (let n = 0; n < rows * columns; n++) if (bits[n >> 3] & (0x80 >> (n & 7))) places.push(n);
  if (places.length !== mines)
    throw reader.fault(`claims ${mines} mines, but its layout has ${places.length}`);
  checkMode(mode);
  const board = reader.board(rows, columns, mines, () => {
    const place = present(places.pop());
    return { row: Math.floor(place / columns), column: place % columns };
  });

  const mouse = new ReplayMouse(board, { marks, pixels });
  const down = new Set<string>();
  for (const [code, x, y, timeMs] of version < NEWEST
    ? absoluteEvents(reader)
    : relativeEvents(reader)) {
    for (const name of namesOf(code, down)) {
      if (name[1] === 'c') down.add(name[0]);
      else down.delete(name[0]);
      mouse.handle(name, x, y, timeMs);
    }
  }
  return mouse.recorded;
}

/** `down` has the first letter of each button that is held. */
function namesOf(code: number, down: Set<string>): string[] {
  if (code < EARLY_FLAG) return code > 1 ? [EVENT_CODES[code]] : [];
  if (code === EARLY_FLAG) return ['rc', 'rr'];
  if (code === BOTH_DOWN) return ['lc', 'rc'].filter(([button]) => !down.has(button));
  const button = 'lrm'[code - FLIP];
  return [button + (down.has(button) ? 'r' : 'c')];
}

function* absoluteEvents(reader: ByteReader): Generator<Event> {
  for (let code = reader.unsigned(); code !== 0 && code !== 255; code = reader.unsigned()) {
    if (code > LAST_MOUSE_CODE) throw reader.fault(`has an unknown event, ${code}`);
    const timeMs = reader.unsigned(3);
    yield [code, reader.unsigned(2), reader.unsigned(2), timeMs];
  }
}

function* relativeEvents(reader: ByteReader): Generator<Event> {
  // The names of the metrics.
  reader.skipTexts(reader.unsigned(2));
  let x = 0;
  let y = 0;
  let timeMs = 0;
  for (let code = reader.unsigned(); code !== 0; code = reader.unsigned()) {
    timeMs += reader.unsigned(code === WAIT ? 2 : 1);
    if (code <= LAST_MOUSE_CODE) {
      x += reader.signed16();
      y += reader.signed16();
      yield [code, x, y, timeMs];
    } else {
      skipOtherEvent(reader, code);
    }
  }
}

/** A cell's look, a metric as a number or as text, and the game's state play no part. */
function skipOtherEvent(reader: ByteReader, code: number): void {
  if (code >= 100 && code <= 121) {
    reader.take(2);
  } else if (code === 200) {
    reader.take(10);
  } else if (code === 201) {
    reader.take(2);
    reader.skipTexts(1);
  } else if (![81, 82, 83, 99, WAIT].includes(code)) {
    throw reader.fault(`has an unknown event, ${code}`);
  }
}
