import type { SweeperError } from '../../engine/error.js';
import type { Problem } from './types.js';

/** The error as plain data, with only the fields that it has. */
export const problemOf = ({ code, message, subject, cell }: SweeperError): Problem => ({
  code,
  message,
  ...(subject && { subject }),
  ...(cell && { cell }),
});
