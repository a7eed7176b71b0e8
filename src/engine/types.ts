export type Rules = 'spam' | 'classic';
export type Level = 'beginner' | 'intermediate' | 'expert';
export type FirstClick = 'opening' | 'safe' | 'marked' | 'any';
export type Difficulty = 'easy' | 'medium' | 'hard';
export type Status = 'ready' | 'playing' | 'won' | 'lost';
export type Action = 'reveal' | 'flag' | 'chord';

/** A place on the board, zero-based from the top left. */
export interface Cell {
  row: number;
  column: number;
}

export interface Move extends Cell {
  action: Action;
  /** When the move was made, for recorded games. Without it the game's own clock is read. */
  timeMs?: number;
}

export interface GameState {
  /** `ready` until the clock starts. */
  status: Status;
  rules: Rules;
  rows: number;
  columns: number;
  mines: number;
  /** Flags set or cans defused. */
  flags: number;
  /** Safe cells open. */
  revealed: number;
  elapsedMs: number;
  /** Moves change nothing while this is true. */
  paused: boolean;
  /** A hint, the odds or an undo was used. */
  assisted: boolean;
  /** The seed that was given, with `daily` resolved. */
  seed: string | null;
  /** The marked start cell. */
  start: Cell | null;
  /** The grade of no-guess board that was asked for. */
  difficulty: Difficulty | null;
}

export interface Stats {
  /** The fewest plain clicks that clear the board. */
  bbbv: number;
  solvedBbbv: number;
  openings: number;
  /** Reveals, flags and chords, with those that changed nothing or were taken back. */
  clicks: number;
  bbbvPerSecond: number | null;
  /** Solved 3BV over clicks. Chords can take it above 1. */
  efficiency: number | null;
}

export interface DealRequest {
  rows: number;
  columns: number;
  mines: number;
  start: Cell;
  /** Absent for any board that needs no guess. */
  difficulty?: Difficulty | null;
  /** Random when absent. */
  seed?: string | number | null;
}

/** Makes a layout, as rows of `*` and `.`, that has an opening at `start`. */
export type Deal = (request: DealRequest) => string[];

/** Numbers may be given as text. Empty text, `null` and `undefined` mean the default. */
export interface BoardOptions {
  size?: number | string | null;
  rows?: number | string | null;
  columns?: number | string | null;
  level?: Level | null;
  mines?: number | string | null;
  rules?: Rules | null;
  firstClick?: FirstClick | null;
  seed?: string | number | null;
  board?: string | readonly string[] | null;
  noGuess?: boolean | string | null;
  difficulty?: Difficulty | null;
  /** Whose midnight starts a new `daily` seed: `local`, or an IANA name. Default UTC. */
  timeZone?: string | null;
  /** @internal Allows a `board` that is already complete. */
  diagram?: boolean;
}

export interface GameServices {
  /** The solver's `generateNoGuess`, which `noGuess` needs. */
  deal?: Deal;
  /** A monotonic clock in milliseconds. */
  now?: () => number;
}

export interface GameOptions extends BoardOptions, GameServices {}

/** JSON-safe. Keep it whole: its other fields belong to its format version. */
export interface Snapshot {
  version: number;
}
