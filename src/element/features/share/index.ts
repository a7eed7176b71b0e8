// Sends the result to the system's share sheet or the clipboard.
import { html } from 'lit';
import { isOver } from '../../../engine/status.js';
import { DOUBLE_PRESS_MS } from '../../input/stray-presses.js';
import { textTemplate } from '../../view/text-template.js';
import { judgedMoves } from '../judged-moves.js';
import { Panel } from '../panel/panel.js';
import type { FeatureHost } from '../types.js';
import { phrase, shareText } from './text.js';

async function send(text: string): Promise<'shared' | 'copied' | 'cancelled' | 'denied'> {
  try {
    await navigator.share({ text });
    return 'shared';
  } catch (error) {
    // The player closed the sheet.
    if ((error as Error).name === 'AbortError') return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'denied';
  }
}

class Share {
  readonly #host: FeatureHost;
  #panel?: Panel;
  #isSending = false;
  #pressedAt = -Infinity;

  constructor(host: FeatureHost) {
    this.#host = host;
    host.store.subscribe(this.#prepare);
    this.#prepare();
  }

  text(): Promise<string> {
    return shareText(this.#host);
  }

  async press(): Promise<void> {
    const isSecondPress = performance.now() - this.#pressedAt < DOUBLE_PRESS_MS;
    this.#pressedAt = performance.now();
    if (isSecondPress || this.#isSending) return;
    if (this.#panel?.isOpen) {
      this.#panel.close();
      return;
    }
    this.#isSending = true;
    try {
      await this.#send();
    } finally {
      this.#isSending = false;
    }
  }

  /** As the game ends, since a browser lets a page share only just after a press. */
  readonly #prepare = (): void => {
    const { store } = this.#host;
    if (!store.state || !isOver(store.state.status)) return;
    if (store.page.controls.includes('share')) void judgedMoves(store);
  };

  async #send(): Promise<void> {
    const { store, show } = this.#host;
    const signal = store.positionSignal;
    const text = await this.text();
    const outcome = await send(text);
    if (outcome === 'shared' || outcome === 'copied') {
      if (!signal.aborted) show({ message: () => ({ detail: [phrase(outcome)] }) }, signal);
      this.#report();
    } else if (outcome === 'denied' && !signal.aborted) {
      await this.#showToCopy(text);
    }
  }

  readonly #report = (): void => {
    this.#host.store.dispatch({ type: 'action', control: 'share' });
  };

  async #showToCopy(text: string): Promise<void> {
    // The player may have opened the menu while the browser was deciding.
    if (this.#host.layers.top('panel')) return;
    this.#panel ??= new Panel(this.#host, 'share');
    const title = phrase('copyThis');
    const onCopy = { handleEvent: this.#report, once: true };
    const shown = await this.#panel.open(title, (translator) => ({
      body: html`<h2 id="panel-title">${textTemplate(translator, [title])}</h2>
        <div class="content">
          <textarea
            readonly
            rows="4"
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

export const create = (host: FeatureHost): Share => new Share(host);
