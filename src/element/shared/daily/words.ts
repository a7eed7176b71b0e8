import { phrasesOf } from '../../text/translator.js';
import { DAILY_ENGLISH } from './english.js';

export const dailyPhrase = phrasesOf(DAILY_ENGLISH);
