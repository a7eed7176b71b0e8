import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { SweeperState } from '../types.js';
import type { Narrator } from '../words/narrator.js';

export interface FrameView {
  /** Null while a setting is invalid. */
  state: SweeperState | null;
  narrator: Narrator;
  dealProgress: number;
  toolbar: unknown;
  grid: unknown;
}

export function frameTemplate(view: FrameView): TemplateResult {
  const { state, narrator, dealProgress } = view;
  const { words, message, spoken } = narrator;
  const { title, detail, result, tone } = message;
  const progress = html`<progress aria-label=${title} value=${dealProgress}></progress>`;
  const slotted = tone === 'win' || tone === 'lose';
  return html`<div
    class="outer ${state?.status ?? 'invalid'}"
    lang=${words.language ?? nothing}
    .style=${`--rows:${state?.rows ?? 12};--columns:${state?.columns ?? 12};--digits:${Math.max(2, `${state?.mines}`.length)}`}
  >
    <div part="frame">
      ${view.toolbar}${view.grid}
      <div part="message" class=${tone ?? nothing}>
        <div part="title">${slotted ? html`<slot name=${tone}>${title}</slot>` : title}</div>
        <div part="detail">${state?.dealing ? progress : detail}</div>
        <div part="result">${result}</div>
      </div>
      <div id="keys" hidden>${words.say('keys')}</div>
      <div role="status">${keyed(spoken, html`<span>${spoken?.(words)}</span>`)}</div>
    </div>
  </div>`;
}
