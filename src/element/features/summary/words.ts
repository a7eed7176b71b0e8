import { phrasesOf } from '../../text/translator.js';
import { SUMMARY_ENGLISH } from './english.js';

export const phrase = phrasesOf(SUMMARY_ENGLISH);
