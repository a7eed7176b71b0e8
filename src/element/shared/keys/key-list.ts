import type { PageSettings } from '../../store/page-settings.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import { phrasesOf } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';
import { KEYS_ENGLISH } from './english.js';

export const phrase = phrasesOf(KEYS_ENGLISH);

const CONTROL_KEYS = [
  ['hint', 'keyHint'],
  ['pause', 'keyPause'],
  ['undo', 'keyUndo'],
  ['new', 'keyNew'],
  ['new', 'keyAfterEnd'],
] as const;

/** Every key that works with these settings. */
export const keyList = ({ controls, fit }: PageSettings): Sentences => [
  corePhrase('keys'),
  phrase('keyAtMouse'),
  phrase('keysInfo'),
  ...CONTROL_KEYS.map(([control, name]) => controls.includes(control) && phrase(name)),
  fit && phrase('keyZoom'),
];
