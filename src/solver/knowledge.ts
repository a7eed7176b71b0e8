// What is known about each cell, and the two rules that extend it.
//
// One clue: it needs no more mines, or needs all its unknown neighbours.
// Two clues: if A needs as many more mines than B as it has cells out of B's reach, those cells
// are mines and B's cells out of A's reach are safe. No other pattern of two clues proves more.
import type { Grid } from '../engine/grid.js';

export const UNKNOWN = 0;
/** Safe, with no number to read. */
export const SAFE = 1;
export const CLUE = 2;
export const MINE = 3;
export const OFF_BOARD = 4;

/** How many bits of a byte are set. */
export const BITS = Uint8Array.from({ length: 256 }, (_, n) => n.toString(2).split('1').length - 1);

/** What a neighbour adds to a clue's tally, at `8 * side + kind`. */
const TALLY = Int32Array.from({ length: 64 }, (_, n) => {
  if (n % 8 === UNKNOWN) return 1 << (n >> 3);
  return n % 8 === MINE ? 0x100 : 0;
});

/** The steps to the cells within `reach`, in reading order: entry k is opposite entry -1 - k. */
function stepsWithin(reach: number): [down: number, across: number][] {
  const line = Array.from({ length: 2 * reach + 1 }, (_, n) => n - reach);
  const steps = line.flatMap((down) => line.map((across): [number, number] => [down, across]));
  return steps.filter(([down, across]) => down || across);
}

const PARTNERS = stepsWithin(2);

/** For each partner, the sides of a cell that the partner does not touch. */
const OUT_OF_REACH = Uint8Array.from(PARTNERS, ([down, across]) =>
  stepsWithin(1).reduce(
    (mask, [row, column], side) =>
      Math.abs(row - down) > 1 || Math.abs(column - across) > 1 ? mask | (1 << side) : mask,
    0,
  ),
);

/** A clue's unknown neighbours and how many mines they hold. */
export interface Constraint {
  /** The clue's own cell. */
  index: number;
  need: number;
  cells: number[];
}

/** Two clues: `more`'s `mines` sides are mines and `fewer`'s `safe` sides are safe. */
export interface Pair {
  more: number;
  mines: number;
  fewer: number;
  safe: number;
  /** Which of the 24 cells within reach the second clue is. */
  partner: number;
}

export class Knowledge {
  readonly grid: Grid;
  readonly kinds: Uint8Array;
  /** For a clue, its number less the known mines around it. */
  readonly need: Int8Array;
  /** For a clue, a bit for each side on which its neighbour is unknown. */
  readonly sides: Uint8Array;
  /** The clues that have had unknown neighbours, oldest first. */
  clues: number[] = [];
  unknownCells = 0;
  /** With no total, it only counts down as mines are found. */
  unknownMines = 0;
  /** A cell's chance of a mine before the clues are seen. It is set only if there is no total. */
  density: number | undefined;
  /** A clue cannot be met. */
  contradicted = false;
  /** Whether a safe cell is opened at once, which takes a `need` and `sides` for every cell. */
  private readonly opens: boolean;
  private readonly bytes: Uint8Array;
  /** 1 for a clue with unknown neighbours that is not waiting in `pending`. */
  private readonly asleep: Uint8Array;
  /** 0 for a clue never seen stuck, 1 while it waits in `stuck`, then 2. */
  private readonly wasStuck: Uint8Array;
  private readonly pending: Int32Array;
  private pendingCount = 0;
  private stuck: number[] = [];
  private readonly partners: number[];

  constructor(grid: Grid, { opens } = { opens: false }) {
    const { length, stride } = grid;
    // One buffer, since each costs an allocation outside the heap, and copying is then one call.
    const buffer = new ArrayBuffer(9 * length);
    const layer = (n: number): Uint8Array => new Uint8Array(buffer, (4 + n) * length, length);
    this.grid = grid;
    this.opens = opens;
    this.pending = new Int32Array(buffer, 0, length);
    this.bytes = new Uint8Array(buffer, 4 * length);
    this.kinds = layer(0).fill(OFF_BOARD);
    this.sides = layer(1);
    this.asleep = layer(2);
    this.wasStuck = layer(3);
    this.need = new Int8Array(buffer, 8 * length);
    this.partners = PARTNERS.map((step) => step[0] * stride + step[1]);
  }

  copyFrom(other: Knowledge): this {
    this.bytes.set(other.bytes);
    this.pendingCount = other.pendingCount;
    for (let n = 0; n < this.pendingCount; n++) this.pending[n] = other.pending[n];
    this.stuck = other.stuck.slice();
    this.clues = other.clues.slice();
    this.unknownCells = other.unknownCells;
    this.unknownMines = other.unknownMines;
    this.density = other.density;
    this.contradicted = other.contradicted;
    return this;
  }

  clone(): Knowledge {
    return new Knowledge(this.grid).copyFrom(this);
  }

  /** Reads a safe cell's number against what is known around it. */
  addClue(index: number, count: number): void {
    const { kinds } = this;
    const above = index - this.grid.stride;
    const below = index + this.grid.stride;
    // One sum, with no branch, gathers the unknown sides in the low byte and the mines above it.
    const around =
      TALLY[kinds[above - 1]] +
      TALLY[8 + kinds[above]] +
      TALLY[16 + kinds[above + 1]] +
      TALLY[24 + kinds[index - 1]] +
      TALLY[32 + kinds[index + 1]] +
      TALLY[40 + kinds[below - 1]] +
      TALLY[48 + kinds[below]] +
      TALLY[56 + kinds[below + 1]];
    const sides = around & 0xff;
    count -= around >> 8;
    kinds[index] = CLUE;
    this.sides[index] = sides;
    this.need[index] = count;
    if (sides === 0 && count === 0) return;
    this.pending[this.pendingCount++] = index;
    this.wasStuck[index] = 2;
    this.clues.push(index);
  }

  /** Records that an unknown cell holds `mines`, 0 or 1. */
  settle(index: number, mines: number): void {
    const { need, sides } = this;
    const { offsets } = this.grid;
    const asleep = this.asleep;
    const pending = this.pending;
    let count = this.pendingCount;
    // No branch here: every neighbour is written to the queue, and only a clue stays there.
    for (let side = 0; side < 8; side++) {
      const neighbour = index + offsets[side];
      sides[neighbour] &= ~(0x80 >> side);
      need[neighbour] -= mines;
      pending[count] = neighbour;
      count += asleep[neighbour];
      asleep[neighbour] = 0;
    }
    const opens = this.opens && mines === 0;
    if (opens) pending[count++] = index;
    const safeKind = opens ? CLUE : SAFE;
    this.kinds[index] = mines ? MINE : safeKind;
    this.pendingCount = count;
    this.unknownCells--;
    this.unknownMines -= mines;
  }

  /** Records that the layout gained or lost a mine under an unknown cell. */
  renumberAround(index: number, change: number): void {
    for (const offset of this.grid.offsets) {
      const neighbour = index + offset;
      this.need[neighbour] += change;
      if (this.asleep[neighbour]) this.pending[this.pendingCount++] = neighbour;
      this.asleep[neighbour] = 0;
    }
  }

  /** Applies the rules to at most `limit` clues. Returns true once nothing more follows. */
  deduce(limit: number, { usePairs } = { usePairs: true }): boolean {
    const { need, sides } = this;
    for (; limit > 0; limit--) {
      if (this.pendingCount > 0) {
        const index = this.pending[--this.pendingCount];
        const room = BITS[sides[index]];
        if (need[index] === 0) this.settleSides(index, sides[index], 0);
        else if (need[index] === room) this.settleSides(index, sides[index], 1);
        else if (need[index] < 0 || need[index] > room) this.contradicted = true;
        else this.putAside(index);
        continue;
      }
      const index = usePairs ? this.stuck.pop() : undefined;
      if (index === undefined) return true;
      this.wasStuck[index] = 2;
      const pair = sides[index] !== 0 && this.pairAt(index);
      if (!pair) continue;
      this.settleSides(pair.more, pair.mines, 1);
      this.settleSides(pair.fewer, pair.safe, 0);
      // It may have other partners.
      if (this.asleep[index]) this.putAside(index);
    }
    return false;
  }

  /** Takes every two-clue step that there is now, and none that follows from those. Returns how many. */
  takeAllPairs(): number {
    const pairs: Pair[] = [];
    for (const index of this.stuck.splice(0)) {
      this.wasStuck[index] = 2;
      pairs.push(...this.pairsAt(index));
    }
    for (const { more, mines, fewer, safe } of pairs) {
      this.settleSides(more, mines & this.sides[more], 1);
      this.settleSides(fewer, safe & this.sides[fewer], 0);
    }
    return pairs.length;
  }

  /** All that this clue proves with one other. */
  pairsAt(index: number): Pair[] {
    const pairs: Pair[] = [];
    if (this.sides[index] === 0) return pairs;
    for (let pair = this.pairAt(index); pair; pair = this.pairAt(index, pair.partner + 1)) {
      pairs.push(pair);
    }
    return pairs;
  }

  /** What this clue and another prove together, where neither proves anything alone. */
  pairAt(index: number, firstPartner: number = 0): Pair | null {
    const { kinds, need, sides } = this;
    for (let k = firstPartner; k < 24; k++) {
      const partner = index + this.partners[k];
      if (kinds[partner] !== CLUE || sides[partner] === 0) continue;
      const own = sides[index] & OUT_OF_REACH[k];
      const theirs = sides[partner] & OUT_OF_REACH[23 - k];
      if ((own | theirs) === 0) continue;
      const surplus = need[index] - need[partner];
      if (surplus === BITS[own])
        return { more: index, mines: own, fewer: partner, safe: theirs, partner: k };
      if (-surplus === BITS[theirs])
        return { more: partner, mines: theirs, fewer: index, safe: own, partner: k };
    }
    return null;
  }

  cellsOn(index: number, sides: number = this.sides[index]): number[] {
    const cells: number[] = [];
    for (; sides; sides &= sides - 1) {
      cells.push(index + this.grid.offsets[31 - Math.clz32(sides & -sides)]);
    }
    return cells;
  }

  constraints(): Constraint[] {
    const { clues, sides } = this;
    const constraints: Constraint[] = [];
    for (let n = 0; n < clues.length; n++) {
      const index = clues[n];
      if (sides[index] === 0) continue;
      clues[constraints.length] = index;
      constraints.push({ index, need: this.need[index], cells: this.cellsOn(index) });
    }
    clues.length = constraints.length;
    return constraints;
  }

  cellsOf(kind: number): number[] {
    const cells: number[] = [];
    for (let index = 0; index < this.kinds.length; index++) {
      if (this.kinds[index] === kind) cells.push(index);
    }
    return cells;
  }

  private settleSides(index: number, sides: number, mines: number): void {
    for (; sides; sides &= sides - 1) {
      this.settle(index + this.grid.offsets[31 - Math.clz32(sides & -sides)], mines);
    }
  }

  private putAside(index: number): void {
    this.asleep[index] = 1;
    if (this.wasStuck[index] === 0) this.clues.push(index);
    if (this.wasStuck[index] !== 1) this.stuck.push(index);
    this.wasStuck[index] = 1;
  }
}
