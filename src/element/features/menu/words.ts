import { phrasesOf } from '../../text/translator.js';
import { MENU_ENGLISH } from './english.js';

export const phrase = phrasesOf(MENU_ENGLISH);
