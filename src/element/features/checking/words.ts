import { phrasesOf } from '../../text/translator.js';
import { CHECKING_ENGLISH } from './english.js';

export const phrase = phrasesOf(CHECKING_ENGLISH);
