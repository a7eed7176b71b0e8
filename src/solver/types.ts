import type { Cell, Difficulty, Move } from '../engine/types.js';

/** What a player can know. `S` is a certain mine; `F` is an opinion and counts as hidden. */
export interface Position {
  /** View text, one string a row. */
  view: readonly string[];
  /** The board's total. Null if that is unknown, or the board goes on beyond the view. */
  mines: number | null;
  /** With no total: each hidden cell's chance of a mine, before the clues are seen. The default is 0.2. */
  density?: number;
}

export interface LayoutRequest extends Pick<Position, 'view'> {
  mines: number;
  /** Random when absent. */
  seed?: string | number | null;
}

export type Pattern = '1-1' | '1-2' | '1-2-1' | '1-2-2-1';

export interface Hint extends Cell {
  kind: 'safe' | 'mine' | 'guess';
  /** The move to make. On a flagged cell that should be opened it is `flag`, which lifts the flag. */
  action: 'reveal' | 'flag';
  /** This cell's chance of a mine. */
  risk: number;
  /** What proves it: one clue, two, several, or the mine total. */
  reason: 'single' | 'pair' | 'region' | 'count' | 'guess';
  /** Minimal: without any one of these open cells the step no longer follows. */
  clues: Cell[];
  /** What players call these clues along a straight edge, once known mines are taken away from them. */
  pattern: Pattern | null;
}

/** One step of an argument that ends at clues which cannot be met. */
export type Link<Clue> =
  /** The clue settles its other `cells`, or has too many mines or too little room. */
  | { type: 'rest-safe' | 'rest-mines' | 'too-many' | 'too-few'; clue: Clue; cells: Clue[] }
  /** Some clues need more mines than there is room for, since others allow only so many in the `cells` that they share. */
  | {
      type: 'short';
      needing: Clue[];
      need: number;
      limiting: Clue[];
      cells: Clue[];
      allowed: number;
      room: number;
    }
  /** Opens one of two cases. */
  | { type: 'if-mine' }
  | { type: 'if-safe' };

/** A hint, with what the wording of its reason needs. */
export interface Explanation extends Hint {
  pair?: {
    /** The clue that touches the cell, and the other one, each with the mines that it still needs. */
    near: Cell & { need: number };
    far: Cell & { need: number };
    /** The hidden cells that both touch. */
    shared: Cell[];
    /** The pattern's other clues. */
    beyond: Cell[];
    /** The pattern shows only once known mines are taken away. */
    isReduced: boolean;
  };
  /** The steps of one or two clues that lead to this one, each with all the cells that it settles. */
  after?: (Explanation & { cells: Cell[] })[];
  /** A loss that was taken back has shown this cell. */
  wasShown?: boolean;
  /** What would follow if the cell were the opposite. `split` is the cell that has two cases. */
  chain?: { links: Link<Cell>[]; split?: Cell };
  total?: {
    /** The mines that are neither defused nor under a proven flag. */
    left: number;
    /** How many of them the clues and the board would allow, if the cell were the opposite. */
    fewest: number;
    most: number;
    touchesClues: boolean;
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
