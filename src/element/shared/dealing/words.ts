import { phrasesOf } from '../../text/translator.js';
import { DEALING_ENGLISH } from './english.js';

export const dealingPhrase = phrasesOf(DEALING_ENGLISH);
