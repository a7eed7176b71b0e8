import type { Move, Rules } from '../engine/types.js';

/** A file's bytes, or text. */
export type GameInput = string | ArrayBuffer | ArrayBufferView;

export interface PastedPosition {
  /** View text, one string a row. */
  view: string[];
  /** The board's total, or null if the text does not give it. */
  mines: number | null;
}

export interface RecordedGame {
  /** Rows of board text, with `.` for every hidden safe cell. */
  board: string[];
  /** Null for a bare board. */
  rules: Rules | null;
  moves: Move[];
  /** A hint, the odds or an undo was used. Only a share code records that. */
  assisted: boolean;
}
