import type { TimedMove } from './moves.js';
import type { Settings } from './settings.js';
import type { Cell, GameState, Move, Snapshot, Stats } from './types.js';

/** What the solver and the element may read of a `Game`. Nothing here changes it. */
export interface GameReader {
  readonly settings: Settings;
  readonly state: GameState;
  readonly moves: Required<Move>[];
  /** The moves as they were at each of the latest losses that were taken back. */
  readonly undoneLosses: readonly (readonly TimedMove[])[];
  readonly lastMove: TimedMove | undefined;
  /** The seed that deals this game, also when none was given. */
  readonly dealSeed: string;
  /** The first reveal has yet to fix the layout. */
  readonly provisional: boolean;
  /** The first reveal needs a no-guess layout, which has not been made. */
  readonly awaitsDeal: boolean;
  readonly canUndo: boolean;
  /** The cell to open first, while it is hidden: the marked one, or a first reveal taken back. */
  readonly awaitedStart: Cell | null;
  /** Whether the move would count as a click. */
  accepts(move: Move): boolean;
  /** The cells that the last effective move changed, nearest to it first. */
  lastChanged(): Iterable<Cell>;
  cell(row: number, column: number): string;
  /** One cell of `layout()`. */
  hasMine(cell: Cell): boolean;
  /** View text for some cells of a row, which must be on the board. */
  symbols(row: number, columns: readonly number[]): string;
  view(): string[];
  layout(): string[];
  stats(): Stats;
  save(): Snapshot;
}
