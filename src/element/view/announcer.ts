import type { ReactiveElement } from 'lit';
import type { GameStore } from '../store/game-store.js';
import { withFullStop } from '../text/full-stop.js';
import { phrase } from '../text/phrases.js';
import type { DeviceInHand } from './device.js';
import type { Layer, Layers, Sentences } from './layers.js';
import { currentMessage } from './messages.js';

interface Sources {
  store: GameStore;
  layers: Layers;
  device: DeviceInHand;
}

/** Holds the one summary that is spoken for each action. */
export class Announcer {
  readonly #host: ReactiveElement;
  readonly #sources: Sources;
  #spoken?: () => Sentences;

  constructor(host: ReactiveElement, sources: Sources) {
    this.#host = host;
    this.#sources = sources;
  }

  /** A new function for each action, so that equal words are spoken again. */
  get spoken(): (() => Sentences) | undefined {
    return this.#spoken;
  }

  /** Shows a layer in place of the owner's last one, and speaks its message. */
  show(owner: string, layer: Layer | null): void {
    this.#sources.layers.set(owner, layer);
    if (layer?.message && !layer.quiet) this.speakMessage();
    this.#host.requestUpdate();
  }

  /** Speaks something that is not shown. */
  say(...sentences: Sentences): void {
    this.#spoken = () => sentences;
    this.#host.requestUpdate();
  }

  speakMessage(): void {
    const { store, layers, device } = this.#sources;
    this.#spoken = () => {
      const message = currentMessage(store, layers, device.current);
      const { title, action, detail, result, place, cluePlaces = [], tone } = message;
      const slotted = [...this.#host.children].find((child) => child.slot === tone);
      const lead = slotted ? () => slotted.textContent.trim() : title;
      const offer = store.previous && withFullStop(phrase('takeBack'));
      // Of the result, only the time is spoken.
      const time = result?.[0];
      return [lead && withFullStop(lead), place, ...detail, ...cluePlaces, action, time, offer];
    };
  }
}
