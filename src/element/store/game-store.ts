import { Clock } from '../../engine/clock.js';
import { SweeperError } from '../../engine/error.js';
import { checkCell, isSameCell } from '../../engine/moves.js';
import type { GameReader } from '../../engine/reader.js';
import { today } from '../../engine/settings.js';
import { isOver } from '../../engine/status.js';
import type { GameServices, Move, Stats } from '../../engine/types.js';
import { present } from '../../engine/values.js';
import type { PhraseTable } from '../text/translator.js';
import { isAimed, needsNewestGame } from './commands.js';
import type { Actor, Change, Command, CommandType, Handlers } from './commands.js';
import { Modes } from './modes.js';
import { hasMenu, SettingsReader, type GivenSettings, type PageSettings } from './page-settings.js';
import { PendingDeal, type MakeLayout } from './pending-deal.js';
import { Publisher } from './publisher.js';
import { RenewingSignal } from './renewing-signal.js';
import { RoundSource, type Replacement } from './round-source.js';
import type { Result, Round, SavedRound } from './round.js';
import { Rounds, type BestTime } from './rounds.js';
import type { Choices } from './setup.js';
import type { StoreStorage } from './store-storage.js';
import type { Mode, MoveSource, SweeperState } from './types.js';

/** All that the store knows of the element. */
export interface StoreHost extends EventTarget, GivenSettings {
  readonly isConnected: boolean;
  requestUpdate(): void;
}

/** The game under way. A command changes it, then subscribers hear, and then the page. */
export class GameStore {
  readonly services: GameServices;
  readonly #host: StoreHost;
  readonly #storage: StoreStorage;
  readonly #settings = new SettingsReader();
  readonly #source: RoundSource;
  readonly #rounds: Rounds;
  readonly #modes: Modes;
  readonly #deal: PendingDeal;
  readonly #publisher: Publisher;
  readonly #clock = new Clock();
  readonly #start = new RenewingSignal();
  readonly #waiting: Command[] = [];
  #pausedBy: Actor | null = null;
  #visible = false;

  readonly #handlers: Handlers = {
    move: (command) => this.#play(command),
    new: (command) => this.#begin(this.#source.next(this.page, this.round, command)),
    retry: ({ game }) => this.#begin(this.#source.again(game, this.round)),
    'take-back': () => this.#replace(this.previous && { ...this.previous, by: 'take-back' }),
    offer: ({ previous }) => {
      this.#rounds.offer(previous);
      return this.#publish({ type: 'settings' });
    },
    restore: ({ game, type }) => this.#replace(this.#source.loaded(game, this.round.setup, type)),
    load: ({ game, type }) => this.#replace(this.#source.loaded(game, this.round.setup, type)),
    'open-day': ({ day }) => this.#replace(this.#source.forDay(this.page, this.round, day)),
    refresh: () =>
      this.state !== null && this.#publish({ type: this.#amend() ? 'amend' : 'settings' }),
    undo: () => this.#undo(),
    pause: ({ by }) => this.#setPause(by),
    resume: () => this.#setPause(null),
    'toggle-mode': () => this.#switchMode(this.mode === 'flag' ? 'reveal' : 'flag'),
    choose: ({ choices }) => {
      this.#source.choose(choices);
      return this.#publish({ type: 'settings' });
    },
    action: (command) => this.#publish(command),
    assist: () => {
      this.round.game.markAssisted();
      return this.#publish({ type: 'assist' });
    },
    hint: () => this.#publish({ type: 'hint' }),
    visibility: ({ visible }) => {
      this.#visible = visible;
      this.#runClock();
      return !visible && this.state !== null && this.#publish({ type: 'leave' });
    },
    disconnect: () => {
      this.#publisher.work.abort();
      return this.#deal.cancel() && this.#publish({ type: 'deal' });
    },
    report: ({ error }) => this.#publish({ type: 'error', error }),
  };

  constructor(host: StoreHost, storage: StoreStorage, makeLayout: MakeLayout) {
    this.#host = host;
    this.#storage = storage;
    this.#rounds = new Rounds(storage, () => this.today);
    this.#modes = new Modes(host);
    this.#publisher = new Publisher(host, this);
    this.#deal = new PendingDeal(makeLayout, () => {
      host.requestUpdate();
    });
    this.services = { now: () => this.#clock.read(), deal: this.#deal.deal };
    this.#source = new RoundSource(storage, this.services);
  }

  /** The invalid setting. While there is one, `state` is null, and `page` and `round` throw it. */
  get error(): SweeperError | null {
    return this.#settings.error;
  }

  get strings(): PhraseTable | null {
    return this.#settings.strings;
  }

  get page(): PageSettings {
    if (this.error) throw this.error;
    return present(this.#settings.valid);
  }

  get round(): Round {
    if (this.error) throw this.error;
    return present(this.#rounds.current);
  }

  get game(): GameReader {
    return this.round.game;
  }

  get state(): SweeperState | null {
    const round = this.#rounds.current;
    if (this.error || !round) return null;
    return {
      ...round.game.state,
      mode: this.mode,
      attempt: round.attempt,
      bestMs: this.best.ms,
      dealing: this.#deal.done !== null,
    };
  }

  /** The game can take a move now. */
  get inPlay(): boolean {
    const { state } = this;
    return state !== null && !isOver(state.status) && !state.paused && !state.dealing;
  }

  /** Of a finished game. */
  get stats(): Stats {
    return this.#publisher.stats;
  }

  get choices(): Choices {
    return this.#source.choices;
  }

  /** In the page's `time-zone`. */
  get today(): string {
    return today(this.page.boardOptions.timeZone);
  }

  /** The day that the player or the page has asked for. Null for whichever is today. */
  get fixedDay(): string | null {
    return this.#source.fixedDay(this.page);
  }

  get longPressMs(): number {
    return this.choices.longPressMs ?? this.page.longPressMs;
  }

  get mode(): Mode {
    return this.#modes.current;
  }

  get modeToStore(): Mode | null {
    return this.#modes.toStore;
  }

  get pausedBy(): Actor | null {
    return this.#pausedBy;
  }

  /** Not a pause by the menu, which a reload or another game closes. */
  get hasLastingPause(): boolean {
    return this.#pausedBy !== null && this.#pausedBy !== 'menu';
  }

  get previous(): SavedRound | null {
    return this.#rounds.previous;
  }

  get left(): readonly Result[] {
    return this.#rounds.left;
  }

  /** Since the round came onto the board. */
  get hasMoved(): boolean {
    return this.#rounds.hasMoved;
  }

  get best(): BestTime {
    return this.#rounds.best;
  }

  get deal(): Pick<PendingDeal, 'done' | 'progress'> {
    return this.#deal;
  }

  /** Aborts when what the board shows changes. */
  get positionSignal(): AbortSignal {
    return this.#publisher.position.signal;
  }

  /** Aborts then too, and also when the element is removed. */
  get workSignal(): AbortSignal {
    return this.#publisher.work.signal;
  }

  /** Aborts when another game starts, other than by `load`. */
  get startSignal(): AbortSignal {
    return this.#start.signal;
  }

  /** It is still the game on the board, for work that had to wait. */
  holds(game: GameReader): boolean {
    return !this.error && this.#rounds.current?.game === game;
  }

  subscribe(subscriber: (change: Change) => void): void {
    this.#publisher.subscribe(subscriber);
  }

  /** Returns whether anything changed. */
  dispatch(command: Command): boolean {
    const wasBehind = needsNewestGame(command) && this.#catchUp();
    const changed = !(wasBehind && isAimed(command)) && this.#run(command);
    this.#flush();
    return changed;
  }

  /** For subscribers: the command runs once all of them have heard of the change under way. */
  dispatchLater(command: Command): void {
    this.#waiting.push(command);
    // There may be no change under way.
    queueMicrotask(() => {
      this.#flush();
    });
  }

  /** Takes in the properties that were set since the last call, also those set by listeners. */
  sync(): this {
    for (;;) {
      const { valid, error } = this.#settings;
      if (this.#settings.read(this.#host)) this.#followSettings(valid, error);
      else if (this.#host.isConnected && !this.#publisher.events.hasConnected) this.#connect();
      else return this;
      this.#runClock();
      this.#flush();
    }
  }

  #run<Type extends CommandType>(command: Command<Type>): boolean {
    return this.#handlers[command.type](command);
  }

  #publish(change: Change): true {
    this.#publisher.publish(change);
    return true;
  }

  #flush(): void {
    const { events } = this.#publisher;
    // Until the first connection no ancestor could hear of an error.
    while (events.hasConnected && this.#waiting.length > 0) {
      this.#run(present(this.#waiting.shift()));
    }
    events.flush();
  }

  #connect(): void {
    this.#publisher.events.connect(this.state);
    if (this.error) this.#publish({ type: 'error', error: this.error });
  }

  #runClock(): void {
    if (this.#visible && !this.error) this.#clock.start();
    else this.#clock.stop();
  }

  #followSettings(before: PageSettings | null, errorBefore: SweeperError | null): void {
    if (this.error) {
      this.#followError(this.error, errorBefore);
      return;
    }
    const modeChanged = this.#modes.follow(this.page.mode);
    if (this.#replace(this.#replacementSince(before))) return;
    if (this.page.storageKey !== before?.storageKey) this.#publish({ type: 'key' });
    if (this.#amend() || errorBefore) this.#publish({ type: 'amend' });
    else this.#publish({ type: modeChanged ? 'mode' : 'settings' });
  }

  #followError(error: SweeperError, errorBefore: SweeperError | null): void {
    this.#publisher.endPosition();
    this.#deal.cancel();
    this.#publish({ type: 'settings' });
    if (error !== errorBefore && this.#publisher.events.hasConnected) {
      this.#publish({ type: 'error', error });
    }
  }

  #replacementSince(before: PageSettings | null): Replacement | null {
    const { page } = this;
    const keyChanged = page.storageKey !== before?.storageKey;
    if (keyChanged) this.#storage.useKey(page.storageKey);
    let next: Replacement | null = null;
    const shown = keyChanged ? null : this.#rounds.current;
    if (page.board !== before?.board) next = this.#source.forNewBoard(page, shown);
    else if (keyChanged) next = this.#source.forNewKey(page, this.round);
    else if (hasMenu(page) && !hasMenu(before)) next = this.#source.forNewMenu(page, this.round);
    // What was left under one key must not count under another.
    if (keyChanged && before?.storageKey) this.#rounds.forget({ current: next !== null });
    return next;
  }

  /** Lets the settings and the records act on the round. Returns whether `state` changed. */
  #amend(): boolean {
    const wasAssisted = this.game.state.assisted;
    if (this.page.practice && !this.round.practice) {
      this.#rounds.startPractice(this.round);
      this.#publish({ type: 'assist' });
    }
    return this.#rounds.readRecords(this.round) || wasAssisted !== this.game.state.assisted;
  }

  #catchUp(): boolean {
    const newer = this.state && this.#source.newerThan(this.round);
    // The mode belongs to the tab, where the player can see it.
    return this.#replace(newer && { ...newer, mode: null });
  }

  #begin(next: Replacement): boolean {
    const { mode } = this;
    // Or the first tap of the new game would be a flag, or a defuse that nearly always loses.
    if (next.by === 'player') this.#switchMode(this.#modes.pages);
    return this.#replace(next, mode);
  }

  /** `modeBefore` is the one that the replaced game was played in. */
  #replace(next: Replacement | null, modeBefore: Mode = this.mode): boolean {
    if (!next) return false;
    const { round, paused, mode, by } = next;
    const from = this.#rounds.current;
    const changesDay = from !== null && from.setup.day !== round.setup.day;
    this.#deal.cancel();
    if (changesDay && from.kind === 'daily') this.#publish({ type: 'leave' });
    if (by !== 'load') this.#start.abort();
    this.#rounds.replace(next, { paused: this.hasLastingPause, mode: modeBefore });
    if (this.page.practice) this.#rounds.startPractice(this.round);
    this.#source.choose({ board: round.setup.choice });
    this.#pausedBy = paused ? 'player' : null;
    if (mode) this.#modes.switchTo(mode);
    else if (changesDay) this.#modes.switchTo(this.#modes.pages);
    return this.#publish({ type: 'replace', from, by });
  }

  #play({ move: { action, row, column }, source, refusal }: Command<'move'>): boolean {
    const move = { action, ...checkCell(this.game.settings, row, column) };
    if (!this.#pageAllows(move, source)) return false;
    const { game } = this;
    const awaited = source === 'api' ? null : game.awaitedStart;
    const missesStart = awaited !== null && !(action === 'reveal' && isSameCell(awaited, move));
    if (missesStart || !game.accepts(move)) this.#publish({ type: 'ignored' });
    else if (refusal) this.#publish({ type: 'refuse', refusal });
    else return game.awaitsDeal ? this.#dealFor(move, source) : this.#apply(move, source);
    return false;
  }

  /** A listener may cancel the move, or change the game that it was meant for. */
  #pageAllows(move: Move, source: MoveSource): boolean {
    const { positionSignal } = this;
    const detail = { state: present(this.state), move: { ...move }, source };
    const allowed = this.#publisher.events.allows(detail);
    this.sync();
    return allowed && !positionSignal.aborted && !this.#deal.done;
  }

  #dealFor(move: Move, source: MoveSource): boolean {
    this.#deal.begin(this.game, move, (error) => {
      this.#publish({ type: 'deal' });
      if (!error) this.#apply(move, source);
      else if (error instanceof SweeperError) this.#publish({ type: 'error', error });
      // Anything else is a bug, which belongs in the console and in the page's error log.
      else reportError(error);
      this.#flush();
    });
    return this.#publish({ type: 'deal' });
  }

  #apply(move: Move, source: MoveSource): boolean {
    const { game } = this.round;
    const { awaitsDeal: dealt, state: before } = game;
    const changed = game.play(move);
    const { status, revealed } = game.state;
    const startedClock = before.status === 'ready' && status !== 'ready';
    if (startedClock) this.#rounds.noteStart(this.round);
    if (changed) this.#rounds.noteChange(this.round);
    const opened = revealed - before.revealed;
    this.#publish({ type: changed ? 'move' : 'click', move, source, opened, startedClock, dealt });
    return changed;
  }

  #undo(): boolean {
    if (!this.round.game.undo()) return false;
    this.#rounds.noteChange(this.round);
    return this.#publish({ type: 'undo' });
  }

  #setPause(by: Actor | null): boolean {
    if (this.#deal.done) return false;
    const { game } = this.round;
    if (!(by ? game.pause() : game.resume())) return false;
    this.#pausedBy = by;
    return this.#publish({ type: by ? 'pause' : 'resume' });
  }

  #switchMode(mode: Mode): boolean {
    return this.#modes.switchTo(mode) && this.#publish({ type: 'mode' });
  }
}
