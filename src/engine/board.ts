import { EXPLODED, Field, FLAG, HIDDEN, WRONG_DEFUSE, OPEN } from './field.js';
import { Grid } from './grid.js';
import { Layout } from './layout.js';
import type { Settings } from './settings.js';
import * as symbols from './symbols.js';
import type { Action, Deal } from './types.js';

/** The two rule sets: what a move does to the cells, and when that wins or loses. */
export class Board {
  readonly grid: Grid;
  readonly field: Field;
  readonly layout: Layout;
  outcome: 'won' | 'lost' | null = null;
  readonly #settings: Settings;
  readonly #spam: boolean;

  constructor(settings: Settings, dealSeed: string, deal?: Deal) {
    this.#settings = settings;
    this.#spam = settings.rules === 'spam';
    this.grid = new Grid(settings.rows, settings.columns);
    this.field = new Field(this.grid);
    this.layout = new Layout(this.grid, settings, dealSeed, deal);
    settings.board?.forEach((cells, row) => {
      for (const { 0: symbol, index: column } of cells.matchAll(/[_!w]/g)) {
        const index = this.grid.index(row, column);
        if (symbol === '_') this.field.open(index, this.layout.mines);
        else this.field.show(index, FLAG);
      }
    });
  }

  get awaitsDeal(): boolean {
    return this.#settings.noGuess && !this.layout.final;
  }

  /** The index of the cell to open first, while it is hidden. */
  get awaitedStart(): number | null {
    const { layout, field } = this;
    // Only a no-guess board still needs its opening once another cell is open.
    const needsOpening = this.#settings.noGuess || field.revealed === 0;
    const start = layout.start ?? (needsOpening ? layout.opening : null);
    return start !== null && field.cells[start] === HIDDEN ? start : null;
  }

  /** Whether the move must wait for the marked start cell or for a no-guess deal. */
  ignores(action: Action, index: number): boolean {
    const { start } = this.layout;
    if (start !== null && this.field.cells[start] === HIDDEN) {
      return action !== 'reveal' || index !== start;
    }
    return this.awaitsDeal && action !== 'reveal';
  }

  /** Returns whether anything changed. */
  apply(action: Action, index: number): boolean {
    const before = this.field.changes;
    if (action === 'reveal') this.#reveal(index);
    else if (action === 'flag') this.#flag(index);
    else this.#chord(index);
    if (this.field.changes === before) return false;
    if (!this.outcome && this.#isComplete()) this.#win();
    return true;
  }

  rewind(changes: number): void {
    this.field.rewind(changes);
    this.outcome = null;
  }

  /** One character of view text. */
  symbol(index: number): string {
    const face = this.field.cells[index];
    if (face >= OPEN) return '012345678'[face - OPEN];
    const lost = this.outcome === 'lost';
    if (face === HIDDEN) return lost && this.layout.mines[index] ? symbols.MINE : symbols.HIDDEN;
    if (face === EXPLODED) return symbols.EXPLODED;
    if (lost && !this.layout.mines[index]) return symbols.WRONG;
    return this.#spam ? symbols.DEFUSED : symbols.FLAG;
  }

  #reveal(index: number): void {
    const { field, layout } = this;
    if (field.cells[index] !== HIDDEN) return;
    layout.settle(index, (cell) => this.#spam && field.cells[cell] === FLAG);
    if (layout.mines[index]) {
      this.#lose(index, EXPLODED);
      return;
    }
    if (layout.protectsFirstReveal) layout.opening ??= index;
    field.flood(index, layout.mines);
  }

  #flag(index: number): void {
    const { field } = this;
    if (field.cells[index] === FLAG && !this.#spam) field.liftFlag(index);
    else if (field.cells[index] !== HIDDEN) return;
    else if (this.#spam && !this.layout.mines[index]) this.#lose(index, WRONG_DEFUSE);
    else field.show(index, FLAG);
  }

  #chord(index: number): void {
    const { cells } = this.field;
    const around = this.grid.offsets.map((offset) => index + offset);
    if (cells[index] - OPEN !== around.filter((cell) => cells[cell] === FLAG).length) return;
    for (const cell of around) this.#reveal(cell);
  }

  #isComplete(): boolean {
    const { mines } = this.#settings;
    const safe = this.grid.cellCount - mines;
    return this.#spam || safe === 0 ? this.field.flags === mines : this.field.revealed === safe;
  }

  #lose(index: number, face: number): void {
    this.field.show(index, face);
    this.outcome = 'lost';
  }

  #win(): void {
    const { field } = this;
    const { mines } = this.layout;
    const { cells } = field;
    for (let index = cells.indexOf(HIDDEN); index >= 0; index = cells.indexOf(HIDDEN, index)) {
      if (mines[index]) field.show(index, FLAG);
      else field.open(index, mines);
    }
    this.outcome = 'won';
  }
}
