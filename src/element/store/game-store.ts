import { Clock } from '../../engine/clock.js';
import { SweeperError } from '../../engine/error.js';
import { checkCell, isSameCell } from '../../engine/moves.js';
import type { GameReader } from '../../engine/reader.js';
import { isOver } from '../../engine/status.js';
import type { Cell, GameServices, Move, Stats } from '../../engine/types.js';
import { isAbsent, present } from '../../engine/values.js';
import { checkStrings } from '../text/locales.js';
import {
  ALWAYS_RUN,
  movesPosition,
  type Change,
  type Command,
  type CommandType,
  type Handlers,
  type Middleware,
  type Subscriber,
} from './commands.js';
import { EventQueue } from './event-queue.js';
import { roundForSettings, roundOn, type Replacement, type RoundSources } from './next-round.js';
import {
  changedSettings,
  hasMenu,
  resolvePage,
  type GivenSettings,
  type PageSettings,
  type ScheduleFor,
} from './page-settings.js';
import { RenewingSignal } from './renewing-signal.js';
import { isAttempt, resultOf, type Round } from './round.js';
import { afterReplacing, withAttempt, withLeft } from './rounds.js';
import type { SavedData } from './saved-data.js';
import { blankSession, stateOf, type Actor, type Session } from './session.js';
import type { Choices, PageOptions, Setup } from './setup.js';
import { asSweeperError } from './sweeper-error.js';
import type { Mode, MoveSource } from './types.js';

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

/** The game under way. A command changes it, then subscribers hear, and then the page. */
export class GameStore {
  readonly services: GameServices;
  readonly #host: StoreHost;
  readonly #parts: StoreParts & RoundSources;
  readonly #events: EventQueue;
  readonly #clock = new Clock();
  readonly #position = new RenewingSignal();
  readonly #work = new RenewingSignal();
  readonly #deal = new RenewingSignal();
  readonly #start = new RenewingSignal();
  readonly #subscribers: Subscriber[] = [];
  readonly #waiting: Command[] = [];
  #middleware: Middleware = (command, run) => run(command);
  #session = blankSession();
  #given?: GivenSettings;
  #stats: Stats | null = null;
  #visible = false;
  /** The no-guess board just made, for the engine to take. */
  #layout: string[] = [];

  readonly #handlers: Handlers = {
    move: (command) => this.#play(command),
    new: ({ by, choice = this.#session.choices.board }) =>
      this.#replace(roundOn(this.#session, this.#setupFor(choice), by, this.#parts)),
    open: ({ choice }) => this.#open(choice),
    replace: ({ next }) => this.#replace(next),
    'take-back': () => {
      const { previous } = this.#session;
      return previous !== null && this.#replace({ ...previous, by: 'take-back' });
    },
    offer: ({ previous }) => {
      this.#set({ previous, left: withLeft(this.#session.left, previous.round) });
      return this.#publish({ type: 'settings' });
    },
    refresh: () => this.#publish({ type: this.#readRecords() ? 'amend' : 'settings' }),
    records: () => this.#publish({ type: this.#readRecords() ? 'amend' : 'records' }),
    undo: () => this.#undo(),
    pause: ({ by }) => this.#setPause(by),
    resume: ({ by }) => (!by || by === this.#session.pausedBy) && this.#setPause(null),
    'toggle-mode': () => this.#switchMode(this.#session.mode === 'flag' ? 'reveal' : 'flag'),
    choose: ({ choices }) => this.#choose(choices),
    action: (command) => this.#publish(command),
    assist: () => {
      this.#session.round.game.markAssisted();
      return this.#publish({ type: 'assist' });
    },
    hint: () => this.#publish({ type: 'hint' }),
    visibility: ({ visible }) => {
      this.#visible = visible;
      this.#runClock();
      return !visible && this.#publish({ type: 'leave' });
    },
    disconnect: () => {
      this.#work.abort();
      return this.#cancelDeal() && this.#publish({ type: 'deal' });
    },
    report: ({ error }) => this.#publish({ type: 'error', error }),
  };

  constructor(host: StoreHost, parts: StoreParts) {
    this.#host = host;
    this.#events = new EventQueue(host);
    this.services = { now: () => this.#clock.read(), deal: () => this.#layout };
    this.#parts = { ...parts, services: this.services };
  }

  get session(): Session {
    return this.#session;
  }

  /** Aborts when what the board shows changes. */
  get positionSignal(): AbortSignal {
    return this.#position.signal;
  }

  /** Aborts then too, and also when the element is removed. */
  get workSignal(): AbortSignal {
    return this.#work.signal;
  }

  /** Aborts when another game starts, other than by `load`. */
  get startSignal(): AbortSignal {
    return this.#start.signal;
  }

  /** Of a finished game. They are worked out once for each position. */
  readonly stats = (): Stats => {
    this.#stats ??= this.#session.game.stats();
    return this.#stats;
  };

  /** It is still the game on the board, for work that had to wait. */
  holds(game: GameReader): boolean {
    return !this.#session.error && this.#session.game === game;
  }

  subscribe(subscriber: Subscriber): void {
    this.#subscribers.push(subscriber);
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
    for (;;) {
      const given = changedSettings(this.#host, this.#given);
      if (given) this.#takeIn(given);
      else if (this.#host.isConnected && !this.#events.hasConnected) this.#connect();
      else return this.#session;
      this.#runClock();
      this.#flush();
    }
  }

  readonly #run = <Type extends CommandType>(command: Command<Type>): boolean =>
    (!this.#session.error || ALWAYS_RUN.includes(command.type)) &&
    this.#handlers[command.type](command);

  readonly #flush = (): void => {
    // Until the first connection no ancestor could hear of an error.
    while (this.#events.hasConnected && this.#waiting.length > 0) {
      this.#run(present(this.#waiting.shift()));
    }
    this.#events.flush();
  };

  #set(fields: Partial<Session>): void {
    this.#session = { ...this.#session, ...fields };
  }

  #setRound(fields: Partial<Round>): void {
    this.#set({ round: { ...this.#session.round, ...fields } });
  }

  /** Work that the change outdates stops, then subscribers hear, and then its events queue. */
  #publish(change: Change): true {
    if (movesPosition(change)) this.#endPosition();
    for (const subscriber of this.#subscribers) subscriber(change, this.#session);
    this.#events.add(change, stateOf(this.#session), this.stats);
    return true;
  }

  #endPosition(): void {
    this.#stats = null;
    this.#position.abort();
    this.#work.abort();
  }

  #connect(): void {
    const { error } = this.#session;
    this.#events.connect(stateOf(this.#session));
    if (error) this.#publish({ type: 'error', error });
  }

  #runClock(): void {
    if (this.#visible && !this.#session.error) this.#clock.start();
    else this.#clock.stop();
  }

  #takeIn(given: GivenSettings): void {
    this.#given = given;
    const { scheduleFor } = this.#parts;
    const { page: last } = this.#session;
    let page: PageSettings;
    try {
      this.#set({ strings: isAbsent(given.strings) ? null : checkStrings(given.strings) });
      page = resolvePage(given, { scheduleFor, last, baseURI: this.#host.baseURI });
    } catch (error) {
      this.#followError(asSweeperError(error));
      return;
    }
    this.#followPage(page);
  }

  #followError(error: SweeperError): void {
    const isNews = error.message !== this.#session.error?.message;
    this.#endPosition();
    this.#cancelDeal();
    this.#set({ error });
    this.#publish({ type: 'settings' });
    if (isNews && this.#events.hasConnected) this.#publish({ type: 'error', error });
  }

  #followPage(page: PageSettings): void {
    const { error, mode, firstMode, page: last } = this.#session;
    const before = firstMode ? last : null;
    const isNewKey = page.storageKey !== before?.storageKey;
    if (before && (isNewKey || page.board !== before.board)) this.#publish({ type: 'leave' });
    this.#set({ error: null, page, firstMode: firstMode ?? page.mode });
    if (page.mode !== mode) this.#set({ mode: page.mode, pageMode: page.mode });
    if (this.#reopen(before)) return;
    if (isNewKey) this.#publish({ type: 'key' });
    const startsPractice = this.#followPractice();
    if (startsPractice) this.#publish({ type: 'assist' });
    if ((isNewKey && this.#readRecords()) || startsPractice || error) {
      this.#publish({ type: 'amend' });
    } else {
      this.#publish({ type: page.mode === mode ? 'settings' : 'mode' });
    }
  }

  /** Looks for the page's game again where its settings call for that. True if it is another. */
  #reopen(before: PageSettings | null): boolean {
    const { page, choices } = this.#session;
    const { saved } = this.#parts;
    const isNewKey = page.storageKey !== before?.storageKey;
    const isNewBoard = page.board !== before?.board;
    if (!isNewKey && !isNewBoard && (hasMenu(before) || !hasMenu(page))) return false;
    if (isNewKey) saved.useKey(page.storageKey);
    // What the player chose lapses when the page changes its board.
    this.#set({
      choices: saved.choices(page) ?? (isNewBoard ? { ...choices, board: null } : choices),
    });
    const next = roundForSettings(this.#session, before, this.#parts);
    // What was left under one key must not count under another.
    if (isNewKey && before?.storageKey) {
      this.#set({ previous: null, left: [] });
      // A round that has ended has no further result.
      if (next) this.#setRound({ hasEnded: true });
    }
    return next !== null && this.#replace(next, { isFirst: !before });
  }

  /** Returns whether the round has become practice. */
  #followPractice(): boolean {
    const { page, round } = this.#session;
    if (!page.practice || round.practice) return false;
    round.game.markAssisted();
    this.#setRound({ practice: true });
    return true;
  }

  /** Returns whether `state` shows a difference. */
  #readRecords(): boolean {
    const before = this.#session;
    const { saved } = this.#parts;
    const round = withAttempt(before.round, saved);
    const bestMs = saved.bestMsAt(round.setup);
    const isSameBest = bestMs === before.bestMs;
    this.#set({ round, bestMs, isNewBest: before.isNewBest && isSameBest });
    return !isSameBest || round.attempt !== before.round.attempt;
  }

  #setupFor(choice: PageOptions | null): Setup {
    const { page } = this.#session;
    return page.schedule.next(page, choice);
  }

  #choose(choices: Partial<Choices>): boolean {
    this.#set({ choices: { ...this.#session.choices, ...choices } });
    return this.#publish({ type: 'settings' });
  }

  #open(choice: PageOptions): boolean {
    const setup = this.#setupFor(choice);
    const { round } = this.#session;
    if (setup.slot === round.setup.slot && round.kind !== 'loaded') {
      return this.#choose({ board: choice });
    }
    return this.#replace(roundOn(this.#session, setup, 'settings', this.#parts));
  }

  #replace(next: Replacement, { isFirst } = { isFirst: false }): boolean {
    const { round, by } = next;
    const from = this.#session.round;
    const isOtherSlot = from.setup.slot !== round.setup.slot;
    this.#cancelDeal();
    if (isOtherSlot) this.#publish({ type: 'leave' });
    if (by !== 'load') this.#start.abort();
    const fields = afterReplacing(this.#session, next, this.#parts.saved);
    // Or the first tap of the new game would be a flag, or a defuse that nearly always loses.
    if (by === 'player') this.#switchMode(this.#session.pageMode);
    // Its clock would run on while another game is played.
    from.game.pause();
    if (!next.paused) round.game.resume();
    this.#set(fields);
    this.#followPractice();
    this.#setMode(next.mode ?? (isOtherSlot ? this.#session.pageMode : this.#session.mode));
    return this.#publish({ type: 'replace', from: isFirst ? null : from, by });
  }

  #play({ move: { action, row, column }, source, refusal }: Command<'move'>): boolean {
    const { game } = this.#session;
    const move = { action, ...checkCell(game.settings, row, column) };
    if (!this.#pageAllows(move, source)) return false;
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
    const detail = { state: present(stateOf(this.#session)), move: { ...move }, source };
    const allowed = this.#events.allows(detail);
    return !this.sync().dealing && allowed && !positionSignal.aborted;
  }

  /** Holds a first reveal back while its no-guess board is made. */
  #dealFor(move: Move, source: MoveSource): boolean {
    const { signal } = this.#deal;
    const end = (outcome: unknown): void => {
      if (signal.aborted) return;
      this.#cancelDeal();
      this.#publish({ type: 'deal' });
      if (Array.isArray(outcome)) {
        this.#layout = outcome as string[];
        this.#apply(move, source);
      } else if (outcome instanceof SweeperError) {
        this.#publish({ type: 'error', error: outcome });
      } else {
        // Anything else is a bug, which belongs in the console and in the page's error log.
        reportError(outcome);
      }
      this.#flush();
    };
    this.#set({ dealing: true });
    this.#publish({ type: 'deal' });
    this.#parts.makeLayout(this.#session.game, move, signal).then(end, end);
    return true;
  }

  /** Returns whether a deal was under way. */
  #cancelDeal(): boolean {
    const { dealing } = this.#session;
    this.#set({ dealing: false });
    this.#deal.abort();
    return dealing;
  }

  #apply(move: Move, source: MoveSource): boolean {
    const { game } = this.#session.round;
    const { awaitsDeal: dealt, state: before } = game;
    const changed = game.play(move);
    const { status, revealed } = game.state;
    const startedClock = before.status === 'ready' && status !== 'ready';
    if (startedClock) this.#noteStart();
    if (changed) this.#noteChange();
    const opened = revealed - before.revealed;
    this.#publish({ type: changed ? 'move' : 'click', move, source, opened, startedClock, dealt });
    return changed;
  }

  #undo(): boolean {
    if (!this.#session.round.game.undo()) return false;
    this.#noteChange();
    return this.#publish({ type: 'undo' });
  }

  #noteStart(): void {
    const { page, round, left } = this.#session;
    // Another tab may have made an attempt since this round was dealt.
    const attempt = isAttempt(round) ? this.#parts.saved.attemptsAt(round.setup) + 1 : 1;
    this.#setRound({ attempt, onTime: page.schedule.isOnTime(page, round.setup) });
    this.#set({ left: [] });
    for (const result of left) this.#publish({ type: 'result', result });
  }

  /** After a move or an undo. */
  #noteChange(): void {
    const { round } = this.#session;
    const { saved } = this.#parts;
    const ends = isOver(round.game.state.status);
    this.#set({ previous: null, hasMoved: true, isNewBest: false });
    this.#setRound({ hasEnded: round.hasEnded || ends, movedAt: Date.now() });
    const result = ends && resultOf(round, new Date());
    if (!result) return;
    const before = saved.bestMsAt(round.setup);
    this.#publish({ type: 'result', result });
    const bestMs = saved.bestMsAt(round.setup);
    this.#set({ bestMs, isNewBest: bestMs !== before });
  }

  #setPause(by: Actor | null): boolean {
    const { round, dealing } = this.#session;
    if (dealing || !(by ? round.game.pause() : round.game.resume())) return false;
    this.#set({ pausedBy: by });
    return this.#publish({ type: by ? 'pause' : 'resume' });
  }

  /** The page and the player both set the mode, through the one property. */
  #setMode(mode: Mode): boolean {
    if (mode === this.#session.mode) return false;
    this.#set({ mode });
    this.#host.mode = mode;
    return true;
  }

  #switchMode(mode: Mode): boolean {
    return this.#setMode(mode) && this.#publish({ type: 'mode' });
  }
}
