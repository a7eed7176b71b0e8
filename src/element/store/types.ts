import type { ErrorTopic, SweeperErrorCode } from '../../engine/error.js';
import type { Difficulty, GameState, Move, Stats } from '../../engine/types.js';
import type { Judgement } from '../../solver/types.js';

/** One grade, or seven with Monday's first. */
export type Grades = Difficulty | `${Difficulty}${' ' | ','}${string}` | readonly Difficulty[];
export type Mode = 'reveal' | 'flag';
export type MoveSource = 'pointer' | 'keyboard' | 'api';
export type ControlName =
  'mode' | 'hint' | 'review' | 'share' | 'odds' | 'undo' | 'pause' | 'menu' | 'retry' | 'new';
export type ChangeCause =
  'new' | 'deal' | 'move' | 'mode' | 'pause' | 'resume' | 'undo' | 'hint' | 'restore';

export interface SweeperState extends GameState {
  mode: Mode;
  /** Counts the games started on this seed or board, this one included. */
  attempt: number;
  /** The stored best time for these settings. */
  bestMs: number | null;
  /** A no-guess board is being made. */
  dealing: boolean;
  /** How many guesses were forgiven. Only a game that forgives has it. */
  forgiven?: number;
}

export interface Problem extends ErrorTopic {
  code: SweeperErrorCode;
  message: string;
}

type SweeperEvent<More = unknown> = CustomEvent<{ state: SweeperState } & More>;

export interface SweeperEventMap {
  'sweeper-before-move': SweeperEvent<{ move: Move; source: MoveSource }>;
  'sweeper-start': SweeperEvent;
  'sweeper-move': SweeperEvent<{ move: Move; source: MoveSource }>;
  'sweeper-win': SweeperEvent<{ stats: Stats }>;
  'sweeper-lose': SweeperEvent<{ stats: Stats; reason: 'mine' | 'wrong-flag'; move: Move }>;
  'sweeper-refuse': SweeperEvent<Pick<Judgement, 'move' | 'verdict' | 'risk'>>;
  'sweeper-change': SweeperEvent<{ cause: ChangeCause }>;
  'sweeper-action': SweeperEvent<{ control: ControlName }>;
  'sweeper-error': CustomEvent<{ state: SweeperState | null } & Problem>;
}

declare global {
  // The events bubble out of shadow roots, so any ancestor can listen with these types.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends SweeperEventMap {}
}
