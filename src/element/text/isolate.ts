import type { Translator } from './translator.js';

/**
 * From a Latin letter or digit to the last one before any right-to-left character. U+200F is the
 * mark that `Intl` puts in a date whose parts run from right to left.
 */
const LEFT_TO_RIGHT_RUN = /[a-z\d](?:[^\u0590-\u08ff\u200f]*[a-z\d%])?/gi;

/** Keeps numbers and Latin words whole in a right-to-left language, which would reorder `9 × 30`. */
export const isolated = ({ dir }: Translator, words: string): string =>
  dir === 'rtl' ? words.replace(LEFT_TO_RIGHT_RUN, '\u2066$&\u2069') : words;
