import type { SweeperEventMap } from '../types.js';

type EventName = keyof SweeperEventMap;
type Detail<Name extends EventName> = SweeperEventMap[Name]['detail'];

/** Keeps events in order when a listener calls back into the element. */
export class EventQueue {
  readonly #target: EventTarget;
  readonly #waiting: [EventName, Detail<EventName>][] = [];
  #flushing = false;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  add<Name extends EventName>(name: Name, detail: Detail<Name>): void {
    this.#waiting.push([name, detail]);
  }

  flush(): void {
    if (this.#flushing) return;
    this.#flushing = true;
    for (let next; (next = this.#waiting.shift());) this.#dispatch(...next, false);
    this.#flushing = false;
  }

  /** Jumps the queue, since the move waits for the answer. */
  allows(detail: Detail<'sweeper-before-move'>): boolean {
    const wasFlushing = this.#flushing;
    this.#flushing = true;
    const allowed = this.#dispatch('sweeper-before-move', detail, true);
    this.#flushing = wasFlushing;
    this.flush();
    return allowed;
  }

  #dispatch(name: EventName, detail: unknown, cancelable: boolean): boolean {
    const init = { detail, cancelable, bubbles: true, composed: true };
    return this.#target.dispatchEvent(new CustomEvent(name, init));
  }
}
