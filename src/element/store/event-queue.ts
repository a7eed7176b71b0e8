import type { Stats } from '../../engine/types.js';
import type { Change, MoveChange } from './commands.js';
import type { ChangeCause, SweeperEventMap, SweeperState } from './types.js';

type EventName = keyof SweeperEventMap;
type Detail<Name extends EventName> = SweeperEventMap[Name]['detail'];

const UNHEARD_BY_PAGE = ['click', 'ignored', 'assist', 'leave', 'settings'];

/** Turns changes into DOM events, and keeps them in order when a listener calls back. */
export class EventQueue {
  readonly #target: EventTarget;
  readonly #waiting: [EventName, Detail<EventName>][] = [];
  #flushing = false;
  /** The cause that the first connection will report; null once it has. */
  #greeting: ChangeCause | null = 'new';

  constructor(target: EventTarget) {
    this.#target = target;
  }

  get greeted(): boolean {
    return !this.#greeting;
  }

  /** Queues the event of the first connection. False if that has been done. */
  greet(state: SweeperState | null): boolean {
    const cause = this.#greeting;
    this.#greeting = null;
    if (cause && state) this.#queue('sweeper-change', { state, cause });
    return !!cause;
  }

  add(change: Change, state: SweeperState | null, stats: () => Stats): void {
    const { cause } = change;
    if (cause === 'error') {
      const { code, message } = change.error;
      return this.#queue('sweeper-error', { state, code, message });
    }
    if (!state || UNHEARD_BY_PAGE.includes(cause)) return;
    if (cause === 'refuse') return this.#queue('sweeper-refuse', { state, ...change.refusal });
    if (cause === 'move') this.#addMove(change, state, stats);
    if (this.#greeting && (cause === 'new' || cause === 'restore')) this.#greeting = cause;
    else this.#queue('sweeper-change', { state: { ...state }, cause: cause as ChangeCause });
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

  #addMove(change: MoveChange, state: SweeperState, stats: () => Stats): void {
    const { move, source } = change;
    if (change.startedClock) this.#queue('sweeper-start', { state });
    this.#queue('sweeper-move', { state, move: { ...move }, source });
    if (state.status === 'won') this.#queue('sweeper-win', { state, stats: { ...stats() } });
    if (state.status === 'lost') {
      const reason = move.action === 'flag' ? 'wrong-flag' : 'mine';
      this.#queue('sweeper-lose', { state, stats: { ...stats() }, reason, move: { ...move } });
    }
  }

  #queue<Name extends EventName>(name: Name, detail: Detail<Name>): void {
    this.#waiting.push([name, detail]);
  }

  #dispatch(name: EventName, detail: unknown, cancelable: boolean): boolean {
    const init = { detail, cancelable, bubbles: true, composed: true };
    return this.#target.dispatchEvent(new CustomEvent(name, init));
  }
}
