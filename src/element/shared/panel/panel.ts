// A dialog that takes the place of the board and the message, and moves nothing.
import { html, nothing, render, type TemplateResult } from 'lit';
import type { Change } from '../../store/commands.js';
import { RenewingSignal } from '../../store/renewing-signal.js';
import type { ControlName } from '../../store/types.js';
import type { Text, Translator } from '../../text/translator.js';
import type { Modal } from '../../view/modals.js';
import { styleSheet } from '../../view/styles.js';
import type { ElementParts } from '../host.js';
import { modalStackOf } from '../modal-stack.js';
import { nextDrawing } from './next-drawing.js';
import css from './panel.css?inline';
import {
  actionTemplate,
  handFocusBack,
  panelPhrase,
  pieceStyles,
  type PanelButton,
} from './pieces.js';
import { place } from './place.js';

const styles = styleSheet(css);

const OUTDATING: readonly Change['type'][] = ['replace', 'move', 'undo', 'resume'];

export interface PanelContent {
  body: unknown;
  /** Stands beside Close. */
  action?: unknown;
  /** Other words for Close, or another look. The main button comes last. */
  close?: Pick<PanelButton, 'label' | 'look'>;
  /** The id of the part of the body that is spoken when the panel opens. */
  describedBy?: string;
}

/** A slide deck would act on the keys that are typed into the panel's fields. */
function keepInside(event: KeyboardEvent): void {
  if (event.key !== 'Escape' && event.key !== 'Tab') event.stopPropagation();
}

function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  if (target !== currentTarget) return false;
  const { left, top, right, bottom } = (target as Element).getBoundingClientRect();
  return clientX < left || clientX > right || clientY < top || clientY > bottom;
}

export class Panel {
  readonly #host: ElementParts;
  readonly #control: ControlName;
  readonly #pauses: boolean;
  readonly #resizing: ResizeObserver;
  readonly #closing = new RenewingSignal();
  /** Its own, since one panel's button must not turn into another's under a double click. */
  readonly #actions: HTMLElement;
  #modal: Modal | null = null;

  /** `control` is the button that opens it. */
  constructor(host: ElementParts, control: ControlName, { pauses } = { pauses: false }) {
    const { store, element, sheets } = host;
    this.#host = host;
    this.#control = control;
    this.#pauses = pauses;
    this.#resizing = new ResizeObserver(this.#place);
    this.#actions = element.ownerDocument.createElement('div');
    this.#actions.className = 'actions';
    sheets.add(pieceStyles);
    sheets.add(styles);
    store.subscribe(({ type }, { error, page }) => {
      if (error || !page.controls.includes(control)) this.#hide();
      else if (OUTDATING.includes(type)) this.#hide(type === 'replace' ? 'board' : 'opener');
    });
    element.addController({ hostUpdated: this.#place, hostDisconnected: this.close });
  }

  get isOpen(): boolean {
    return this.#modal !== null;
  }

  /** Aborts when the panel next closes. */
  get closeSignal(): AbortSignal {
    return this.#closing.signal;
  }

  get #dialog(): HTMLDialogElement | null {
    return this.#host.element.renderRoot.querySelector('[part=panel]');
  }

  async open(
    title: Text,
    content: (translator: Translator) => PanelContent,
  ): Promise<HTMLElement | null> {
    const { element } = this.#host;
    const modal: Modal = {
      close: this.close,
      pauses: this.#pauses,
      soleControl: this.#control,
      panel: (translator) => this.#template(translator, title, content(translator)),
    };
    if (this.isOpen || !modalStackOf(this.#host).open(modal)) return null;
    this.#modal = modal;
    this.#resizing.observe(element);
    await nextDrawing(element);
    return this.#dialog;
  }

  readonly close = (): void => {
    this.#hide();
  };

  #template(translator: Translator, title: Text, content: PanelContent): TemplateResult {
    const { body, action, describedBy } = content;
    const close = { label: panelPhrase('close'), ...content.close, press: this.close };
    const buttons = [actionTemplate(translator, close), action];
    render(close.look === 'primary' ? buttons.reverse() : buttons, this.#actions);
    // An open dialog that took no close request would keep it from our own watchers too.
    return html`<dialog
      part="panel"
      role="dialog"
      closedby="closerequest"
      aria-label=${title(translator)}
      aria-describedby=${describedBy ?? nothing}
      tabindex="-1"
      @keydown=${keepInside}
      @keyup=${keepInside}
      @click=${this.#onClick}
      @close=${this.#onClosedByBrowser}
    >
      ${body}${this.#actions}
    </dialog>`;
  }

  readonly #onClick = (event: MouseEvent): void => {
    // The second click of a double click on the button that opened it would close it at once.
    if (event.detail === 1 && isOnBackdrop(event)) this.close();
  };

  /** As by Android's Back button. It also closes and opens again to change its place. */
  readonly #onClosedByBrowser = (): void => {
    if (this.#dialog?.open === false) this.close();
  };

  #hide(focusTo: 'opener' | 'board' = 'opener'): void {
    if (!this.#modal) return;
    const host = this.#host;
    modalStackOf(host).remove(this.#modal);
    this.#modal = null;
    this.#closing.abort();
    this.#resizing.disconnect();
    if (!host.element.shadowRoot?.activeElement) return;
    handFocusBack(host, focusTo === 'opener' ? `[part~=${this.#control}]` : undefined);
  }

  readonly #place = (): void => {
    const dialog = this.#dialog;
    if (this.isOpen && dialog?.isConnected) place(dialog);
  };
}
