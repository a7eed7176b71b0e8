// The forms of the entries in localStorage, and how they are read. The autosave feature writes them.
import { refusal } from '../../engine/error.js';
import { Game } from '../../engine/game.js';
import { Random } from '../../engine/random.js';
import type { Settings } from '../../engine/settings.js';
import type { Action, BoardOptions, GameServices } from '../../engine/types.js';
import { isRecord, isWithin, wholeNumber } from '../../engine/values.js';

export const STORAGE_VERSION = 1;
export const RECORDS = ':records';
export const MENU = ':menu';

export type LogEntry = [action: Action, row: number, column: number, timeMs: number] | 'undo';

/**
 * A stored game is a snapshot (part 0), full pages of later steps (parts 1 on), and this short head
 * under the key itself. A move rewrites only the head, whatever the size of the board.
 */
export interface Head {
  version: number;
  /** Tells this game from another tab's. */
  id: string;
  /** The settings of the element that stored it. */
  signature: string;
  loaded: boolean;
  /** How many full pages of steps lie between the snapshot and `steps`. */
  pages: number;
  steps: LogEntry[];
  elapsedMs: number;
  paused: boolean;
  assisted: boolean;
}

export interface StoredRecords {
  /** Milliseconds, by kind of board. */
  best: Record<string, number>;
  /** Games started, by seed or fixed board, the latest last. */
  attempts: Record<string, number>;
  /** The ids of the latest games that ended, so that another tab cannot end one again. */
  ended?: string[];
  /** By kind of board, the latest last. */
  kinds?: Record<string, Tally>;
}

export interface Result {
  /** The same for one game in every tab. */
  id: string;
  signature: string;
  daily: boolean;
  endedAt: string;
  won: boolean;
  assisted: boolean;
  elapsedMs: number;
  bbbv: number;
}

export interface Tally {
  played: number;
  won: number;
  streak: number;
  bestStreak: number;
  /** The date of the last daily puzzle that was counted. */
  day?: string;
  /** Newest first. */
  recent: Omit<Result, 'id' | 'signature' | 'daily'>[];
  /** How a game that was left unfinished will count, if another starts in its place. */
  left?: Result;
}

export interface StoredMenu {
  /** The signature of the page's own board. The choice lapses when that changes. */
  page: string;
  choice: BoardOptions | null;
  cellSize: number;
}

export const gamePart = (n: number): string => `:game-${n}`;

/** Names settings in storage, so its spelling is part of the stored format. */
export function signatureOf(settings: Settings): string {
  const { rules, rows, columns, mines, firstClick, noGuess, difficulty, seed, board } = settings;
  const kind = `${rules} ${rows}x${columns}/${mines} ${firstClick}${noGuess ? ` ${difficulty ?? 'no-guess'}` : ''}`;
  if (!board) return seed === null ? kind : `${kind} seed ${seed}`;
  const digest = new Random(board.join('/'));
  return `${kind} board ${digest.below(2 ** 30)}-${digest.below(2 ** 30)}`;
}

/** Throws unless this release knows the entry's version. */
export function parseEntry<Entry>(text: string): Entry {
  const entry = JSON.parse(text);
  if (entry?.version === STORAGE_VERSION) return entry;
  throw refusal('storage', 'its version', entry?.version, `this release reads ${STORAGE_VERSION}`);
}

export function parseHead(text: string): Head {
  const head = parseEntry<Head>(text);
  wholeNumber('pages', head.pages, 0, Number.MAX_SAFE_INTEGER, 'storage');
  return head;
}

export function parseRecords(text: string): StoredRecords {
  const records = parseEntry<StoredRecords>(text);
  for (const name of ['best', 'attempts'] as const) {
    const table = records[name];
    if (!isRecord(table) || !Object.values(table).every((n) => isWithin(n, 0, Infinity))) {
      throw refusal('storage', name, table, 'it must be a table of whole numbers');
    }
  }
  return records;
}

export function replayStoredGame(key: string, head: Head, services: GameServices): Game {
  const { pages, steps, elapsedMs, paused, assisted } = head;
  const stored = (n: number): never =>
    JSON.parse(localStorage.getItem(key + gamePart(n)) ?? '') as never;
  const replay = Game.restore(stored(0), services);
  replay.resume();
  const play = (step: LogEntry): void => {
    if (step === 'undo') replay.undo();
    else replay.play({ action: step[0], row: step[1], column: step[2], timeMs: step[3] });
  };
  for (let n = 1; n <= pages; n++) (stored(n) as LogEntry[]).forEach(play);
  steps.forEach(play);
  const snapshot = { ...replay.save(), elapsedMs, paused, assisted };
  return Game.restore(snapshot, services);
}
