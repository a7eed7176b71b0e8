import type { SweeperError } from '../../../engine/error.js';
import { asSweeperError } from '../../store/sweeper-error.js';
import { phrasesOf } from '../../text/translator.js';
import { errorTexts } from '../../view/error-messages.js';
import { LIMIT_ENGLISH } from './english.js';

const phrase = phrasesOf(LIMIT_ENGLISH);

/** A failure of the solver's work, with the player's words for one that has reached a bound. */
export function errorOfWork(failure: unknown): SweeperError {
  const error = asSweeperError(failure);
  if (error.code === 'limit') errorTexts.set(error, phrase('limit'));
  return error;
}
