// A dialog inside the card. It takes the place of the board and the message, and moves nothing.
import { html, nothing, type TemplateResult } from 'lit';
import type { Change } from '../../store/commands.js';
import { phrasesOf, type Text, type Translator } from '../../text/translator.js';
import { styleSheet } from '../../view/styles.js';
import { textTemplate } from '../../view/text-template.js';
import type { FeatureHost } from '../types.js';
import { PANEL_ENGLISH } from './english.js';
import css from './panel.css?inline';

const phrase = phrasesOf(PANEL_ENGLISH);
const styles = styleSheet(css);

const OUTDATING: readonly Change['type'][] = ['replace', 'move', 'undo', 'resume'];

export class Panel {
  readonly #host: FeatureHost;
  readonly #control: string;
  readonly #onClose?: () => void;
  readonly #resizing: ResizeObserver;
  #isOpen = false;

  /** `control` is the button that opens it. */
  constructor(host: FeatureHost, control: string, onClose?: () => void) {
    const { store, element, sheets } = host;
    this.#host = host;
    this.#control = control;
    this.#onClose = onClose;
    this.#resizing = new ResizeObserver(this.#place);
    sheets.add(styles);
    store.subscribe(({ type }) => {
      const isOffered = store.state !== null && store.page.controls.includes(control);
      if (!isOffered || OUTDATING.includes(type)) this.#hide();
    });
    element.addController({ hostUpdated: this.#place, hostDisconnected: this.close });
    element.renderRoot.addEventListener('keydown', (event) => {
      if (!this.#isOpen || (event as KeyboardEvent).key !== 'Escape') return;
      // Or it would also close a dialog that the game is in.
      event.preventDefault();
      event.stopPropagation();
      this.close();
    });
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  async open(
    title: Text,
    content: (translator: Translator) => unknown,
  ): Promise<HTMLElement | null> {
    const { show, element } = this.#host;
    this.#isOpen = true;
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
          <button type="button" part="button" @click=${this.close}>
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

  readonly close = (): void => {
    if (!this.#isOpen) return;
    this.#hide();
    this.#onClose?.();
  };

  #hide(): void {
    if (!this.#isOpen) return;
    const { show, element } = this.#host;
    this.#isOpen = false;
    this.#resizing.disconnect();
    if (element.shadowRoot?.activeElement?.closest('[part=panel]')) {
      this.#find(`[part~=${this.#control}]`)?.focus({ preventScroll: true });
    }
    show(null);
  }

  /** Leaves the toolbar free, whether that is above the board or beside it. */
  readonly #place = (): void => {
    if (!this.#isOpen) return;
    const panel = this.#find('[part=panel]');
    const toolbar = this.#find('[part=toolbar]');
    if (!panel || !toolbar?.parentElement) return;
    const { offsetTop, offsetLeft, offsetHeight, offsetWidth } = toolbar;
    const start = Math.max(
      offsetLeft,
      toolbar.parentElement.clientWidth - offsetLeft - offsetWidth,
    );
    panel.style.cssText = `--top:${offsetTop + offsetHeight + 4}px;--start:${start}px`;
  };

  #find(selector: string): HTMLElement | null {
    return this.#host.element.renderRoot.querySelector(selector);
  }
}

/** A slide deck would act on the keys that are typed into the panel's fields. */
function keepInside(event: KeyboardEvent): void {
  if (event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
}
