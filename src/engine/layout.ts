import { countOf } from './board-text.js';
import { clearZone, openingFits, pickStart, scatter } from './dealing.js';
import { badValue } from './error.js';
import type { Grid } from './grid.js';
import type { Settings } from './settings.js';
import type { Deal } from './types.js';

/** The mines of one game: provisional until the first reveal, and final from then on. */
export class Layout {
  /** The seed that deals this game, also when none was given. */
  readonly dealSeed: string;
  /** The index of the marked start cell. */
  start: number | null;
  /** The index of the cell that the first reveal opened, if that was protected. */
  opening: number | null = null;
  readonly #grid: Grid;
  readonly #settings: Settings;
  readonly #deal?: Deal;
  #mines?: Uint8Array;
  #final = false;

  constructor(grid: Grid, settings: Settings, dealSeed: string, deal?: Deal) {
    this.dealSeed = dealSeed;
    this.#grid = grid;
    this.#settings = settings;
    this.#deal = deal;
    const { board, firstClick, mines } = settings;
    this.start = firstClick === 'marked' ? pickStart(grid, mines, dealSeed) : null;
    if (board) {
      this.fix(board);
      const row = board.findIndex((cells) => cells.includes('+'));
      if (row >= 0) this.start = grid.index(row, board[row].indexOf('+'));
    }
  }

  get final(): boolean {
    return this.#final;
  }

  get protectsFirstReveal(): boolean {
    const { firstClick, mines } = this.#settings;
    return firstClick !== 'any' && mines < this.#grid.cellCount;
  }

  /** 1 for a mine, by grid index. Dealt on first use, so that a new game costs nothing to show. */
  get mines(): Uint8Array {
    this.#mines ??= scatter(this.#grid, this.#settings.mines, this.dealSeed);
    return this.#mines;
  }

  /** Takes these rows of board text as the final layout. */
  fix(rows: readonly string[]): void {
    const mines = new Uint8Array(this.#grid.length);
    rows.forEach((cells, row) => {
      const first = this.#grid.index(row, 0);
      for (let column = 0; column < cells.length; column++) {
        if (cells[column] === '*' || cells[column] === '!') mines[first + column] = 1;
      }
    });
    this.#mines = mines;
    this.#final = true;
  }

  /** Makes the layout final for a first reveal at `index`. Defused cans stay where they are. */
  settle(index: number, isDefused: (index: number) => boolean): void {
    if (this.#final) return;
    const grid = this.#grid;
    const { firstClick, mines, noGuess } = this.#settings;
    if (noGuess) {
      this.fix(this.#dealAround(index));
      return;
    }
    if (this.protectsFirstReveal) {
      const block = grid.block(index);
      const opens =
        firstClick !== 'safe' && openingFits(grid, mines, index) && !block.some(isDefused);
      clearZone(grid, this.mines, opens ? block : [index], this.dealSeed);
    }
    this.#final = true;
  }

  text(): string[] {
    const { mines } = this;
    return this.#grid.text((index) => (mines[index] ? '*' : '.'));
  }

  #dealAround(index: number): string[] {
    const { rows, columns, mines, difficulty } = this.#settings;
    const start = this.#grid.cellAt(index);
    const dealt: unknown = this.#deal?.({
      rows,
      columns,
      mines,
      start,
      seed: this.dealSeed,
      ...(difficulty && { difficulty }),
    });
    const isRow = (row: unknown): row is string =>
      typeof row === 'string' && row.length === columns;
    const fits = Array.isArray(dealt) && dealt.length === rows && dealt.every(isRow);
    if (fits && countOf(dealt, '*!') === mines) return dealt;
    const reason = `it must be ${rows} rows of ${columns} cells with ${mines} mines`;
    throw badValue(
      'invalid-setting',
      { subject: 'deal', name: 'the result of deal' },
      dealt,
      reason,
    );
  }
}
