// Names every look so that appearance and rules together cost least, by one change at a time.
import type { Look } from '../cells/looks.js';
import { SIDES, type Size } from '../grid/sides.js';
import { cheapest, sum } from '../numbers.js';
import { isSameTile, withTiles } from './appearance.js';
import { Board } from './rules.js';
import { AS_EMPTY, AS_HIDDEN, isPlain, SYMBOLS } from './symbols.js';

const CUT_SIDE = 4;
const MOST_ROUNDS = 8;
const TILE_PASSES = 2;
const LEAST_GAIN = 1e-6;
/** No rule makes up for a name that costs a cell more than this. */
const MOST_COST = 30;

export interface Naming {
  board: Board;
  /** By look: its name, and how much more the next best would cost. */
  names: number[];
  margins: number[];
}

/** Looks that take a new name together, and the cells whose cost that changes. */
interface Change {
  looks: number[];
  affected: Set<number>;
}

class Search {
  readonly board: Board;
  readonly names: number[];
  /** By look and name, for one cell. */
  costs: number[][];
  readonly #looks: Look[];

  constructor(looks: Look[], size: Size, costs: number[][], names: number[]) {
    this.board = new Board(size);
    this.costs = costs;
    this.names = [...names];
    this.#looks = looks;
    names.forEach((name, look) => {
      this.#rename(look, name);
    });
  }

  #rename(look: number, name: number): void {
    this.names[look] = name;
    for (const cell of this.#looks[look].cells) this.board.names[cell] = name;
  }

  /** Cells that look alike mislead alike, so each one more counts for less. */
  #appearanceCost(look: number): number {
    return this.costs[look][this.names[look]] * this.#looks[look].cells.length ** 0.7;
  }

  get cost(): number {
    const { board } = this;
    const cuts = SIDES.filter((side) => board.cutSides & side).length;
    const byAppearance = sum(this.names.map((_, look) => this.#appearanceCost(look)));
    return byAppearance + board.costOf(board.names.keys()) + CUT_SIDE * cuts;
  }

  /** By name, how much more it would cost than the present names. */
  extraCosts({ looks, affected }: Change): number[] {
    const costNow = (): number =>
      sum(looks.map((look) => this.#appearanceCost(look))) + this.board.costOf(affected);
    const before = { cost: costNow(), names: looks.map((look) => this.names[look]) };
    const extras = SYMBOLS.map((_, name) => {
      if (looks.some((look) => this.costs[look][name] > MOST_COST)) return Infinity;
      for (const look of looks) this.#rename(look, name);
      return costNow() - before.cost;
    });
    looks.forEach((look, n) => {
      this.#rename(look, before.names[n]);
    });
    return extras;
  }

  #chooseCuts(): void {
    for (const side of SIDES) {
      const { cost } = this;
      this.board.cutSides ^= side;
      if (this.cost >= cost) this.board.cutSides ^= side;
    }
  }

  /** The greatest gains go first, or one wrong name would drag the right ones around it along. */
  settle(changes: Change[]): void {
    for (let round = 0, before = Infinity; round < MOST_ROUNDS && this.cost < before; round++) {
      before = this.cost;
      const gains = changes
        .map((change) => ({ change, gain: -Math.min(...this.extraCosts(change)) }))
        .filter(({ gain }) => gain > LEAST_GAIN)
        .sort((a, b) => b.gain - a.gain);
      for (const { change } of gains) {
        const extras = this.extraCosts(change);
        const least = Math.min(...extras);
        if (least > -LEAST_GAIN) continue;
        for (const look of change.looks) this.#rename(look, extras.indexOf(least));
      }
      this.#chooseCuts();
    }
  }
}

/** Plain cells that touch are all empty or all hidden, though a chequer or a gradient parts their looks. */
function touchingPlainLooks(looks: Look[], names: number[], { neighbours }: Board): number[][] {
  const unvisited = new Map(
    looks.flatMap(({ cells }, look) =>
      isPlain(names[look]) ? cells.map((cell) => [cell, look]) : [],
    ),
  );
  const sets = new Map<string, number[]>();
  for (const start of unvisited.keys()) {
    const found = new Set<number>();
    const waiting = [start];
    for (const cell of waiting) {
      const look = unvisited.get(cell);
      if (look === undefined) continue;
      found.add(look);
      unvisited.delete(cell);
      waiting.push(...neighbours[cell]);
    }
    const set = [...found].sort();
    if (set.length > 1) sets.set(set.join(), set);
  }
  return [...sets.values()];
}

/** `byShape` is what each name costs one cell of each look. */
export function nameLooks(looks: Look[], byShape: number[][], size: Size): Naming {
  const first = byShape.map((costs) => costs.indexOf(Math.min(...costs)));
  const empty = new Board(size);
  const changeOf = (changed: number[]): Change => {
    const cells = changed.flatMap((look) => looks[look].cells);
    return {
      looks: changed,
      affected: new Set(cells.flatMap((cell) => [cell, ...empty.neighbours[cell]])),
    };
  };
  const singles = looks.map((_, look) => changeOf([look]));
  const changes = [...touchingPlainLooks(looks, first, empty).map(changeOf), ...singles];
  const settledFrom = (plainName: (look: Look) => number, cutSides = 0): Search => {
    const names = first.map((name, n) => (isPlain(name) ? plainName(looks[n]) : name));
    const search = new Search(looks, size, byShape, names);
    search.board.cutSides = cutSides;
    search.settle(changes);
    for (let pass = 0; pass < TILE_PASSES; pass++) {
      search.costs = withTiles(byShape, looks, search.names);
      search.settle(changes);
    }
    return search;
  };
  const digits = looks.filter((_, n) => first[n] > AS_EMPTY && first[n] < AS_HIDDEN);
  const byTile = (look: Look): number =>
    digits.some((digit) => isSameTile(look, digit)) ? AS_EMPTY : AS_HIDDEN;
  // No single change swaps the empty cells with the hidden ones, or either with a cut.
  const searches = [
    settledFrom(byTile),
    settledFrom(() => AS_HIDDEN),
    settledFrom(() => AS_EMPTY),
    settledFrom(() => AS_HIDDEN, sum(SIDES)),
  ];
  const search = cheapest(searches, ({ cost }) => cost);
  const { board, names } = search;
  const margins = looks.map(() => Infinity);
  for (const change of changes) {
    const extras = search.extraCosts(change);
    for (const look of change.looks) {
      margins[look] = Math.min(margins[look], ...extras.filter((_, name) => name !== names[look]));
    }
  }
  return { board, names, margins };
}
