import type { ReactiveElement } from 'lit';
import { SweeperError } from '../../engine/error.js';
import { Game } from '../../engine/game.js';
import { checkCell } from '../../engine/moves.js';
import type { GameReader } from '../../engine/reader.js';
import { isOver } from '../../engine/status.js';
import type { GameServices, Move, Stats } from '../../engine/types.js';
import type { Change, Command, Origin, Refusal } from './commands.js';
import { Config, type GivenSettings } from './config.js';
import { EventQueue } from './event-queue.js';
import type { History } from './history.js';
import { PageClock } from './page-clock.js';
import { PendingDeal, type MakeLayout } from './pending-deal.js';
import type { Mode, MoveSource, SweeperState } from './types.js';

/** A page that is behind must not carry these out on its old game. */
const NEEDS_NEWEST_GAME = [
  'move',
  'undo',
  'pause',
  'resume',
  'new',
  'assist',
  'take-back',
  'refresh',
];
const MOVES_POSITION = ['new', 'restore', 'deal', 'move', 'pause', 'resume', 'undo'];

/** The game under way. A command changes it, then subscribers hear, and then the page. */
export class GameStore<Stored extends History = History> {
  readonly config = new Config();
  readonly pendingDeal: PendingDeal;
  readonly services: GameServices;
  readonly history: Stored;
  readonly #host: ReactiveElement & GivenSettings;
  readonly #subscribers: ((change: Change) => void)[] = [];
  readonly #events: EventQueue;
  readonly #clock: PageClock;
  readonly #errors: SweeperError[] = [];
  /** Outlives an invalid setting, so that play goes on once it is put back. */
  #game?: Game;
  #finalStats?: Stats;
  #position = new AbortController();
  #start = new AbortController();
  /** The mode that the player asked for, until the settings are next read. */
  #playerMode?: Mode;

  constructor(
    host: ReactiveElement & GivenSettings,
    makeLayout: MakeLayout,
    connectStorage: (store: GameStore) => Stored,
  ) {
    this.#host = host;
    this.#events = new EventQueue(host);
    this.#clock = new PageClock(host, () => this.dispatch({ type: 'leave' }));
    this.pendingDeal = new PendingDeal(makeLayout, () => host.requestUpdate());
    this.services = { now: this.#clock.now, deal: this.pendingDeal.deal };
    this.history = connectStorage(this);
  }

  /** Throws while a setting is invalid. */
  get game(): GameReader {
    return this.#validGame;
  }

  get state(): SweeperState | null {
    if (this.config.error || !this.#game) return null;
    const { attempt, bestMs } = this.history;
    const dealing = !!this.pendingDeal.done;
    return { ...this.#game.state, mode: this.config.mode, attempt, bestMs, dealing };
  }

  /** The game can take a move now. */
  get inPlay(): boolean {
    const { state } = this;
    return !!state && !isOver(state.status) && !state.paused && !state.dealing;
  }

  /** Of a finished game. */
  get stats(): Stats {
    return (this.#finalStats ??= this.game.stats());
  }

  /** Aborts when what the board shows changes, and when the element is removed. */
  get positionSignal(): AbortSignal {
    return this.#position.signal;
  }

  /** Aborts when another game starts, other than by `load`. */
  get startSignal(): AbortSignal {
    return this.#start.signal;
  }

  get #validGame(): Game {
    if (this.config.error) throw this.config.error;
    return this.#game!;
  }

  subscribe(subscriber: (change: Change) => void): void {
    this.#subscribers.push(subscriber);
  }

  /** Returns whether anything changed. */
  dispatch(command: Command): boolean {
    const newer =
      NEEDS_NEWEST_GAME.includes(command.type) && this.state && this.history.findNewer?.();
    if (newer) this.#replace(newer, 'restore', 'storage');
    // The player aimed at the board that was on screen.
    const outdated =
      newer && (command.type === 'undo' || ('source' in command && command.source !== 'api'));
    const changed = !outdated && this.#run(command);
    this.#flush();
    return changed;
  }

  /** For a subscriber: the error is reported after the events of the change under way. */
  readonly queueError = (error: SweeperError): void => void this.#errors.push(error);

  /** Takes in the properties that were set since the last call, also those set by listeners. */
  sync(): this {
    for (;;) {
      const before = { ...this.config };
      if (this.config.read(this.#host)) this.#followSettings(before);
      else if (!this.#host.isConnected || !this.#events.greet(this.state)) return this;
      else if (this.config.error) this.queueError(this.config.error);
      this.#clock.allow(!this.config.error);
      this.#flush();
    }
  }

  #run(command: Command): boolean {
    const { type } = command;
    switch (type) {
      case 'move':
        return this.#play(command.move, command.source, command.refusal);
      case 'new':
      case 'restore':
      case 'load': {
        if (this.config.error) throw this.config.error;
        if ('game' in command)
          return this.#replace(command.game, 'restore', 'method', type === 'load');
        // Or the first tap of the new game would be a defuse, which nearly always loses.
        if (command.byPlayer && this.config.board!.rules === 'spam')
          this.#setMode(this.config.pageMode);
        if (command.choice !== undefined) this.config.choice = command.choice;
        return this.#replace(this.#freshGame(), 'new', command.byPlayer ? 'player' : 'method');
      }
      case 'take-back': {
        const { previous } = this.history;
        previous?.game.resume();
        if (previous) this.config.choice = previous.choice;
        return !!previous && this.#replace(previous.game, 'restore', 'previous');
      }
      case 'reopen':
        return !!this.#followSettings({ ...this.config, board: undefined });
      case 'refresh':
        return !this.#publish({ cause: 'settings' });
      case 'undo':
        return this.#validGame.undo() && this.#publish({ cause: type });
      case 'pause':
      case 'resume':
        return !this.pendingDeal.done && this.#validGame[type]() && this.#publish({ cause: type });
      case 'toggle-mode':
        return this.#setMode(this.config.mode === 'flag' ? 'reveal' : 'flag');
      case 'disconnect':
        this.#abortPosition();
        return this.pendingDeal.cancel() && this.#publish({ cause: 'deal' });
      case 'assist':
        this.#validGame.markAssisted();
        return this.#publish({ cause: type });
      case 'hint':
      case 'leave':
        return !!this.state && this.#publish({ cause: type });
      case 'report':
        this.queueError(command.error);
        return false;
    }
  }

  #setMode(mode: Mode): boolean {
    if (mode === this.config.mode) return false;
    this.#host.mode = this.#playerMode = mode;
    return !!this.sync();
  }

  #followSettings(before: Pick<Config, 'board' | 'storageKey' | 'mode' | 'error'>): unknown {
    const { config, history } = this;
    if (config.mode !== before.mode && config.mode !== this.#playerMode)
      config.pageMode = config.mode;
    this.#playerMode = undefined;
    if (config.error) {
      this.#abortPosition();
      this.pendingDeal.cancel();
      if (config.error !== before.error && this.#events.greeted) this.queueError(config.error);
      return this.#publish({ cause: 'settings' });
    }
    const boardChanged = config.board !== before.board;
    const keyChanged = config.storageKey !== before.storageKey;
    const { bestMs } = history;
    const stored = (boardChanged || keyChanged) && history.open(boardChanged);
    if (stored) return this.#replace(stored, 'restore', 'storage');
    if (boardChanged) return this.#replace(this.#freshGame(), 'new', 'settings');
    if (config.practice && !this.game.state.assisted) {
      this.#run({ type: 'assist' });
      this.#run({ type: 'hint' });
    }
    if (before.error) return this.#publish({ cause: 'restore' });
    if (config.mode !== before.mode) return this.#publish({ cause: 'mode' });
    // Another key keeps the game, but may bring another best time.
    return this.#publish({ cause: history.bestMs !== bestMs ? 'restore' : 'settings' });
  }

  #freshGame(): Game {
    return new Game({ ...this.config.options, ...this.services });
  }

  #replace(game: Game, cause: 'new' | 'restore', origin: Origin, byLoad = false): boolean {
    this.pendingDeal.cancel();
    if (!byLoad) {
      this.#start.abort();
      this.#start = new AbortController();
    }
    this.#game = game;
    if (this.config.practice) game.markAssisted();
    return this.#publish({ cause, origin });
  }

  #play({ action, row, column }: Move, source: MoveSource, refusal?: Refusal): boolean {
    const move = { action, ...checkCell(this.game.settings, row, column) };
    const { positionSignal, pendingDeal } = this;
    const allowed = this.#events.allows({ state: this.state!, move: { ...move }, source });
    this.sync();
    if (!allowed || positionSignal.aborted || pendingDeal.done) return false;
    const { game } = this;
    const awaited = source !== 'api' && game.awaitedStart;
    const elsewhere =
      awaited && (action !== 'reveal' || awaited.row !== row || awaited.column !== column);
    if (elsewhere || !game.accepts(move)) return !this.#publish({ cause: 'ignored' });
    if (refusal) return !this.#publish({ cause: 'refuse', refusal });
    if (!game.awaitsDeal) return this.#apply(move, source);
    pendingDeal.begin(game, move, (error) => {
      this.#publish({ cause: 'deal' });
      if (!error) this.#apply(move, source);
      else if (error instanceof SweeperError) this.queueError(error);
      // Anything else is a bug, which belongs in the console and in the page's error log.
      else reportError(error);
      this.#flush();
    });
    return this.#publish({ cause: 'deal' });
  }

  #apply(move: Move, source: MoveSource): boolean {
    const game = this.#validGame;
    const { awaitsDeal: dealt, state: before } = game;
    const changed = game.play(move);
    const { status, revealed } = game.state;
    const startedClock = before.status === 'ready' && status !== 'ready';
    const opened = revealed - before.revealed;
    this.#publish({ cause: changed ? 'move' : 'click', move, source, opened, startedClock, dealt });
    return changed;
  }

  #abortPosition(): void {
    this.#finalStats = undefined;
    this.#position.abort();
    this.#position = new AbortController();
  }

  #publish(change: Change): true {
    if (MOVES_POSITION.includes(change.cause)) this.#abortPosition();
    for (const subscriber of this.#subscribers) subscriber(change);
    this.#events.add(change, this.state, () => this.stats);
    return true;
  }

  #flush(): void {
    // Until the first connection no ancestor could hear them.
    if (this.#events.greeted) {
      for (const error of this.#errors.splice(0)) this.#publish({ cause: 'error', error });
    }
    this.#events.flush();
  }
}
