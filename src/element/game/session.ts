import type { ReactiveElement } from 'lit';
import type { SweeperError } from '../../engine/error.js';
import { Game } from '../../engine/game.js';
import { checkCell } from '../../engine/moves.js';
import type { Action, GameServices, Move, Stats } from '../../engine/types.js';
import type { GameInput } from '../../formats/types.js';
import { Keeper } from '../storage/keeper.js';
import type { ChangeCause, MoveSource, SweeperSettings, SweeperState } from '../types.js';
import { Config } from './config.js';
import { Dealer } from './dealer.js';
import { EventQueue } from './event-queue.js';
import { loadCoach, loadExchange } from './lazy.js';
import { PageClock } from './page-clock.js';

/** What the element's other parts hear, before the page does. */
export type Happening =
  | { cause: Exclude<ChangeCause, 'move'> | 'ignored' }
  | { cause: 'move'; move: Move; opened: number }
  | { cause: 'error'; error: SweeperError };

/** The game under way. Every change passes through here, and leaves as events. */
export class Session {
  readonly config = new Config();
  readonly keeper = new Keeper((error) => this.#problems.push(error));
  readonly dealer: Dealer;
  readonly services: GameServices;
  readonly #host: ReactiveElement & SweeperSettings;
  readonly #hear: (happening: Happening) => void;
  readonly #events: EventQueue;
  readonly #clock: PageClock;
  /** Outlives an invalid setting, so that play goes on once it is put back. */
  #game?: Game;
  #finalStats?: Stats;
  /** Counts changes to the game, to notice those that a listener makes. */
  #revision = 0;
  /** Counts the games started, other than by `load`. */
  #starts = 0;
  /** The cause that the first connection will report; null once it has. */
  #introduction: ChangeCause | null = 'new';
  readonly #problems: SweeperError[] = [];

  constructor(host: ReactiveElement & SweeperSettings, hear: (happening: Happening) => void) {
    this.#host = host;
    this.#hear = hear;
    this.#events = new EventQueue(host);
    this.#clock = new PageClock(host, {
      state: () => this.state,
      onLeave: () => this.keeper.noteState(),
    });
    this.dealer = new Dealer(() => host.requestUpdate());
    this.services = { now: this.#clock.now, deal: this.dealer.deal };
  }

  /** Throws while a setting is invalid. */
  get game(): Game {
    if (this.config.error) throw this.config.error;
    return this.#game!;
  }

  get state(): SweeperState | null {
    if (this.config.error || !this.#game) return null;
    const { attempt, bestMs } = this.keeper;
    const dealing = this.dealer.pending !== null;
    return { ...this.#game.state, mode: this.config.mode, attempt, bestMs, dealing };
  }

  /** Of a finished game. */
  get stats(): Stats {
    return (this.#finalStats ??= this.game.stats());
  }

  /** Takes in the properties that were set since the last call, also those set by listeners. */
  sync(): this {
    do this.#configure();
    while (this.#introduce());
    return this;
  }

  newGame(): void {
    if (this.config.error) throw this.config.error;
    this.replace(this.#freshGame(), 'new');
  }

  /** Gives way to a game that is started while its code loads, unless by an earlier `load`. */
  async load(input: GameInput): Promise<void> {
    const starts = this.#starts;
    const { loadGame } = await loadExchange();
    if (this.sync().config.error) throw this.config.error;
    const game = loadGame(input, this.config.board!.rules, this.services);
    if (starts !== this.#starts) return;
    // Counted out beforehand, since listeners may start games of their own.
    this.#starts--;
    this.replace(game);
  }

  replace(game: Game, cause: 'new' | 'restore' = 'restore'): void {
    if (this.config.error) throw this.config.error;
    this.#adopt(game, cause);
    this.keeper.store();
    this.changed(cause);
  }

  play(action: Action, row: number, column: number, source: MoveSource): boolean {
    const move = { action, ...checkCell(this.game.settings, row, column) };
    const revision = this.#revision;
    const allowed = this.#events.allows({ state: this.state!, move: { ...move }, source });
    this.sync();
    if (!allowed || revision !== this.#revision || this.dealer.pending) return false;
    const { game } = this;
    if (!game.accepts(move)) {
      this.#hear({ cause: 'ignored' });
      return false;
    }
    if (!game.awaitsDeal) return this.#apply(move, source);
    this.dealer.begin(game, move, (error) => {
      this.#announce({ cause: 'deal' });
      if (error) this.report(error);
      else this.#apply(move, source);
    });
    this.changed('deal');
    return true;
  }

  undo(): boolean {
    if (!this.game.undo()) return false;
    this.#finalStats = undefined;
    this.keeper.noteUndo();
    this.changed('undo');
    return true;
  }

  setPaused(paused: boolean): boolean {
    const cause = paused ? 'pause' : 'resume';
    if (this.dealer.pending || !this.game[cause]()) return false;
    this.keeper.noteState();
    this.changed(cause);
    return true;
  }

  markAssisted(): void {
    this.game.markAssisted();
    this.keeper.noteState();
  }

  cancelDeal(): void {
    if (this.dealer.cancel()) this.changed('deal');
  }

  /** Tells the player and the page of a failure that leaves the game as it was. */
  report(error: SweeperError): void {
    this.#problems.push(error);
    this.#flush();
  }

  changed(cause: Exclude<ChangeCause, 'move'>): void {
    this.#announce({ cause });
    this.#flush();
  }

  #configure(): void {
    const { config } = this;
    for (let before = { ...config }; config.read(this.#host); before = { ...config }) {
      if (config.error) {
        this.#revision++;
        this.dealer.cancel();
        if (config.error !== before.error && !this.#introduction) this.#problems.push(config.error);
      } else {
        const cause = this.#followSettings(before);
        if (cause) this.#announce({ cause });
      }
      this.#clock.refresh();
      this.#flush();
    }
  }

  /** Brings the game in line with valid settings, and returns the change to report. */
  #followSettings(
    before: Pick<Config, 'board' | 'storageKey' | 'mode' | 'error'>,
  ): 'new' | 'restore' | 'mode' | null {
    const { config, keeper } = this;
    const boardChanged = config.board !== before.board;
    const keyChanged = config.storageKey !== before.storageKey;
    const stored =
      (boardChanged || keyChanged) &&
      keeper.open(config.storageKey, config.board!, boardChanged, this.services);
    if (stored) {
      this.#adopt(stored, null);
      return 'restore';
    }
    if (boardChanged) {
      this.#adopt(this.#freshGame(), 'new');
      return 'new';
    }
    if (keyChanged && this.game.lastMove) keeper.store();
    if (before.error) return 'restore';
    if (config.mode !== before.mode) return 'mode';
    // Another key keeps the game, but may bring another best time.
    return keyChanged && keeper.bestMs !== null ? 'restore' : null;
  }

  #introduce(): boolean {
    const cause = this.#introduction;
    if (!cause || !this.#host.isConnected) return false;
    this.#introduction = null;
    const { state } = this;
    if (state) this.#events.add('sweeper-change', { state, cause });
    else this.#problems.push(this.config.error!);
    this.#flush();
    return true;
  }

  #freshGame(): Game {
    return new Game({ ...this.config.boardOptions, ...this.services });
  }

  /** `origin` is null for a stored game, which the keeper already knows. */
  #adopt(game: Game, origin: 'new' | 'restore' | null): void {
    this.dealer.cancel();
    this.#starts++;
    this.#game = game;
    this.#finalStats = undefined;
    if (origin) this.keeper.follow(game, origin === 'restore');
    // Fetched now so that the first click is instant; a failure is reported by that click.
    if (game.awaitsDeal) loadCoach().catch(() => {});
  }

  #apply(move: Move, source: MoveSource): boolean {
    const { game, keeper } = this;
    const { awaitsDeal, state: before } = game;
    const changed = game.play(move);
    const { status, revealed } = game.state;
    const started = before.status === 'ready' && status !== 'ready';
    keeper.noteMove(started, awaitsDeal);
    if (changed) {
      const state = this.state!;
      const events = this.#events;
      if (started) events.add('sweeper-start', { state });
      events.add('sweeper-move', { state, move: { ...move }, source });
      if (status === 'won') events.add('sweeper-win', { state, stats: { ...this.stats } });
      if (status === 'lost') {
        const reason = move.action === 'flag' ? 'wrong-flag' : 'mine';
        events.add('sweeper-lose', { state, stats: { ...this.stats }, reason, move: { ...move } });
      }
      this.#announce({ cause: 'move', move, opened: revealed - before.revealed });
    }
    this.#flush();
    return changed;
  }

  #announce(happening: Happening & { cause: ChangeCause }): void {
    const { cause } = happening;
    if (cause !== 'mode' && cause !== 'hint') this.#revision++;
    this.#hear(happening);
    const replaced = cause === 'new' || cause === 'restore';
    if (this.#introduction && replaced) this.#introduction = cause;
    else this.#events.add('sweeper-change', { state: this.state!, cause });
  }

  #flush(): void {
    // Until the first connection no ancestor could hear them.
    for (const error of this.#introduction ? [] : this.#problems.splice(0)) {
      const { code, message } = error;
      this.#hear({ cause: 'error', error });
      this.#events.add('sweeper-error', { state: this.state, code, message });
    }
    this.#events.flush();
  }
}
