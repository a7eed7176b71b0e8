// Asks before something that cannot be undone. The safe answer has the focus.
import { html } from 'lit';
import type { Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import type { Panel, PanelContent } from './panel.js';
import { actionTemplate } from './pieces.js';
import type { Question } from './types.js';

export async function ask(panel: Panel, question: Question): Promise<void> {
  const { title, warning, keep, goOn, proceed } = question;
  const press = (): void => {
    panel.close();
    proceed();
  };
  const content = (translator: Translator): PanelContent => ({
    body: html`<div class="content question">
      <h2>${textTemplate(translator, [title])}</h2>
      <p id="warning" class="lines">${textTemplate(translator, warning)}</p>
    </div>`,
    describedBy: 'warning',
    close: { label: keep, look: 'primary' },
    action: actionTemplate(translator, { label: goOn, press }),
  });
  const shown = await panel.open(title, content);
  shown?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
}
