import type { Cell } from './types.js';

export type SweeperErrorCode =
  | 'invalid-setting'
  | 'invalid-move'
  | 'invalid-input'
  | 'impossible'
  | 'limit'
  | 'storage'
  | 'load-failed';

export type DealAdvice = 'fewer-mines' | 'more-mines' | 'another-board';

/** What an error is about, so that no program has to read its English. */
export interface ErrorTopic {
  /** The name of the input, such as `mines`. */
  subject?: string;
  /** The place on the board. */
  cell?: Cell;
}

/** The call that throws it changes nothing. Its message names the input and what is allowed. */
export class SweeperError extends Error {
  override readonly name = 'SweeperError';
  readonly code: SweeperErrorCode;
  /** The name of the input that it is about, such as `mines`. */
  subject?: string;
  /** The place that it is about. */
  cell?: Cell;
  /** @internal The input's value as the message quotes it, for wording in another language. */
  quoted?: string;
  /** @internal What would let a deal succeed, for the same purpose. */
  advice?: DealAdvice;

  constructor(code: SweeperErrorCode, message: string, options: ErrorOptions & ErrorTopic = {}) {
    super(message, options);
    this.code = code;
    this.subject = options.subject;
    this.cell = options.cell;
  }
}

const LONGEST_QUOTE = 40;

/** A value as a message quotes it. Never calls the value's own code, and never runs long. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return `"${value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value}"`;
  }
  if (Array.isArray(value)) return 'a list';
  return Object(value) === value ? 'an object' : String(value);
}

/** An input's own name or, for a part of one, what the message calls that part. */
export type InputName = string | (ErrorTopic & { subject: string; name: string });

/** Words an error as "name is value, but reason". */
export function badValue(
  code: SweeperErrorCode,
  input: InputName,
  value: unknown,
  reason: string,
): SweeperError {
  const topic = typeof input === 'string' ? { subject: input, name: input } : input;
  const error = new SweeperError(code, `${topic.name} is ${quote(value)}, but ${reason}`, topic);
  error.quoted = quote(value);
  return error;
}
