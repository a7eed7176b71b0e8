// From what the caller passed to text, however an editor saved it.
/*! Includes part of @exodus/bytes. Copyright (c) 2024-2025 Exodus Movement. MIT License. */
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { badValue } from '../engine/error.js';

/** Above the largest RAWVF that we write: 2,000,000 moves of two lines each. */
const MAX_INPUT = 200_000_000;

export const AS_UTF8 = 'If it is text, save it as UTF-8.';

export function checkSize(size: number): void {
  if (size > MAX_INPUT) {
    throw badValue(
      'limit',
      { subject: 'input', name: "the input's size" },
      size,
      `at most ${MAX_INPUT} bytes are read`,
    );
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
  throw badValue('invalid-input', 'input', input, 'it must be text or bytes');
}

/** Bytes that are not UTF-8 can only be in names and titles, so they are let through as U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, 'utf-8');

/** Drops the padding and the DOS end-of-file mark that old programs leave. */
export function withoutPadding(text: string): string {
  let end = text.length;
  while (end > 0 && '\0\x1a \t\r\n'.includes(text[end - 1])) end--;
  return text.slice(0, end);
}

// eslint-disable-next-line no-control-regex
export const isBinary = (text: string): boolean => /[\0-\x08\x0e-\x1f]/.test(text);
