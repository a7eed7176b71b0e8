// An arrow on each side that has more, and the rows and columns in view.
import { html, type TemplateResult } from 'lit';
import type { FeatureHost } from '../../shared/host.js';
import { phrasesOf, type Translator } from '../../text/translator.js';
import { UPRIGHT, type BoardWindow } from '../../view/board-window.js';
import { reducedMotion } from '../../view/effects.js';
import { textTemplate } from '../../view/text-template.js';
import { SCROLLING_ENGLISH } from './english.js';

const phrase = phrasesOf(SCROLLING_ENGLISH);

/** The share of the view that an arrow scrolls by. The rest stays in sight. */
const STEP = 0.7;
/** An arrow that has reached the edge stays for this long, or one press too many would play a cell. */
const ARROW_STAYS_MS = 3000;
const TOWARDS = { top: [0, -1], left: [-1, 0], bottom: [0, 1], right: [1, 0] };
type Side = keyof typeof TOWARDS;
const SIDES = Object.keys(TOWARDS) as Side[];

interface Overflow {
  /** Those that have more. */
  sides: Side[];
  /** Counted as they lie on screen, also on a board that is turned. */
  inView: Record<Side, number>;
  /** The style that lays them over the board. */
  box: string;
}

function overflowOf({ board, pitch, place, size, orientation }: BoardWindow): Overflow | null {
  if (!board || pitch === 0) return null;
  const { offsetTop, offsetLeft, clientWidth, clientHeight } = board;
  const { top: scrollTop, left: scrollLeft } = place;
  const more = {
    top: scrollTop,
    left: scrollLeft,
    bottom: board.scrollHeight - clientHeight - scrollTop,
    right: board.scrollWidth - clientWidth - scrollLeft,
  };
  const sides = SIDES.filter((side) => more[side] > 1);
  if (sides.length === 0) return null;
  const [down, across] =
    orientation === UPRIGHT ? [size.rows, size.columns] : [size.columns, size.rows];
  const inView = {
    top: Math.round(scrollTop / pitch) + 1,
    bottom: Math.min(down, Math.round((scrollTop + clientHeight) / pitch)),
    left: Math.round(scrollLeft / pitch) + 1,
    right: Math.min(across, Math.round((scrollLeft + clientWidth) / pitch)),
  };
  // A card that shrinks must not be held open by the size from before.
  const box = `top:${offsetTop}px;height:min(${clientHeight}px,100% - ${offsetTop}px);
    left:${offsetLeft}px;width:min(${clientWidth}px,100% - ${offsetLeft}px)`;
  return { sides, inView, box };
}

/** The keys stay with the board, and inside a link a click would follow it. */
function preventDefault(event: Event): void {
  event.preventDefault();
}

class Edges {
  readonly #host: FeatureHost;
  #overflow: Overflow | null = null;
  #lastPressed: Side | null = null;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: FeatureHost) {
    const { store, element, boardWindow, show } = host;
    this.#host = host;
    this.#overflow = overflowOf(boardWindow);
    show({ cover: this.#template });
    boardWindow.onMeasure(this.#follow);
    // Other controls may move the board, and another board may have the same box.
    store.subscribe(({ type }) => {
      if (type === 'move') this.#forgetPress();
      else requestAnimationFrame(this.#measure);
    });
    element.addController({ hostDisconnected: this.#forgetPress });
    requestAnimationFrame(this.#measure);
  }

  readonly #measure = (): void => {
    this.#host.boardWindow.measure();
    // With no board there is no measuring to hear of, and the arrows must go.
    this.#follow();
  };

  readonly #follow = (): void => {
    const overflow = overflowOf(this.#host.boardWindow);
    if (JSON.stringify(overflow) !== JSON.stringify(this.#overflow))
      this.#host.element.requestUpdate();
    this.#overflow = overflow;
  };

  readonly #forgetPress = (): void => {
    clearTimeout(this.#timer);
    if (this.#lastPressed) this.#host.element.requestUpdate();
    this.#lastPressed = null;
  };

  /** An arrow that the mouse rests on stays until it has left. */
  readonly #endStay = (): void => {
    const { element, device } = this.#host;
    const isUnderMouse =
      device.current === 'mouse' && element.renderRoot.querySelector('.at-end > :hover');
    if (isUnderMouse) this.#timer = setTimeout(this.#endStay, ARROW_STAYS_MS);
    else this.#forgetPress();
  };

  #scroll(side: Side): void {
    const { board } = this.#host.boardWindow;
    if (!board || !this.#overflow?.sides.includes(side)) return;
    this.#forgetPress();
    this.#lastPressed = side;
    this.#timer = setTimeout(this.#endStay, ARROW_STAYS_MS);
    const [across, down] = TOWARDS[side];
    board.scrollBy({
      left: across * STEP * board.clientWidth,
      top: down * STEP * board.clientHeight,
      behavior: reducedMotion() ? 'instant' : 'smooth',
    });
  }

  #arrow(side: Side, { sides }: Overflow): TemplateResult | null {
    const hasMore = sides.includes(side);
    if (!hasMore && side !== this.#lastPressed) return null;
    const onClick = (event: Event): void => {
      preventDefault(event);
      this.#scroll(side);
    };
    return html`<i class=${hasMore ? side : `${side} at-end`}>
      <button type="button" tabindex="-1" @mousedown=${preventDefault} @click=${onClick}></button>
    </i>`;
  }

  // Hidden from a screen reader, which has each cell's own row and column, and the arrow keys.
  readonly #template = (translator: Translator): TemplateResult | null => {
    const overflow = this.#overflow;
    if (!overflow) return null;
    const { top, bottom, left, right } = overflow.inView;
    return html`<div class="edges" aria-hidden="true" .style=${overflow.box}>
      ${SIDES.map((side) => this.#arrow(side, overflow))}
      <p dir="auto">${textTemplate(translator, [phrase('inView', overflow.inView)])}</p>
      <p class="short">↓ ${top}–${bottom} · → ${left}–${right}</p>
    </div>`;
  };
}

export function showEdges(host: FeatureHost): void {
  new Edges(host);
}
