import type { DealAdvice, SweeperError, SweeperErrorCode } from '../../engine/error.js';
import { phrase } from '../text/phrases.js';
import { phrasesOf, type Text, type Values } from '../text/translator.js';
import type { Message } from './layers.js';

const asWritten = phrasesOf({ errorAsWritten: '{message}' });

/** A code with no phrase is a script's mistake, which only its own message can explain. */
const WORDS_BY_CODE: Record<SweeperErrorCode, (values: Values) => Text> = {
  'invalid-setting': (values) => phrase('invalidSetting', values),
  'invalid-move': (values) => asWritten('errorAsWritten', values),
  'invalid-input': (values) => asWritten('errorAsWritten', values),
  impossible: (values) => asWritten('errorAsWritten', values),
  limit: (values) => phrase('limit', values),
  storage: (values) => phrase('storage', values),
  'load-failed': (values) => phrase('loadFailed', values),
};

const PHRASE_BY_ADVICE = {
  'fewer-mines': 'dealFailed',
  'more-mines': 'tooSparse',
  'another-board': 'noSuchBoard',
} as const satisfies Record<DealAdvice, string>;

export function errorMessage({ code, message, subject, quoted, advice }: SweeperError): Message {
  const values = { message, name: subject ?? '', value: quoted ?? '' };
  // This one setting may come from a link that a player has followed.
  if (subject === 'date') {
    return { title: phrase('error'), detail: [phrase('noSuchDay', values)], tone: 'error' };
  }
  return {
    title: phrase(code === 'invalid-setting' ? 'settingError' : 'error'),
    detail: [advice ? phrase(PHRASE_BY_ADVICE[advice], values) : WORDS_BY_CODE[code](values)],
    tone: 'error',
  };
}
