import type { SweeperError, SweeperErrorCode } from '../../engine/error.js';
import { phrase } from '../text/phrases.js';
import { phrasesOf, type Text } from '../text/translator.js';
import type { Message } from './layers.js';

const asWritten = phrasesOf({ errorAsWritten: '{message}' });

/** A code with no phrase is a script's mistake, which only its own message can explain. */
const PHRASE_BY_CODE: Partial<Record<SweeperErrorCode, Parameters<typeof phrase>[0]>> = {
  'invalid-setting': 'invalidSetting',
  storage: 'storage',
  'load-failed': 'loadFailed',
};

/** The errors for which a feature has words of its own. */
export const errorTexts = new WeakMap<SweeperError, Text>();

export function errorMessage(error: SweeperError): Message {
  const { code, message, subject = '', quoted = '' } = error;
  const values = { message, name: subject, value: quoted };
  // This one setting may come from a link that a player has followed.
  const name = subject === 'date' ? 'noSuchDay' : PHRASE_BY_CODE[code];
  const usual = name ? phrase(name, values) : asWritten('errorAsWritten', values);
  return {
    title: phrase(name === 'invalidSetting' ? 'settingError' : 'error'),
    detail: [errorTexts.get(error) ?? usual],
    tone: 'error',
  };
}
