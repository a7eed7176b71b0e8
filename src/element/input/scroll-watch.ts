/** The scroll events of a glide come closer together than this, up to its end. */
const GAP_MS = 150;

/** Tells whether the board, or anything around it, is gliding. */
export class ScrollWatch {
  #lastMs = -Infinity;
  #glidingUntilMs = 0;

  /** Scroll events neither bubble nor leave a shadow root, so every ancestor needs a listener. */
  watch(board: Element, signal: AbortSignal): void {
    type Link = Node & Partial<Pick<Element, 'assignedSlot'> & Pick<ShadowRoot, 'host'>>;
    let node: Link | undefined = board;
    while (node) {
      node.addEventListener('scroll', this, { signal });
      node = node.assignedSlot ?? node.parentNode ?? node.host;
    }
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
