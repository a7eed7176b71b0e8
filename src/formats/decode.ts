// From what the caller passed to text, however an editor saved it.
import { refusal } from '../engine/error.js';
import { badInput } from './recorded.js';

/** Above the largest RAWVF that we write: 2,000,000 moves of two lines each. */
const MAX_INPUT = 200_000_000;

export function checkSize(size: number): void {
  if (size > MAX_INPUT) {
    throw refusal('limit', "the input's size", size, `at most ${MAX_INPUT} bytes are read`);
  }
}

export function bytesOf(input: unknown): Uint8Array {
  if (ArrayBuffer.isView(input)) {
    return new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  }
  // Not instanceof, which fails for a buffer from another frame.
  if (Object.prototype.toString.call(input) === '[object ArrayBuffer]') {
    return new Uint8Array(input as ArrayBuffer);
  }
  throw refusal('invalid-input', 'the input', input, 'it must be text or bytes');
}

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no byte-order mark, UTF-16 shows in the zero beside each ASCII character.
  const sample = bytes.subarray(0, 512);
  const zerosAt = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length / (sample.length / 2);
  if (zerosAt(1) > 0.6 && zerosAt(0) < 0.1) return 'utf-16le';
  if (zerosAt(0) > 0.6 && zerosAt(1) < 0.1) return 'utf-16be';
  return 'utf-8';
}

/** Bytes that are not UTF-8 can only be in names and titles, so they are let through as U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe && bytes[2] === 0 && bytes[3] === 0) {
    throw badInput('the input is UTF-32 text: save it as UTF-8 or UTF-16');
  }
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** Drops the padding and the DOS end-of-file mark that old programs leave. */
export function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && '\0\x1a \t\r\n'.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

// eslint-disable-next-line no-control-regex
export const isBinary = (text: string): boolean => /[\0-\x08\x0e-\x1f]/.test(text);
