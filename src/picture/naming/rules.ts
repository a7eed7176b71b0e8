// What a reading costs by the rules of the game: a 0 touches no hidden cell, every number must be
// possible, and the likelier its neighbours make it, the better.
import { sidesAt, type Size } from '../grid/sides.js';
import { upTo } from '../numbers.js';
import { AS_EMPTY, AS_FLAG, AS_HIDDEN } from './symbols.js';

export const BROKEN_RULE = 6;
/** Players do set wrong flags. */
const TOO_MANY_FLAGS = 4.5;
const LONE_FLAG = 1.5;
/** Hidden cells never break a rule, so without this cost empty ones could always pass for them. */
const HIDDEN_BESIDE_OPEN = 0.7;
/** The chance of a mine in a hidden cell beside a number. */
const DENSITY = 0.45;

/** By the hidden cells, and the mines among them: the cost beyond that of the likeliest count. */
const UNLIKELINESS = upTo(9).map((cells) => {
  const logs = [0];
  for (let mines = 1; mines <= cells; mines++) {
    logs.push(
      logs[mines - 1] + Math.log((((cells - mines + 1) / mines) * DENSITY) / (1 - DENSITY)),
    );
  }
  return logs.map((log) => Math.min(Math.max(...logs) - log, 3) / 2);
});

export class Board {
  /** Row by row. */
  readonly names: Uint8Array;
  readonly neighbours: number[][];
  /** For each cell, a bit for each side of the board that it lies on. */
  readonly #sides: number[];
  /** A bit for each side beyond which the board may go on. */
  cutSides = 0;

  constructor({ rows, columns }: Size) {
    const cells = upTo(rows * columns).map((n) => [Math.floor(n / columns), n % columns]);
    const near = (at: number, length: number): number[] =>
      [at - 1, at, at + 1].filter((n) => n >= 0 && n < length);
    this.names = new Uint8Array(cells.length);
    this.neighbours = cells.map(([row, column], cell) =>
      near(row, rows)
        .flatMap((y) => near(column, columns).map((x) => y * columns + x))
        .filter((other) => other !== cell),
    );
    this.#sides = cells.map((_, cell) => sidesAt(cell, { rows, columns }));
  }

  /** The neighbours that the picture may not show. */
  unseenAround(cell: number): number {
    return this.#sides[cell] & this.cutSides ? 8 - this.neighbours[cell].length : 0;
  }

  costAt(cell: number): number {
    const name = this.names[cell];
    let hidden = 0;
    let flags = 0;
    for (const other of this.neighbours[cell]) {
      if (this.names[other] === AS_HIDDEN) hidden++;
      if (this.names[other] === AS_FLAG) flags++;
    }
    const touchesOpen = hidden + flags < this.neighbours[cell].length;
    if (name === AS_HIDDEN) return touchesOpen ? HIDDEN_BESIDE_OPEN : 0;
    if (name === AS_FLAG) return touchesOpen ? 0 : LONE_FLAG;
    if (name === AS_EMPTY) return hidden + flags > 0 ? BROKEN_RULE : 0;
    const needed = name - flags;
    if (needed < 0) return TOO_MANY_FLAGS;
    if (needed > hidden + this.unseenAround(cell)) return BROKEN_RULE;
    return UNLIKELINESS[hidden][Math.min(needed, hidden)];
  }

  costOf(cells: Iterable<number>): number {
    let cost = 0;
    for (const cell of cells) cost += this.costAt(cell);
    return cost;
  }

  /** The cells that break a rule, alone or once the plain steps around them are taken. */
  brokenCells(): number[] {
    const { names, neighbours } = this;
    const broken = new Set(
      upTo(names.length).filter((cell) => this.costAt(cell) >= TOO_MANY_FLAGS),
    );
    const mines = new Map<number, number>();
    const waiting = upTo(names.length);
    for (const cell of waiting) {
      if (names[cell] >= AS_HIDDEN || broken.has(cell)) continue;
      const covered = neighbours[cell].filter((other) => names[other] >= AS_HIDDEN);
      const unknown = covered.filter((other) => !mines.has(other));
      const needed = names[cell] - covered.filter((other) => mines.get(other) === 1).length;
      const room = unknown.length + this.unseenAround(cell);
      if (needed < 0 || needed > room) broken.add(cell);
      if (needed !== 0 && needed !== room) continue;
      for (const other of unknown) {
        mines.set(other, Math.sign(needed));
        waiting.push(...neighbours[other]);
      }
    }
    return [...broken];
  }
}
