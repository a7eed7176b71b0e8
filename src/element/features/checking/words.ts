import { phrasesOf } from '../../text/translator.js';
import { PRACTICE_ENGLISH } from './english.js';

export const phrase = phrasesOf(PRACTICE_ENGLISH);
