import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { isolated } from '../text/isolate.js';
import type { Translator } from '../text/translator.js';
import type { Sentences } from './layers.js';

/**
 * Draws sentences, each in a span that says if it is English. A page translator replaces text
 * nodes, so new words get a new span.
 */
export function textTemplate(translator: Translator, sentences: Sentences, between = ' '): unknown {
  const parts = sentences
    .flatMap((text) => (text ? [text] : []))
    .map((text) => ({
      words: isolated(translator, text(translator)),
      lang: translator.langOf(text),
    }))
    .filter(({ words }) => words !== '');
  return parts.map(({ words, lang }, n) =>
    keyed(words, html`<span lang=${lang ?? nothing}>${(n > 0 ? between : '') + words}</span>`),
  );
}
