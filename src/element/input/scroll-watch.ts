import { overflows } from '../view/board-window.js';

/** The scroll events of a glide come closer together than this, up to its end. */
const GAP_MS = 150;

type Link = Node & Partial<Pick<Element, 'assignedSlot'> & Pick<ShadowRoot, 'host'>>;

/** The board and all that is drawn around it, through every slot and shadow root. */
function* outwardFrom(board: Element): Generator<Node> {
  let node: Link | undefined = board;
  while (node) {
    yield node;
    node = node.assignedSlot ?? node.parentNode ?? node.host;
  }
}

/** A frame cannot tell whether the page around it scrolls, and a zoomed page always does. */
export const canAnythingScroll = (board: Element): boolean =>
  self !== top ||
  (visualViewport?.scale ?? 1) > 1 ||
  [...outwardFrom(board)].some((node) => overflows(node as Element));

/** Tells whether the board, or anything around it, is gliding. */
export class ScrollWatch {
  #lastMs = -Infinity;
  #glidingUntilMs = 0;

  /** Scroll events neither bubble nor leave a shadow root, so every ancestor needs a listener. */
  watch(board: Element, signal: AbortSignal): void {
    for (const node of outwardFrom(board)) node.addEventListener('scroll', this, { signal });
  }

  /** One event alone is a jump, such as to a hint. */
  handleEvent({ timeStamp }: Event): void {
    if (timeStamp - this.#lastMs < GAP_MS) this.#glidingUntilMs = timeStamp + GAP_MS;
    this.#lastMs = timeStamp;
  }

  hasScrolledSince(timeStamp: number): boolean {
    return this.#lastMs > timeStamp;
  }

  isGlidingAt(timeStamp: number): boolean {
    return timeStamp < this.#glidingUntilMs;
  }
}
