// A dialog inside the card. It takes the place of the board and the message, and moves nothing.
import { html, nothing, type TemplateResult } from 'lit';
import { phrasesOf, type Text, type Translator } from '../../text/translator.js';
import { styleSheet } from '../../view/styles.js';
import { textTemplate } from '../../view/text-template.js';
import type { FeatureHost } from '../types.js';
import { PANEL_ENGLISH } from './english.js';
import css from './panel.css?inline';

const phrase = phrasesOf(PANEL_ENGLISH);
const styles = styleSheet(css);

export class Panel {
  isOpen = false;
  readonly #host: FeatureHost;
  readonly #control: string;
  readonly #onClose?: () => void;
  readonly #resizing = new ResizeObserver(() => this.#place());

  /** `control` is the button that opens it. */
  constructor(host: FeatureHost, control: string, onClose?: () => void) {
    this.#host = host;
    this.#control = control;
    this.#onClose = onClose;
    host.setStyles(styles, true);
    host.store.subscribe((change) => {
      const { state, config } = host.store;
      const outdated = 'origin' in change || ['move', 'undo', 'resume'].includes(change.cause);
      if (outdated || !state || !config.controls.includes(control)) this.#hide();
    });
    host.element.addController({
      hostUpdated: () => this.#place(),
      hostDisconnected: () => this.close(),
    });
    host.element.shadowRoot!.addEventListener('keydown', (event) => {
      if (!this.isOpen || (event as KeyboardEvent).key !== 'Escape') return;
      // Or it would also close a dialog that the game is in.
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
  }

  async open(
    title: Text,
    content: (translator: Translator) => unknown,
  ): Promise<HTMLElement | null> {
    const { show, element } = this.#host;
    this.isOpen = true;
    const panel = (translator: Translator): TemplateResult =>
      html`<div
        part="panel"
        role="dialog"
        aria-labelledby="panel-title"
        tabindex="-1"
        @keydown=${keepInside}
        @keyup=${keepInside}
      >
        <div class="head">
          <span id="panel-title">${textTemplate(translator, [title])}</span>
          <button type="button" part="button" @click=${() => this.close()}>
            ${textTemplate(translator, [phrase('close')])}
          </button>
        </div>
        ${content(translator) ?? nothing}
      </div>`;
    show({ panel, pressed: this.#control });
    this.#resizing.observe(element);
    await element.updateComplete;
    const shown = this.#find('[part=panel]');
    shown?.focus({ preventScroll: true });
    return shown;
  }

  close(): void {
    if (!this.isOpen) return;
    this.#hide();
    this.#onClose?.();
  }

  #hide(): void {
    if (!this.isOpen) return;
    const { show, element } = this.#host;
    this.isOpen = false;
    this.#resizing.disconnect();
    if (element.shadowRoot!.activeElement?.closest('[part=panel]')) {
      this.#find(`[part~=${this.#control}]`)?.focus({ preventScroll: true });
    }
    show(null);
  }

  /** Leaves the toolbar free, whether that is above the board or beside it. */
  #place(): void {
    const [panel, toolbar] = [
      this.isOpen && this.#find('[part=panel]'),
      this.#find('[part=toolbar]'),
    ];
    if (!panel || !toolbar) return;
    const { offsetTop, offsetLeft, offsetHeight, offsetWidth } = toolbar;
    const start = Math.max(
      offsetLeft,
      toolbar.parentElement!.clientWidth - offsetLeft - offsetWidth,
    );
    panel.style.cssText = `--top:${offsetTop + offsetHeight + 4}px;--start:${start}px`;
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.element.shadowRoot!.querySelector(selector);
  }
}

/** A slide deck would act on the keys that are typed into the panel's fields. */
function keepInside(event: KeyboardEvent): void {
  if (event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
}
