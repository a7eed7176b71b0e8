import { phrasesOf } from '../../text/translator.js';
import { FIT_ENGLISH } from './english.js';

export const phrase = phrasesOf(FIT_ENGLISH);
