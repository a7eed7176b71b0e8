import { phrasesOf } from '../../text/translator.js';
import { CONTROLS_ENGLISH } from './english.js';

export const controlPhrase = phrasesOf(CONTROLS_ENGLISH);
