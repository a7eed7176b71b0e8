import { Clock } from '../../engine/clock.js';
import type { GameReader } from '../../engine/reader.js';
import type { Cell, GameServices, Stats } from '../../engine/types.js';
import { movesPosition, type Change, type Subscriber } from './commands.js';
import { EventQueue } from './event-queue.js';
import type { GivenSettings, ScheduleFor } from './page-settings.js';
import { RenewingSignal } from './renewing-signal.js';
import type { Round } from './round.js';
import type { SavedData } from './saved-data.js';
import { blankSession, stateOf, type Session } from './session.js';

/** All that the store knows of the element. */
export interface StoreHost extends EventTarget, GivenSettings {
  readonly isConnected: boolean;
  readonly baseURI?: string;
}

/** Makes the no-guess layout for a first reveal at `start`. Undefined if `signal` aborts first. */
export type MakeLayout = (
  game: GameReader,
  start: Cell,
  signal?: AbortSignal,
) => Promise<string[] | undefined>;

/** What the element plugs into its store. */
export interface StoreParts {
  saved: SavedData;
  scheduleFor: ScheduleFor;
  makeLayout: MakeLayout;
}

/** What a move needs of the store, since a listener or a deal may come in between. */
interface StoreLoop {
  sync(): Session;
  flush(): void;
}

/** What commands work on: the session, and the telling of its changes. Only the store has it. */
export class StoreContext {
  session = blankSession();
  /** The no-guess board just made, for the engine to take. */
  layout: string[] = [];
  /** The game is rendered, on a page that is shown. */
  isVisible = false;
  readonly host: StoreHost;
  readonly parts: StoreParts;
  readonly store: StoreLoop;
  readonly events: EventQueue;
  readonly subscribers: Subscriber[] = [];
  readonly #clock = new Clock();
  readonly services: GameServices = { now: () => this.#clock.read(), deal: () => this.layout };
  readonly position = new RenewingSignal();
  readonly work = new RenewingSignal();
  readonly start = new RenewingSignal();
  readonly deal = new RenewingSignal();
  #stats: Stats | null = null;

  constructor(host: StoreHost, parts: StoreParts, store: StoreLoop) {
    this.store = store;
    this.host = host;
    this.parts = parts;
    this.events = new EventQueue(host);
  }

  readonly stats = (): Stats => {
    this.#stats ??= this.session.game.stats();
    return this.#stats;
  };

  set(fields: Partial<Session>): void {
    this.session = { ...this.session, ...fields };
  }

  setRound(fields: Partial<Round>): void {
    this.set({ round: { ...this.session.round, ...fields } });
  }

  /** Work that the change outdates stops, then subscribers hear, and then its events queue. */
  publish(change: Change): true {
    if (movesPosition(change)) this.endPosition();
    for (const subscriber of this.subscribers) subscriber(change, this.session);
    this.events.add(change, stateOf(this.session), this.stats);
    return true;
  }

  runClock(): void {
    if (this.isVisible && !this.session.error) this.#clock.start();
    else this.#clock.stop();
  }

  endPosition(): void {
    this.#stats = null;
    this.position.abort();
    this.work.abort();
  }

  /** Returns whether a deal was under way. */
  endDeal(): boolean {
    const { dealing } = this.session;
    this.set({ dealing: false });
    this.deal.abort();
    return dealing;
  }
}
