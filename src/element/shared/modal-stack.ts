// Panels, the review and the summary lie on one another. The top one has the keys.
import type { CardView } from '../view/card-view.js';
import { topmost, type Modal } from '../view/modals.js';
import { CloseRequests } from './close-requests.js';
import { keepTabInside } from './panel/tab-ring.js';

class ModalStack {
  readonly #view: CardView;
  readonly #closeRequests: CloseRequests;

  constructor(view: CardView) {
    const { element, store, modals } = view;
    this.#view = view;
    this.#closeRequests = new CloseRequests(element, modals);
    element.renderRoot.addEventListener('keydown', (event) => {
      const { key, isComposing } = event as KeyboardEvent;
      const top = modals.at(-1);
      const panel = element.renderRoot.querySelector('[part=panel]');
      if (panel && key === 'Tab') keepTabInside(panel, event as KeyboardEvent);
      // An input method ends its composition with Escape.
      if (!top || key !== 'Escape' || isComposing) return;
      // Or it would also close a dialog that the game is in.
      event.preventDefault();
      event.stopPropagation();
      top.close();
    });
    // A press on an inert button would drop the focus, and Escape with it.
    element.renderRoot.addEventListener('mousedown', (event) => {
      const isBehind = !(event.target as Element).closest('[part=panel]');
      if (topmost(modals, 'panel') && isBehind) event.preventDefault();
    });
    // No pause can end while a setting is invalid.
    store.subscribe(({ type }) => {
      if (type === 'amend') this.#endPause();
    });
  }

  /** Returns false if a listener of its pause has made a setting invalid. */
  open(modal: Modal): boolean {
    const { element, store, modals } = this.#view;
    if (modal.pauses && store.session.game.state.status === 'playing') {
      store.dispatch({ type: 'pause', by: 'modal' });
      if (store.sync().error) return false;
    }
    if (!modals.includes(modal)) modals.push(modal);
    this.#closeRequests.follow();
    element.requestUpdate();
    return true;
  }

  remove(modal: Modal): void {
    const { element, modals } = this.#view;
    if (!modals.includes(modal)) return;
    modals.splice(modals.indexOf(modal), 1);
    this.#closeRequests.follow();
    element.requestUpdate();
    this.#endPause();
  }

  isTop(modal: Modal): boolean {
    return this.#view.modals.at(-1) === modal;
  }

  #endPause(): void {
    const { store, modals } = this.#view;
    if (store.session.pausedBy !== 'modal' || topmost(modals, 'pauses')) return;
    store.dispatchLater({ type: 'resume', by: 'modal' });
  }
}

const stacks = new WeakMap<Element, ModalStack>();

export function modalStackOf(view: CardView): ModalStack {
  const stack = stacks.get(view.element) ?? new ModalStack(view);
  stacks.set(view.element, stack);
  return stack;
}
