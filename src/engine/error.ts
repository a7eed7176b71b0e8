export type SweeperErrorCode =
  | 'invalid-setting'
  | 'invalid-move'
  | 'invalid-input'
  | 'impossible'
  | 'limit'
  | 'storage'
  | 'load-failed';

export type DealAdvice = 'fewer-mines' | 'more-mines' | 'another-board';

/** Every refusal. It changes nothing, and its message names the input and what is allowed. */
export class SweeperError extends Error {
  override readonly name = 'SweeperError';
  readonly code: SweeperErrorCode;
  /** @internal What was refused, so that the element can word it in another language. */
  subject?: { name: string; value: string };
  /** @internal What would let a deal succeed, for the same purpose. */
  advice?: DealAdvice;

  constructor(code: SweeperErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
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

/** Words a refusal as "name is value, but reason". */
export function refusal(
  code: SweeperErrorCode,
  name: string,
  value: unknown,
  reason: string,
): SweeperError {
  const error = new SweeperError(code, `${name} is ${quote(value)}, but ${reason}`);
  error.subject = { name, value: quote(value) };
  return error;
}
