import type { Cell, Difficulty, Move } from '../engine/types.js';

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

/** A hint, with what the wording of a two-clue step needs. */
export interface Explanation extends Hint {
  pair?: {
    /** The clue that touches the cell, and the other one, each with the mines that it still needs. */
    near: Cell & { need: number };
    far: Cell & { need: number };
    /** The hidden cells that both touch. */
    shared: Cell[];
  };
}

export interface Grade {
  /** `guess` if logic alone cannot clear the board. */
  difficulty: Difficulty | 'guess';
  /** The rounds of play that needed two clues at once. */
  pairs: number;
  /** The rounds that needed more: several clues, or the total with clues. */
  deep: number;
}

export interface Judgement {
  /** Into the game's `moves`. */
  index: number;
  move: Move;
  verdict: 'proven' | 'forced' | 'unneeded' | 'mistake';
  /** The chance that this move would lose, from what was on the board before it. */
  risk: number;
  fatal: boolean;
}
