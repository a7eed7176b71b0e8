import type { GameReader } from '../../engine/reader.js';
import type { GameServices, Stats } from '../../engine/types.js';
import { present } from '../../engine/values.js';
import type { Command, Middleware, Subscriber } from './commands.js';
import { StoreContext, type StoreHost, type StoreParts } from './context.js';
import { followSettings } from './follow-settings.js';
import { runCommand } from './handlers.js';
import { changedSettings, type GivenSettings } from './page-settings.js';
import { stateOf, type Session } from './session.js';

/** The game under way. A command changes it, then subscribers hear, and then the page. */
export class GameStore {
  readonly services: GameServices;
  /** Of a finished game. They are worked out once for each position. */
  readonly stats: () => Stats;
  readonly #context: StoreContext;
  readonly #waiting: Command[] = [];
  #middleware: Middleware = (command, run) => run(command);
  #given?: GivenSettings;

  constructor(host: StoreHost, parts: StoreParts) {
    this.#context = new StoreContext(host, parts, { sync: () => this.sync(), flush: this.#flush });
    this.services = this.#context.services;
    this.stats = this.#context.stats;
  }

  get session(): Session {
    return this.#context.session;
  }

  /** Aborts when what the board shows changes. */
  get positionSignal(): AbortSignal {
    return this.#context.position.signal;
  }

  /** Aborts then too, and also when the element is removed. */
  get workSignal(): AbortSignal {
    return this.#context.work.signal;
  }

  /** Aborts when another game starts, other than by `load`. */
  get startSignal(): AbortSignal {
    return this.#context.start.signal;
  }

  /** It is still the game on the board, for work that had to wait. */
  holds(game: GameReader): boolean {
    return !this.session.error && this.session.game === game;
  }

  subscribe(subscriber: Subscriber): void {
    this.#context.subscribers.push(subscriber);
  }

  /** Every dispatched command goes through it. */
  use(middleware: Middleware): void {
    this.#middleware = middleware;
  }

  /** Returns whether anything changed. */
  dispatch(command: Command): boolean {
    const changed = this.#middleware(command, this.#run);
    this.#flush();
    return changed;
  }

  /** For subscribers: the command runs once all of them have heard of the change under way. */
  dispatchLater(command: Command): void {
    this.#waiting.push(command);
    // There may be no change under way.
    queueMicrotask(this.#flush);
  }

  /** Takes in the properties that were set since the last call, also those set by listeners. */
  sync(): Session {
    const context = this.#context;
    const { host, events } = context;
    for (;;) {
      const given = changedSettings(host, this.#given);
      if (given) {
        this.#given = given;
        followSettings(context, given);
      } else if (host.isConnected && !events.hasConnected) {
        const { error } = this.session;
        events.connect(stateOf(this.session));
        if (error) context.publish({ type: 'error', error });
      } else {
        return this.session;
      }
      context.runClock();
      this.#flush();
    }
  }

  readonly #run = (command: Command): boolean => runCommand(this.#context, command);

  readonly #flush = (): void => {
    const { events } = this.#context;
    // Until the first connection no ancestor could hear of an error.
    while (events.hasConnected && this.#waiting.length > 0) {
      this.#run(present(this.#waiting.shift()));
    }
    events.flush();
  };
}
