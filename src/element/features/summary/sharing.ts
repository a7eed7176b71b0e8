// Sends the result to the system's share sheet or the clipboard.
import { html } from 'lit';
import { DOUBLE_PRESS_MS } from '../../input/stray-presses.js';
import type { FeatureHost } from '../../shared/host.js';
import { Panel } from '../../shared/panel/panel.js';
import { sharePhrase as phrase } from '../../shared/sharing/words.js';
import type { Text } from '../../text/translator.js';
import type { Show } from '../../view/layers.js';
import { topmost } from '../../view/modals.js';
import { textTemplate } from '../../view/text-template.js';

type Delivery = 'shared' | 'copied' | 'notShared' | 'denied';

async function toClipboard(text: string): Promise<Delivery> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'denied';
  }
}

async function toShareSheet(text: string): Promise<Delivery> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // The player closed the sheet, or there is nothing to share with. The two look the same.
    if ((error as Error).name === 'AbortError') return 'notShared';
    return toClipboard(text);
  }
}

export class Sharing {
  readonly #host: FeatureHost;
  readonly #offerCopy: () => void;
  readonly #show: Show;
  #note?: { text: Text; until: AbortSignal };
  #panel?: Panel;
  /** A system's sheet may never answer, and Copy must work meanwhile. */
  readonly #busy = new Set<typeof toClipboard>();
  readonly #pressedAt = new Map<typeof toClipboard, number>();

  /** `offerCopy` shows the Copy button. */
  constructor(host: FeatureHost, offerCopy: () => void) {
    this.#host = host;
    this.#show = host.announcer.newLayer();
    this.#offerCopy = offerCopy;
  }

  /** What the last press has done, until the game changes. */
  readonly note = (): Text | undefined =>
    this.#note?.until.aborted ? undefined : this.#note?.text;

  share(): Promise<void> {
    return this.#press(toShareSheet);
  }

  copy(): Promise<void> {
    return this.#press(toClipboard);
  }

  async #press(send: typeof toClipboard): Promise<void> {
    const sinceLastMs = performance.now() - (this.#pressedAt.get(send) ?? -Infinity);
    this.#pressedAt.set(send, performance.now());
    if (sinceLastMs < DOUBLE_PRESS_MS || this.#busy.has(send)) return;
    if (this.#panel?.isOpen) {
      this.#panel.close();
      return;
    }
    this.#busy.add(send);
    try {
      await this.#send(send);
    } finally {
      this.#busy.delete(send);
    }
  }

  async #send(send: typeof toClipboard): Promise<void> {
    const { store, methods } = this.#host;
    const signal = store.positionSignal;
    const text = await methods.shareText();
    const delivery = await send(text);
    if (delivery === 'shared' || delivery === 'copied') this.#report();
    if (signal.aborted) return;
    if (delivery === 'denied') {
      await this.#showToCopy(text);
      return;
    }
    this.#note = { text: phrase(delivery), until: signal };
    this.#show({ message: () => ({ detail: [phrase(delivery)] }) }, signal);
    // A desktop's sheet often cannot copy.
    if (delivery !== 'copied') this.#offerCopy();
  }

  readonly #report = (): void => {
    this.#host.store.dispatch({ type: 'action', control: 'share' });
  };

  async #showToCopy(text: string): Promise<void> {
    // The player may have opened the menu while the browser was deciding.
    if (topmost(this.#host.modals, 'panel')) return;
    this.#panel ??= new Panel(this.#host, 'share');
    const title = phrase('copyThis');
    const onCopy = { handleEvent: this.#report, once: true };
    const shown = await this.#panel.open(title, (translator) => ({
      body: html`<h2 id="panel-title">${textTemplate(translator, [title])}</h2>
        <div class="content">
          <textarea
            readonly
            rows="5"
            aria-labelledby="panel-title"
            .value=${text}
            @copy=${onCopy}
          ></textarea>
        </div>`,
    }));
    const field = shown?.querySelector('textarea');
    field?.focus({ preventScroll: true });
    field?.select();
  }
}
