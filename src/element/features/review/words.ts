import { phrasesOf } from '../../text/translator.js';
import { REVIEW_ENGLISH } from './english.js';

export const phrase = phrasesOf(REVIEW_ENGLISH);
