import { randomSeed } from '../../engine/random.js';
import type { Round, SavedRound } from '../store/round.js';
import type { Entries, NamedText } from './entries.js';
import { headOf, parseHead, partsOf, type Head, type Log, type LoggedMove } from './game-log.js';
import { gameName, partName } from './names.js';

const PAGE_LENGTH = 100;

/** Leaves out the clock and the mode, which a tab that only visits also writes. */
const revisionOf = (head: Head | null): string =>
  head ? [head.id, head.pages, head.steps.length, head.paused, head.assisted].join() : '';

/** The game in one slot, and what this page knows of it. All writing of games is done here. */
export class StoredGame {
  /** Of its head. */
  readonly name: string;
  /** The slot's game, for as long as storage does not have it. */
  unsaved: SavedRound | null = null;
  readonly #entries: Entries;
  /** Of the head as this page last read or wrote it. */
  #revision = '';
  /** The id of the round that this head describes, up to its last change. */
  #roundId?: string;
  /** Moves that could not be written since the last that was. */
  #missed = 0;

  constructor(slot: string, entries: Entries) {
    this.name = gameName(slot);
    this.#entries = entries;
  }

  get head(): Head | null {
    return this.#entries.read(this.name, parseHead);
  }

  /** No other page has changed the game since this one read or wrote it. */
  isKnown(head: Head | null): boolean {
    return revisionOf(head) === this.#revision;
  }

  /** Notes that this page has seen the head and, with a round, that it plays on from there. */
  know(head: Head | null, round?: Round): void {
    this.#revision = revisionOf(head);
    this.#roundId = round?.id;
    this.unsaved = null;
    this.#missed = 0;
  }

  /** Stores the round in place of any other. `move` is all that is new since its last change. */
  save(saved: SavedRound, move?: LoggedMove): void {
    if (move && this.#append(saved, [move])) return;
    // After a failure the whole game must be written, so that is tried at doubling intervals.
    const isDue = !move || Number.isInteger(Math.log2(this.#missed + 1));
    if (isDue && this.#entries.insist(() => this.#writeWhole(saved))) return;
    this.#missed++;
    this.unsaved = saved;
  }

  /** For a change that must replace no other game: the time, a pause, or a click that did nothing. */
  update(saved: SavedRound, move?: LoggedMove): void {
    if (this.#append(saved, move ? [move] : [])) return;
    if (this.unsaved?.round.id === saved.round.id && this.isKnown(this.head))
      this.save(saved, move);
  }

  /** Returns false unless the stored game was this one, and now has the moves too. */
  #append(saved: SavedRound, moves: LoggedMove[]): boolean {
    const head = saved.round.id === this.#roundId && !this.unsaved ? this.head : null;
    if (!head || !this.isKnown(head)) return false;
    const steps = [...head.steps, ...moves];
    const pages = head.pages + 1;
    const isWritten =
      steps.length < PAGE_LENGTH
        ? this.#writeHead(saved, { ...head, steps })
        : this.#entries.setText(partName(this.name, pages), JSON.stringify(steps)) &&
          this.#writeHead(saved, { ...head, pages, steps: [] });
    if (!isWritten) this.unsaved = saved;
    return isWritten;
  }

  /** The old game is freed first, to make room. */
  #writeWhole(saved: SavedRound): boolean {
    const { head, name } = this;
    // The head goes first and comes last, so that no tab joins it to the other game's parts.
    const removed = [name, ...partsOf(this.#entries, name)].map((each): NamedText => [each, null]);
    const snapshot: NamedText = [partName(name, 0), JSON.stringify(saved.round.game.save())];
    const log = { id: randomSeed(), pages: 0, steps: [] };
    return this.#entries.setAll([...removed, snapshot], () => this.#writeHead(saved, log, head));
  }

  /** The fields of an `older` head that a later release has added are kept. */
  #writeHead(saved: SavedRound, log: Log, older?: Head | null): boolean {
    const head = headOf(saved, log);
    const isWritten = this.#entries.write(this.name, { ...older, ...head });
    if (isWritten) this.know(head, saved.round);
    return isWritten;
  }
}
