import type { ReactiveElement } from 'lit';
import type { GameStore } from '../store/game-store.js';
import { packFor, registry } from '../text/locales.js';
import { Translator } from '../text/translator.js';
import { reviewedGame, type Modal } from './modals.js';
import { disconnectOnAbort, whileConnected } from './while-connected.js';

/** Looks through shadow roots too. */
function nearestAttribute(name: string, element?: Element): string {
  // A server's elements have no ancestors to look at.
  if (!element?.isConnected) return '';
  const root = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest(`[${name}]`)?.getAttribute(name) ?? nearestAttribute(name, root.host);
}

/** Follows `strings`, the registered languages, and the element's or document's `lang` and `dir`. */
export class Language {
  readonly #host: ReactiveElement;
  readonly #store: GameStore;
  readonly #modals: Modal[];
  #translator = new Translator({ strings: null, pageTag: '' }, 'spam');
  #packCount = 0;

  constructor(host: ReactiveElement, store: GameStore, modals: Modal[]) {
    this.#host = host;
    this.#store = store;
    this.#modals = modals;
    const update = (): void => {
      host.requestUpdate();
    };
    whileConnected(host, (signal) => {
      registry.listeners.add(update);
      signal.addEventListener('abort', () => registry.listeners.delete(update));
      const observer = new MutationObserver(update);
      for (const target of [host, host.ownerDocument.documentElement]) {
        observer.observe(target, { attributeFilter: ['lang', 'dir'] });
      }
      disconnectOnAbort(observer, signal);
    });
  }

  /** Keeps its identity while the language and rules stay. */
  get translator(): Translator {
    const { strings, game } = this.#store.session;
    const { rules } = (reviewedGame({ modals: this.#modals }) ?? game).settings;
    const pageTag = nearestAttribute('lang', this.#host);
    const { sources, rules: lastRules } = this.#translator;
    const isSame = sources.strings === strings && sources.pageTag === pageTag;
    if (!isSame || lastRules !== rules || this.#packCount !== registry.packs.length) {
      this.#packCount = registry.packs.length;
      const pack = packFor(strings?.locale?.toString() ?? pageTag);
      this.#translator = new Translator({ strings, pack, pageTag }, rules);
    }
    return this.#translator;
  }

  /** Also where the page's language is not registered, since reserve.css cannot know of that. */
  get needsRoom(): boolean {
    const { pack, pageTag } = this.translator.sources;
    return pack !== undefined || !/^(en\b|$)/i.test(pageTag);
  }

  /** The language's direction, unless the page has set one. */
  get dir(): string | undefined {
    const { dir } = this.translator;
    return dir && !nearestAttribute('dir', this.#host) ? dir : undefined;
  }
}
