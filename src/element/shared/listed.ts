import type { Text } from '../text/translator.js';

/** Joins them as the language joins a list. */
export function listed(texts: Text[], style: Intl.ListFormatStyle = 'narrow'): Text {
  const list: Text = (translator) => {
    const format = new Intl.ListFormat(translator.locale ?? 'en', { style });
    return format.format(texts.map((text) => text(translator)));
  };
  list.phrase = texts.at(0)?.phrase;
  return list;
}
