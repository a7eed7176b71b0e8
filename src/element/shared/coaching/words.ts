import { phrasesOf } from '../../text/translator.js';
import { COACH_ENGLISH } from './english.js';

export const phrase = phrasesOf(COACH_ENGLISH);
