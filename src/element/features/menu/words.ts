import { phrasesOf } from '../../text/translator.js';
import { LEVELS_ENGLISH } from '../levels/english.js';
import { MENU_ENGLISH } from './english.js';

export const phrase = phrasesOf({ ...MENU_ENGLISH, ...LEVELS_ENGLISH });
