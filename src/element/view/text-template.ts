import { html, isServer, nothing } from 'lit';
import { isolated } from '../text/isolate.js';
import type { Translator } from '../text/translator.js';
import type { Sentences } from './layers.js';

/** Chinese and Japanese put no space after one of these. */
const WIDE_STOP = /[。！？]$/;

/**
 * Draws sentences, each in a span that says if it is English. textContent replaces whatever a page
 * translator has put there.
 */
export function textTemplate(translator: Translator, sentences: Sentences, between = ' '): unknown {
  const parts = sentences
    .flatMap((text) => (text ? [text] : []))
    .map((text) => ({
      words: isolated(translator, text(translator)),
      lang: translator.langOf(text),
    }))
    .filter(({ words }) => words !== '');
  return parts.map(({ words, lang }, n) => {
    const needsGap = n > 0 && !(between === ' ' && WIDE_STOP.test(parts[n - 1].words));
    const shown = needsGap ? between + words : words;
    // A server renders no properties.
    if (isServer as boolean) return html`<span lang=${lang ?? nothing}>${shown}</span>`;
    return html`<span lang=${lang ?? nothing} .textContent=${shown}></span>`;
  });
}
