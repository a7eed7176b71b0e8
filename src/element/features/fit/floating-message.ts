// Where the board has the message's room, the message lies over it, and only when it has news.
import { html } from 'lit';
import { clickHandler } from '../../shared/click-handler.js';
import type { FeatureHost } from '../../shared/host.js';
import type { Change } from '../../store/commands.js';
import { isInPlay } from '../../store/session.js';
import type { Translator } from '../../text/translator.js';
import { onlyCansLeft } from '../../view/messages.js';
import { frameOf } from './frame.js';
import { phrase } from './words.js';

/** The cells that a message may be about. Those to be played come first. */
const SUBJECTS = [
  '.cell-hint, .cell-start, .cell-move, [aria-colindex]:focus-visible',
  '.cell-clue',
];

/** After these, a message is news even in the same words. */
const ASKED_AGAIN: readonly Change['type'][] = ['hint', 'refuse', 'error', 'ignored'];

/** At the foot of the board, unless it would hide more of what it is about than at the top. */
function sideFor(board: Element, message: Element): 'low' | 'high' {
  const { top, bottom } = board.getBoundingClientRect();
  const { height } = message.getBoundingClientRect();
  for (const selector of SUBJECTS) {
    const cells = [...board.querySelectorAll(selector)].map((cell) => cell.getBoundingClientRect());
    const countBetween = (from: number, to: number): number =>
      cells.filter((cell) => cell.bottom > from && cell.top < to).length;
    const [high, low] = [countBetween(top, top + height), countBetween(bottom - height, bottom)];
    if (high !== low) return high < low ? 'high' : 'low';
  }
  return 'low';
}

class FloatingMessage {
  readonly #host: FeatureHost;
  /** Of the message that the player has put away. */
  #hiddenWords?: string;
  #floats = false;

  constructor(host: FeatureHost) {
    const { element, store, boardWindow, show } = host;
    this.#host = host;
    show({ aside: this.#hideButton });
    element.addController({ hostUpdated: this.#place });
    boardWindow.onMeasure(this.#place);
    store.subscribe(({ type }) => {
      if (ASKED_AGAIN.includes(type)) this.#hiddenWords = undefined;
    });
  }

  get #words(): string {
    return [...(frameOf(this.#host)?.querySelectorAll('[part=title], [part=detail]') ?? [])]
      .map(({ textContent }) => textContent)
      .join();
  }

  /** Anything but the usual instructions, once play has begun. */
  get #hasNews(): boolean {
    const { store, layers } = this.#host;
    const { state } = store.session.game;
    if (!isInPlay(store.session)) return true;
    if (this.#hiddenWords !== undefined) return false;
    const notice = layers.top('message') ?? layers.top('warning');
    return notice !== undefined || state.status === 'ready' || onlyCansLeft(state);
  }

  readonly #place = (): void => {
    const { board } = this.#host.boardWindow;
    const message = frameOf(this.#host)?.querySelector<HTMLElement>('.floats > [part=message]');
    // The arrangement comes after a drawing, which then lacks the button or has it still.
    if (this.#floats !== Boolean(message)) this.#host.element.requestUpdate();
    this.#floats = Boolean(message);
    if (!board || !message) return;
    if (this.#words !== this.#hiddenWords) this.#hiddenWords = undefined;
    const hasNews = this.#hasNews;
    message.dataset.side = hasNews ? sideFor(board, message) : 'none';
    if (hasNews) message.style.setProperty('--board-top', `${board.offsetTop}px`);
  };

  readonly #hide = (): void => {
    const { element, cursor, device } = this.#host;
    this.#hiddenWords = this.#words;
    cursor.focus({ focusVisible: device.current === 'keyboard' });
    element.requestUpdate();
  };

  readonly #hideButton = (translator: Translator): unknown => {
    if (!isInPlay(this.#host.store.session) || !this.#floats) return undefined;
    const label = phrase('hideMessage');
    return html`<button
      type="button"
      class="hide"
      aria-label=${label(translator)}
      @click=${clickHandler(this.#hide)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6 6 18"></path></svg>
    </button>`;
  };
}

export function floatMessage(host: FeatureHost): void {
  new FloatingMessage(host);
}
