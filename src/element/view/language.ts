import type { ReactiveElement } from 'lit';
import type { GameStore } from '../store/game-store.js';
import { packFor, registry } from '../text/locales.js';
import { Translator } from '../text/translator.js';
import type { Layers } from './layers.js';
import { disconnectOnAbort, whileConnected } from './while-connected.js';

/** The nearest `lang`, through shadow roots. */
export function nearestLang(element?: Element): string {
  if (!element) return '';
  const root = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest('[lang]')?.getAttribute('lang') ?? nearestLang(root.host);
}

/** Follows `strings`, the registered languages, and the element's or the document's `lang`. */
export class Language {
  readonly #host: ReactiveElement;
  readonly #store: GameStore;
  readonly #layers: Layers;
  #translator = new Translator(null, 'spam');

  constructor(host: ReactiveElement, store: GameStore, layers: Layers) {
    this.#host = host;
    this.#store = store;
    this.#layers = layers;
    const update = (): void => {
      host.requestUpdate();
    };
    whileConnected(host, (signal) => {
      registry.listeners.add(update);
      signal.addEventListener('abort', () => registry.listeners.delete(update));
      const observer = new MutationObserver(update);
      for (const target of [host, host.ownerDocument.documentElement]) {
        observer.observe(target, { attributeFilter: ['lang'] });
      }
      disconnectOnAbort(observer, signal);
    });
  }

  /** Keeps its identity while the language and rules stay. */
  get translator(): Translator {
    const { strings, state } = this.#store;
    const rules = (this.#layers.top('game')?.settings ?? state)?.rules ?? 'spam';
    // A server's elements have no ancestors to look at.
    const pack =
      registry.packs.length > 0 && this.#host.isConnected
        ? packFor(strings?.locale?.toString() ?? nearestLang(this.#host))
        : undefined;
    const last = this.#translator;
    if (last.strings !== strings || last.rules !== rules || last.pack !== pack) {
      this.#translator = new Translator(strings, rules, pack);
    }
    return this.#translator;
  }
}
