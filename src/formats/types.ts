import type { Move, Rules } from '../engine/types.js';

/** A file's bytes, or text. */
export type GameInput = string | ArrayBuffer | ArrayBufferView;

export interface PastedPosition {
  /** View text, one string a row. */
  view: string[];
  /** The board's total, or null if the text does not give it. */
  mines: number | null;
  /** Present if that total is a level's, by `assumeLevel`. */
  assumed?: true;
  /** With no total: a line beside the grid that has a number which was not understood. */
  unread?: string;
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
