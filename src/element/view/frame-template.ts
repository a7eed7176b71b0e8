import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { SweeperState } from '../store/types.js';
import { phrase } from '../text/phrases.js';
import type { Announcer } from './announcer.js';
import type { Sentences } from './layers.js';

export interface FrameView {
  /** Null while a setting is invalid. */
  state: SweeperState | null;
  announcer: Announcer;
  toolbar?: unknown;
  grid?: unknown;
}

export function frameTemplate({ state, announcer, toolbar, grid }: FrameView): TemplateResult {
  const { translator, message, spoken } = announcer;
  const { detail, result = [], progress, tone } = message;
  const join = (sentences: Sentences, between = ' '): string =>
    sentences.flatMap((text) => (text ? text(translator) : [])).join(between);
  const title = join([message.title]);
  const bar = html`<progress aria-label=${title} value=${progress}></progress>`;
  const slotted = tone === 'win' || tone === 'lose';
  return html`<div
    class="outer ${state?.status ?? 'invalid'}"
    lang=${translator.language ?? nothing}
    .style=${`--rows:${state?.rows ?? 12};--columns:${state?.columns ?? 12};--digits:${Math.max(2, `${state?.mines}`.length)}`}
  >
    <div part="frame">
      ${toolbar}${grid}
      <div part="message" class=${tone ?? nothing}>
        <div part="title">${slotted ? html`<slot name=${tone}>${title}</slot>` : title}</div>
        <div part="detail">${progress === undefined ? join(detail) : bar}</div>
        <div part="result">${join(result, ' · ')}</div>
      </div>
      <div id="keys" hidden>${phrase('keys')(translator)}</div>
      <div role="status">${keyed(spoken, html`<span>${join(spoken?.() ?? [])}</span>`)}</div>
    </div>
  </div>`;
}
