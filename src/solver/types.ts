import type { Cell } from '../engine/types.js';

/** What a player can know. `S` is a certain mine; `F` is an opinion and counts as hidden. */
export interface Position {
  /** View text, one string a row. */
  view: readonly string[];
  /** The board's total. */
  mines: number;
}

export interface Hint extends Cell {
  kind: 'safe' | 'mine' | 'guess';
  /** This cell's chance of a mine. */
  risk: number;
  /** What proves it: one clue, two, several, or the mine total. */
  reason: 'single' | 'pair' | 'region' | 'count' | 'guess';
  /** Minimal: without any one of these open cells the step no longer follows. */
  clues: Cell[];
}
