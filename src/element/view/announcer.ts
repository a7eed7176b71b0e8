import { render, type ReactiveElement } from 'lit';
import { withFullStop } from '../text/full-stop.js';
import { phrase } from '../text/phrases.js';
import type { Sentences, Show } from './layers.js';
import { currentMessage, type MessageSources } from './messages.js';
import { slottedIn } from './slots.js';

/** Holds the one summary that is spoken for each action. */
export class Announcer {
  readonly #host: ReactiveElement;
  readonly #sources: MessageSources;
  /** For what the game itself has to say of the last action. */
  readonly notice = this.newLayer();
  #spoken?: { sentences: () => Sentences; span?: HTMLElement };

  constructor(host: ReactiveElement, sources: MessageSources) {
    this.#host = host;
    this.#sources = sources;
  }

  /** The live region's content. Each action gets a new span, so that equal words are spoken again. */
  drawSpoken(template: (sentences: Sentences) => unknown): HTMLElement | undefined {
    const spoken = this.#spoken;
    if (!spoken) return undefined;
    spoken.span ??= this.#host.ownerDocument.createElement('span');
    render(template(spoken.sentences()), spoken.span);
    return spoken.span;
  }

  /** Gives the function that shows a layer in place of its last one, and speaks its message. */
  newLayer(): Show {
    const show: Show = (layer, until) => {
      const { layers } = this.#sources;
      layers.set(show, layer);
      if (layer?.message && !layer.quiet) this.speakMessage();
      this.#host.requestUpdate();
      until?.addEventListener('abort', () => {
        if (layers.of(show) === layer) show(null);
      });
    };
    return show;
  }

  /** Speaks something that is not shown. */
  say(...sentences: Sentences): void {
    this.#spoken = { sentences: () => sentences };
    this.#host.requestUpdate();
  }

  speakMessage(): void {
    const sentences = (): Sentences => {
      const message = currentMessage(this.#sources);
      const { title, action, detail, result, place, cluePlaces = [], tone } = message;
      const slotted = slottedIn(this.#host, tone);
      const lead = slotted ? () => slotted.textContent.trim() : title;
      const offer = this.#sources.store.session.previous && withFullStop(phrase('takeBack'));
      // Of the result, only the time is spoken.
      const time = result?.[0];
      return [lead && withFullStop(lead), place, ...detail, ...cluePlaces, action, time, offer];
    };
    this.#spoken = { sentences };
  }
}
