import { html, type TemplateResult } from 'lit';
import { clickHandler } from '../../shared/click-handler.js';
import { stepToRight } from '../../shared/direction.js';
import type { Text, Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';

interface Tabs<Name> {
  labels: Map<Name, Text>;
  selected: Name;
  onSelect: (name: Name) => void;
}

/** The arrows, Home and End choose a tab. */
function onKey(event: KeyboardEvent): void {
  const list = event.currentTarget as HTMLElement;
  const tabs = [...list.querySelectorAll('button')];
  const at = tabs.indexOf(event.target as HTMLButtonElement);
  const forward = stepToRight(list);
  const to = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 }[event.key];
  if (to === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  const tab = tabs.at(to % tabs.length);
  tab?.focus();
  tab?.click();
}

/** They control the element whose id is `tab-content`. */
export function tabsTemplate<Name extends string>(
  translator: Translator,
  { labels, selected, onSelect }: Tabs<Name>,
): TemplateResult {
  const tab = ([name, label]: [Name, Text]): TemplateResult => {
    const onClick = clickHandler(() => {
      onSelect(name);
    });
    return html`<button
      type="button"
      role="tab"
      id="tab-${name}"
      aria-selected=${name === selected}
      aria-controls="tab-content"
      tabindex=${name === selected ? 0 : -1}
      @click=${onClick}
    >
      ${textTemplate(translator, [label])}
    </button>`;
  };
  return html`<div role="tablist" @keydown=${onKey}>${[...labels].map(tab)}</div>`;
}
