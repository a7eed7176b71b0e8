import { phrasesOf } from '../../text/translator.js';
import { LIMIT_ENGLISH } from './english.js';

export const limitPhrase = phrasesOf(LIMIT_ENGLISH);
