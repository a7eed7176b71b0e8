import { html, nothing, type TemplateResult } from 'lit';
import { DEFUSED, EMPTY, EXPLODED, FLAG, HIDDEN, MINE, WRONG } from '../../engine/symbols.js';
import { phrase, START_SYMBOL } from '../text/phrases.js';
import type { Translator } from '../text/translator.js';
import { ICONS } from './icons.js';

/** Hidden from screen readers, since Orca would read it in place of the cell's name. */
const glyph = (text: string): TemplateResult => html`<span aria-hidden="true">${text}</span>`;

/** The outer span is for the page's image, which hides the inner one. */
const letterIcon = (text: string): TemplateResult =>
  html`<span class="flag-icon letter-icon" aria-hidden="true"><span>${text}</span></span>`;

/** How a character of view text is drawn. */
export function faceOf(translator: Translator, symbol: string): [part: string, content: unknown] {
  const spam = translator.rules === 'spam';
  switch (symbol) {
    case HIDDEN:
      return ['hidden', nothing];
    case START_SYMBOL:
      return ['hidden cell-start', ICONS.start];
    case EMPTY:
      return ['open', nothing];
    case FLAG:
      return ['flag', ICONS.flag];
    case DEFUSED:
      return ['defused', letterIcon(phrase('defusedLetter')(translator))];
    case MINE:
      return ['mine', spam ? ICONS.can : ICONS.mine];
    case EXPLODED:
      return ['exploded', spam ? ICONS.burstCan : ICONS.burstMine];
    case WRONG:
      return ['wrong', ICONS.wrong];
    default:
      return [`open cell-${symbol}`, glyph(symbol)];
  }
}
