import type { ReactiveElement } from 'lit';
import { registry } from '../text/locales.js';

/** The nearest `lang`, through shadow roots. */
export function nearestLang(element?: Element): string {
  return element
    ? (element.closest('[lang]')?.getAttribute('lang') ??
        nearestLang((element.getRootNode() as ShadowRoot).host))
    : '';
}

/** Draws the element again when a language is registered, or its own or the document's `lang` changes. */
export function followLanguage(host: ReactiveElement): void {
  const update = (): void => host.requestUpdate();
  let observer: MutationObserver;
  host.addController({
    hostConnected() {
      registry.listeners.add(update);
      observer = new MutationObserver(update);
      for (const target of [host, host.ownerDocument.documentElement])
        observer.observe(target, { attributeFilter: ['lang'] });
    },
    hostDisconnected() {
      registry.listeners.delete(update);
      observer.disconnect();
    },
  });
}
