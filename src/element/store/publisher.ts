import type { Stats } from '../../engine/types.js';
import { movesPosition, type Change } from './commands.js';
import { EventQueue } from './event-queue.js';
import { RenewingSignal } from './renewing-signal.js';
import type { SweeperState } from './types.js';

interface Source {
  readonly state: SweeperState | null;
  readonly game: { stats(): Stats };
}

/** Tells of a change in order: work that it outdates stops, subscribers hear, and events queue. */
export class Publisher {
  readonly events: EventQueue;
  readonly position = new RenewingSignal();
  readonly work = new RenewingSignal();
  readonly #subscribers: ((change: Change) => void)[] = [];
  readonly #source: Source;
  #stats: Stats | null = null;

  constructor(target: EventTarget, source: Source) {
    this.events = new EventQueue(target);
    this.#source = source;
  }

  /** Worked out once for each position. */
  get stats(): Stats {
    this.#stats ??= this.#source.game.stats();
    return this.#stats;
  }

  subscribe(subscriber: (change: Change) => void): void {
    this.#subscribers.push(subscriber);
  }

  publish(change: Change): void {
    if (movesPosition(change)) this.endPosition();
    for (const subscriber of this.#subscribers) subscriber(change);
    this.events.add(change, this.#source.state, () => this.stats);
  }

  endPosition(): void {
    this.#stats = null;
    this.position.abort();
    this.work.abort();
  }
}
