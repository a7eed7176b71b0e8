import type { SweeperError } from '../../engine/error.js';
import type { Stats } from '../../engine/types.js';
import { isFresh, type Change, type MoveChange } from './commands.js';
import { problemOf } from './problem.js';
import type { ChangeCause, SweeperEventMap, SweeperState } from './types.js';

type EventName = keyof SweeperEventMap;
type Detail<Name extends EventName> = SweeperEventMap[Name]['detail'];

/** The changes that are left out fire no `sweeper-change`. */
const CAUSES: Partial<Record<Change['type'], ChangeCause>> = {
  replace: 'restore',
  amend: 'restore',
  records: 'restore',
  deal: 'deal',
  move: 'move',
  mode: 'mode',
  pause: 'pause',
  resume: 'resume',
  undo: 'undo',
  hint: 'hint',
};

const causeOf = (change: Change): ChangeCause | undefined =>
  change.type === 'replace' && isFresh(change) ? 'new' : CAUSES[change.type];

const eventOf = (name: EventName, detail: unknown): CustomEvent =>
  new CustomEvent(name, {
    detail,
    bubbles: true,
    composed: true,
    cancelable: name === 'sweeper-before-move',
  });

/** Turns changes into DOM events, and keeps them in order when a listener calls back. */
export class EventQueue {
  readonly #target: EventTarget;
  readonly #waiting: CustomEvent[] = [];
  #flushing = false;
  #lastError?: SweeperError;
  /** The cause that the first connection will report; null once it has. */
  #firstCause: ChangeCause | null = 'new';

  constructor(target: EventTarget) {
    this.#target = target;
  }

  get hasConnected(): boolean {
    return this.#firstCause === null;
  }

  /** Queues the event of the first connection. */
  connect(state: SweeperState | null): void {
    const cause = this.#firstCause;
    this.#firstCause = null;
    if (cause && state) this.#queue('sweeper-change', { state, cause });
  }

  add(change: Change, state: SweeperState | null, stats: () => Stats): void {
    // Code that fails to load for a deal is reported by both.
    if (change.type === 'error' && change.error !== this.#lastError) {
      this.#lastError = change.error;
      this.#queue('sweeper-error', { state, ...problemOf(change.error) });
    }
    if (!state) return;
    if (change.type === 'action') this.#queue('sweeper-action', { state, control: change.control });
    if (change.type === 'refuse') this.#queue('sweeper-refuse', { state, ...change.refusal });
    if (change.type === 'move') this.#addMove(change, state, stats);
    const cause = causeOf(change);
    if (!this.hasConnected && (cause === 'new' || cause === 'restore')) this.#firstCause = cause;
    else if (cause) this.#queue('sweeper-change', { state: { ...state }, cause });
  }

  flush(): void {
    if (this.#flushing) return;
    this.#flushing = true;
    // The loop also reaches the events that listeners cause meanwhile.
    for (const event of this.#waiting) this.#target.dispatchEvent(event);
    this.#waiting.length = 0;
    this.#flushing = false;
  }

  /** Jumps the queue, since the move waits for the answer. */
  allows(detail: Detail<'sweeper-before-move'>): boolean {
    const wasFlushing = this.#flushing;
    this.#flushing = true;
    const allowed = this.#target.dispatchEvent(eventOf('sweeper-before-move', detail));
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
    this.#waiting.push(eventOf(name, detail));
  }
}
