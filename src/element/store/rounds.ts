import { isOver } from '../../engine/status.js';
import { addsToStreak, isAttempt, resultOf } from './round.js';
import type { Result, Round, SavedRound } from './round.js';
import type { Replacement } from './round-source.js';
import type { RecordSource, StoreStorage } from './store-storage.js';

export interface BestTime {
  readonly ms: number | null;
  /** The game on the board has just set it. */
  readonly isNew: boolean;
}

/** The round on the board and those that it replaced. It decides when each of them counts. */
export class Rounds {
  readonly #storage: Pick<StoreStorage, 'records'>;
  readonly #today: () => string;
  #current: Round | null = null;
  #previous: SavedRound | null = null;
  /** Games that were replaced while under way. They are lost once another starts its clock. */
  #left: Result[] = [];
  #best: BestTime = { ms: null, isNew: false };
  #hasMoved = false;

  constructor(storage: Pick<StoreStorage, 'records'>, today: () => string) {
    this.#storage = storage;
    this.#today = today;
  }

  get current(): Round | null {
    return this.#current;
  }

  /** The game that the player's New Game replaced, until the new one's first move. */
  get previous(): SavedRound | null {
    return this.#previous;
  }

  get left(): readonly Result[] {
    return this.#left;
  }

  get best(): BestTime {
    return this.#best;
  }

  /** Since the round came onto the board. */
  get hasMoved(): boolean {
    return this.#hasMoved;
  }

  get #records(): RecordSource {
    return this.#storage.records;
  }

  /** `played` is how the round that gives way was being played. */
  replace({ round, paused, by }: Replacement, played: Omit<SavedRound, 'round'>): void {
    const from = this.#current;
    const wasUnderWay = from?.game.state.status === 'playing';
    // Where another tab has moved on with the game, that tab does the counting.
    const movedOn = by === 'storage' && from?.setup === round.setup;
    if (wasUnderWay && !movedOn) this.#leave(from);
    if (by !== 'player') {
      this.#previous = null;
    } else if (wasUnderWay) {
      from.game.pause();
      this.#previous = { round: from, ...played };
    }
    if (!paused) round.game.resume();
    this.#hasMoved = false;
    this.#current = { ...round, attempt: this.#attemptOf(round) };
    // Another day's puzzle keeps its game, so it has not been given up.
    this.#left = this.#left.filter(
      ({ id, day }) => id !== round.id && (day === null || day === round.setup.day),
    );
    this.#best = { ms: this.#records.bestMsAt(round.setup), isNew: false };
  }

  offer(previous: SavedRound): void {
    this.#previous = previous;
    this.#leave(previous.round);
  }

  /** Drops the replaced rounds uncounted and, if asked, the one on the board too. */
  forget({ current }: { current: boolean }): void {
    this.#previous = null;
    this.#left = [];
    if (current) this.#current = null;
  }

  startPractice(round: Round): void {
    round.game.markAssisted();
    this.#current = { ...round, practice: true };
  }

  /** Takes up what storage has come to hold, and returns whether `state` shows a difference. */
  readRecords(round: Round): boolean {
    const ms = this.#records.bestMsAt(round.setup);
    const attempt = this.#attemptOf(round);
    const isSame = ms === this.#best.ms && attempt === round.attempt;
    if (ms !== this.#best.ms) this.#best = { ms, isNew: false };
    this.#current = { ...round, attempt };
    return !isSame;
  }

  noteStart(round: Round): void {
    for (const result of this.#left) this.#records.addResult(result);
    this.#left = [];
    this.#records.countLeft(round);
    if (!isAttempt(round)) return;
    // Another tab may have made an attempt since this round was dealt.
    const attempt = this.#records.attemptsAt(round.setup) + 1;
    this.#records.noteAttempts(round.setup, attempt);
    const { day } = round.setup;
    this.#current = { ...round, attempt, onItsDay: day !== null && day >= this.#today() };
  }

  /** After a move or an undo. */
  noteChange(round: Round): void {
    this.#previous = null;
    this.#hasMoved = true;
    this.#best = { ms: this.#best.ms, isNew: false };
    const ends = isOver(round.game.state.status);
    this.#current = { ...round, hasEnded: round.hasEnded || ends, movedAt: Date.now() };
    if (!ends) return;
    const onItsDay = addsToStreak(round, this.#today());
    const result = resultOf({ ...round, onItsDay }, new Date());
    if (!result) return;
    const bestMs = this.#records.bestMsAt(round.setup);
    this.#records.addResult(result);
    const ms = this.#records.bestMsAt(round.setup);
    this.#best = { ms, isNew: ms !== bestMs };
  }

  #leave(round: Round): void {
    const result = resultOf(round, new Date());
    if (result) this.#left = [...this.#left.filter(({ id }) => id !== round.id), result];
  }

  /** An attempt is counted when its clock starts, and keeps its number from then on. */
  #attemptOf(round: Round): number {
    if (!isAttempt(round)) return 1;
    const { game, setup, kind, attempt } = round;
    if (game.state.status === 'ready') return this.#records.attemptsAt(setup) + 1;
    if (kind === 'loaded') return Math.max(1, this.#records.attemptsAt(setup));
    // The game may have begun under another key, or none.
    this.#records.noteAttempts(setup, attempt);
    return attempt;
  }
}
