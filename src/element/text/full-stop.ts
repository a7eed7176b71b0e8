import { changed, type Text } from './translator.js';

const FULL_STOPS: Partial<Record<string, string>> = { ja: '。', zh: '。', hi: '।' };

/** Makes a sentence of it, unless it ends in punctuation already. */
export const withFullStop = (text: Text): Text =>
  changed(text, (words, translator) => {
    const [language] = (translator.langOf(text) ?? translator.locale ?? 'en').split('-');
    return words.replace(/(\P{P})$/u, `$1${FULL_STOPS[language] ?? '.'}`);
  });
