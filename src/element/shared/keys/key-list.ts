import { phrase as corePhrase } from '../../text/phrases.js';
import { phrasesOf, type Text } from '../../text/translator.js';
import { KEYS_ENGLISH } from './english.js';

export const phrase = phrasesOf(KEYS_ENGLISH);

const CONTROL_KEYS = {
  hint: 'keyHint',
  pause: 'keyPause',
  undo: 'keyUndo',
  new: 'keyNew',
} as const;

/** Every key that works with these controls. */
export const keyList = (controls: readonly string[]): Text[] => [
  corePhrase('keys'),
  phrase('keysInfo'),
  ...Object.entries(CONTROL_KEYS).flatMap(([control, name]) =>
    controls.includes(control) ? phrase(name) : [],
  ),
];
