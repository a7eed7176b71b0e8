import { Game } from '../../engine/game.js';
import { randomSeed } from '../../engine/random.js';
import type { GameReader } from '../../engine/reader.js';
import type { Action, GameServices, Snapshot } from '../../engine/types.js';
import { isRecord } from '../../engine/values.js';
import { isFresh, type Change } from '../store/commands.js';
import type { GameStore } from '../store/game-store.js';
import { hasMenu, type PageSettings } from '../store/page-settings.js';
import type { SavedRound } from '../store/round.js';
import { setupOf, type Setup } from '../store/setup.js';
import type { RecordSource } from '../store/store-storage.js';
import { fieldsOf, isBoolean, isCount, isOurVersion, isText } from './entries.js';
import { optional, parserOf, type Entries, type Fields } from './entries.js';
import { partName } from './names.js';
import { describeRound, isOnBoard, ROUND_CHECKS, roundFrom } from './stored-round.js';
import type { StoredRound } from './stored-round.js';

export type Step = [action: Action, row: number, column: number, timeMs: number] | 'undo';

/** Where a stored game's moves are. */
export interface Log {
  /** Another each time that the game is written whole. */
  id: string;
  /** How many full pages of steps lie between the snapshot and `steps`. */
  pages: number;
  steps: Step[];
  /** Stands for part 0 until the autosave feature has loaded. */
  snapshot?: Snapshot;
}

/**
 * A stored game is a snapshot (part 0), full pages of later steps (parts 1 on), and this short
 * head. A move rewrites only the head, whatever the size of the board.
 */
export interface Head extends StoredRound, Log {
  /** The signature of the page's own board, once the game has had a move. */
  page?: string | null;
  elapsedMs: number;
  paused: boolean;
  assisted: boolean;
}

const parseHead = parserOf<Head>({
  ...ROUND_CHECKS,
  id: isText,
  pages: isCount,
  steps: Array.isArray,
  snapshot: optional(isRecord),
  page: optional(isText),
  elapsedMs: isCount,
  paused: isBoolean,
  assisted: isBoolean,
});

export const newLog = (snapshot?: Snapshot): Log => ({
  id: randomSeed(),
  pages: 0,
  steps: [],
  snapshot,
});

function headOf(store: GameStore, { id, pages, steps, snapshot }: Log): Head {
  const { round, game, page } = store;
  const { elapsedMs, assisted } = game.state;
  return {
    id,
    ...describeRound(round, store.modeToStore),
    page: game.lastMove ? page.board.signature : null,
    pages,
    steps,
    snapshot,
    elapsedMs,
    paused: store.hasLastingPause,
    assisted,
  };
}

/** Whether the change stores the game in place of any other. A mere visit replaces nothing. */
export function claimsStorage(change: Change, { round, game }: GameStore): boolean {
  if (change.type === 'replace') {
    // A day's game is given up only by a move in another attempt.
    if (round.kind === 'daily' && isFresh(change)) return false;
    return change.by !== 'settings' && change.by !== 'storage';
  }
  if (change.type === 'key') return round.kind === 'loaded' || game.lastMove !== undefined;
  return change.type === 'move' || change.type === 'undo';
}

/** Whether the change is of the time, a pause, help or the mode, with no move. */
export const changesState = ({ type }: Change): boolean =>
  ['pause', 'resume', 'assist', 'mode', 'leave'].includes(type);

/** Leaves out the clock and the mode, which a tab that only visits also writes. */
const revisionOf = (head: Head | null): string =>
  head ? [head.id, head.pages, head.steps.length, head.paused, head.assisted].join() : '';

/** The game under one name, and what this page knows of it. */
export class StoredGame {
  /** Of its head. */
  readonly name: string;
  readonly #entries: Entries;
  readonly #records: RecordSource;
  /** Of the head as this page last read or wrote it. */
  #revision = '';
  /** The game that this head describes, up to its last change. */
  #game: GameReader | null = null;

  constructor(name: string, entries: Entries, records: RecordSource) {
    this.name = name;
    this.#entries = entries;
    this.#records = records;
  }

  /** The entries beside the head. */
  readonly parts = (): string[] => this.#entries.namesFrom(`${this.name}-`);

  /** The stored round, if it belongs on this page. */
  read(page: PageSettings, setup: Setup, services: GameServices): SavedRound | null {
    const open = (head: Head): SavedRound | null => {
      this.#revision = revisionOf(head);
      // The game that moved last comes back, whatever another tab's menu has chosen since.
      const hasOwnChoice = !setup.day && hasMenu(page) && head.page === page.board.signature;
      const own = hasOwnChoice ? setupOf(page.boardOptions, head.choice ?? null) : setup;
      return isOnBoard(head, own) ? this.#replay(head, own, services) : null;
    };
    return this.#entries.read(this.name, (fields) => open(parseHead(fields)), this.parts);
  }

  /** The stored round on this board, if another page has changed it since this one last looked. */
  readNewer(setup: Setup, services: GameServices): SavedRound | null {
    const head = this.peek();
    if (!head || !isOnBoard(head, setup) || this.isKnown(head)) return null;
    try {
      return this.#replay(head, setup, services);
    } catch {
      // The other tab may be halfway through writing it.
      return null;
    }
  }

  /** The head, with no complaint if it cannot be read. */
  peek(): Head | null {
    const fields = fieldsOf(this.#entries.getText(this.name));
    try {
      return isOurVersion(fields) ? parseHead(fields) : null;
    } catch {
      return null;
    }
  }

  /** No other page has changed the game since this one read or wrote it. */
  isKnown(head: Head | null): boolean {
    return revisionOf(head) === this.#revision;
  }

  /** Null unless the stored game is this one, up to its last change. */
  logOf(game: GameReader): Log | null {
    const head = game === this.#game ? this.peek() : null;
    return this.isKnown(head) ? head : null;
  }

  /** Writes the head of the store's game, over any `older` fields. Returns whether it worked. */
  write(store: GameStore, log: Log, older: Fields | null = null): boolean {
    const head = headOf(store, log);
    const written = this.#entries.write(this.name, { ...older, ...head });
    if (written) this.#know(head, store.game);
    else this.fallBehind();
    return written;
  }

  /** The game has had a change that is not stored. */
  fallBehind(): void {
    this.#game = null;
  }

  #know(head: Head, game: GameReader): void {
    this.#revision = revisionOf(head);
    this.#game = game;
  }

  #replay(head: Head, setup: Setup, services: GameServices): SavedRound {
    const part = (n: number): unknown =>
      JSON.parse(this.#entries.getText(partName(this.name, n)) ?? '');
    const replay = Game.restore(head.snapshot ?? (part(0) as Snapshot), services);
    replay.resume();
    const play = (step: Step): void => {
      if (step === 'undo') replay.undo();
      else replay.play({ action: step[0], row: step[1], column: step[2], timeMs: step[3] });
    };
    for (let n = 1; n <= head.pages; n++) (part(n) as Step[]).forEach(play);
    head.steps.forEach(play);
    const { elapsedMs, paused, assisted } = head;
    const snapshot = { ...replay.save(), elapsedMs, paused, assisted };
    const game = Game.restore(snapshot, services);
    this.#know(head, game);
    return roundFrom(head, game, setup, this.#records);
  }
}
