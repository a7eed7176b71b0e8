import { html, nothing, type TemplateResult } from 'lit';
import { clickHandler } from '../../shared/click-handler.js';
import type { FeatureHost } from '../../shared/host.js';
import {
  actionTemplate,
  figuresTemplate,
  panelPhrase,
  type PanelButton,
} from '../../shared/panel/pieces.js';
import type { Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import { accountOf, type Facts } from './facts.js';
import { nextSteps, type NextSteps } from './next-steps.js';
import type { Sharing } from './sharing.js';
import { phrase } from './words.js';

function stepsTemplate(translator: Translator, steps: NextSteps): TemplateResult {
  const { buttons, otherDay, wait, links } = steps;
  const button = (action: PanelButton, n: number): TemplateResult =>
    actionTemplate(translator, {
      ...action,
      look: n === buttons.length - 1 ? 'primary' : undefined,
    });
  const link = (action: PanelButton): TemplateResult =>
    actionTemplate(translator, { ...action, look: 'link' });
  const next = otherDay ? actionTemplate(translator, otherDay) : textTemplate(translator, [wait]);
  return html`<div class="actions">
    ${buttons.map(button)} ${(otherDay ?? wait) ? html`<p class="next">${next}</p>` : nothing}
    ${links.length > 0 ? html`<p class="more">${links.map(link)}</p>` : nothing}
  </div>`;
}

export function sheetTemplate(
  host: FeatureHost,
  translator: Translator,
  facts: Facts,
  { close, sharing }: { close: () => void; sharing: Sharing },
): TemplateResult {
  const { title, tone, board, notes, figures } = accountOf(host, facts);
  return html`<section
    part="summary"
    class=${tone ?? nothing}
    aria-label=${phrase('summary')(translator)}
    tabindex="-1"
  >
    <button
      type="button"
      class="close"
      aria-label=${panelPhrase('close')(translator)}
      @click=${clickHandler(close)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6 6 18"></path></svg>
    </button>
    <div class="content">
      <div class="heading">
        <h2>${textTemplate(translator, [title])}</h2>
        <small>${textTemplate(translator, board, ' · ')}</small>
        <p class="lines">${textTemplate(translator, notes)}</p>
      </div>
      ${figuresTemplate(translator, figures)}
      ${stepsTemplate(translator, nextSteps(host, facts, sharing))}
    </div>
  </section>`;
}
