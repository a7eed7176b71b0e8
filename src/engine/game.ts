import { Board } from './board.js';
import { Clock } from './clock.js';
import { badValue } from './error.js';
import { HIDDEN } from './field.js';
import { checkCell, checkMove, checkMoveCount, type TimedMove } from './moves.js';
import { randomSeed } from './random.js';
import type { GameReader } from './reader.js';
import { resolveSettings, type Settings } from './settings.js';
import {
  checkClaims,
  falseClaim,
  readSnapshot,
  writeSnapshot,
  type GameRecord,
} from './snapshot.js';
import { measure } from './stats.js';
import type { Cell, GameOptions, GameServices, GameState, Move, Snapshot, Stats } from './types.js';
import { isObject } from './values.js';

const MOST_UNDONE_LOSSES = 20;

// The members marked as internal are left out of the published types. Other folders reach them
// through GameReader.

/** One game: its settings, its layout and its timed moves. */
export class Game {
  /** @internal */
  readonly settings: Settings;
  /** @internal */
  undoneLosses: GameReader['undoneLosses'] = [];
  readonly #clock: Clock;
  #board: Board;
  readonly #moves: TimedMove[] = [];
  /** For each move that changed the board: how many moves and cell changes came before it. */
  readonly #undoPoints: number[] = [];
  #clicks = 0;
  /** The time of the move that started the clock. */
  #startMs: number | null = null;
  #paused = false;
  #assisted = false;
  /** The start that a snapshot has marked. */
  #givenStart?: Cell;

  constructor(options: GameOptions = {}) {
    if (!isObject(options)) {
      throw badValue('invalid-setting', 'options', options, 'it must be an object');
    }
    const { deal, now } = options;
    this.settings = resolveSettings(options);
    if (this.settings.noGuess && typeof deal !== 'function') {
      throw badValue('invalid-setting', 'deal', deal, "noGuess needs the solver's generateNoGuess");
    }
    if (now !== undefined && typeof now !== 'function') {
      throw badValue('invalid-setting', 'now', now, 'it must be a function');
    }
    this.#clock = new Clock(now);
    this.#board = new Board(this.settings, this.settings.seed ?? randomSeed(), deal);
  }

  /** Rebuilds a game from `save()` by replaying its moves. */
  static restore(snapshot: Snapshot, services?: GameServices): Game {
    const record = readSnapshot(snapshot);
    const { settings, key, layout, status, startMs } = record;
    // A stored layout needs no dealer.
    const deal = layout ? () => layout : services?.deal;
    const game = new Game({ ...settings, deal, now: services?.now });
    game.#board = new Board(settings, key, deal);
    if (layout) game.#board.layout.fix(layout);
    if (record.start) game.#markStart(record.start);
    for (const move of record.moves) {
      const clicks = game.#clicks;
      if (!(game.awaitsDeal && move.action === 'reveal')) game.play(move);
      if (game.#clicks === clicks) throw falseClaim('move', clicks + 1, 'it cannot be played');
    }
    if (layout) game.#restoreOpening(record.opening);
    checkClaims(record, game.#record());
    game.#startMs = status === 'ready' ? null : startMs;
    game.#clicks = record.clicks;
    game.undoneLosses = record.undoneLosses;
    game.#paused = record.paused;
    game.#assisted = record.assisted;
    game.#runClock();
    if (status !== 'ready') game.#clock.set(startMs + record.elapsedMs);
    return game;
  }

  get state(): GameState {
    const { rules, rows, columns, mines, seed, difficulty = null } = this.settings;
    const { field, grid, layout, outcome } = this.#board;
    return {
      status: outcome ?? (this.#startMs === null ? 'ready' : 'playing'),
      rules,
      rows,
      columns,
      mines,
      flags: field.flags,
      revealed: field.revealed,
      elapsedMs: this.#startMs === null ? 0 : this.#clock.read() - this.#startMs,
      paused: this.#paused,
      assisted: this.#assisted,
      seed,
      start: layout.start === null ? null : grid.cellAt(layout.start),
      difficulty,
    };
  }

  /** The moves so far, with those that changed nothing and without those taken back. */
  get moves(): Required<Move>[] {
    return this.#moves.map((move) => ({ ...move }));
  }

  /** @internal */
  get lastMove(): TimedMove | undefined {
    return this.#moves.at(-1);
  }

  /** @internal */
  get dealSeed(): string {
    return this.#board.layout.dealSeed;
  }

  /** @internal */
  get provisional(): boolean {
    return !this.#board.layout.final;
  }

  /** @internal */
  get awaitsDeal(): boolean {
    return this.#board.awaitsDeal;
  }

  /** @internal */
  get awaitedStart(): Cell | null {
    const { awaitedStart, grid } = this.#board;
    return awaitedStart === null ? null : grid.cellAt(awaitedStart);
  }

  /** @internal */
  get canUndo(): boolean {
    return this.#undoPoints.length > 0 && !this.#paused;
  }

  /** @internal */
  *lastChanged(): Generator<Cell> {
    const { field, grid } = this.#board;
    for (const entry of field.since(this.#undoPoints.at(-1) ?? field.changes)) {
      yield grid.cellAt(Math.abs(entry));
    }
  }

  /** @internal */
  accepts({ action, row, column }: Move): boolean {
    const board = this.#board;
    return !board.outcome && !this.#paused && !board.ignores(action, board.grid.index(row, column));
  }

  reveal(row: number, column: number): boolean {
    return this.play({ action: 'reveal', row, column });
  }

  flag(row: number, column: number): boolean {
    return this.play({ action: 'flag', row, column });
  }

  chord(row: number, column: number): boolean {
    return this.play({ action: 'chord', row, column });
  }

  /** Returns true if anything changed. */
  play(move: Move): boolean {
    checkMove(this.settings, move);
    if (!this.accepts(move)) return false;
    checkMoveCount(this.#moves.length + 1);
    const { action, row, column } = move;
    const board = this.#board;
    const earliestMs = Math.max(this.lastMove?.timeMs ?? 0, this.#startMs ?? 0);
    const timeMs = Math.max(earliestMs, Math.round(move.timeMs ?? this.#clock.read()));
    const changesBefore = board.field.changes;
    const changed = board.apply(action, board.grid.index(row, column));

    const wasRunning = this.#startMs !== null;
    if (changed) {
      this.#undoPoints.push(this.#moves.length, changesBefore);
      const onlyMarks = action === 'flag' && this.settings.rules === 'classic' && !board.outcome;
      if (!onlyMarks) this.#startMs ??= timeMs;
    }
    this.#moves.push({ action, row, column, timeMs });
    this.#clicks++;
    this.#runClock();
    if (move.timeMs !== undefined || !wasRunning || board.outcome) this.#clock.set(timeMs);
    return changed;
  }

  /** Takes back the last move that changed the board. The layout, time and clicks stay. */
  undo(): boolean {
    if (!this.canUndo) return false;
    if (this.#board.outcome === 'lost') {
      this.undoneLosses = [...this.undoneLosses, this.moves].slice(-MOST_UNDONE_LOSSES);
    }
    const [moves, changes] = this.#undoPoints.splice(-2);
    // Later moves changed nothing then, but would in a replay without this one.
    this.#moves.length = moves;
    this.#board.rewind(changes);
    this.#assisted = true;
    this.#runClock();
    return true;
  }

  /** Stops the clock. Returns false if the game is over or already paused. */
  pause(): boolean {
    if (this.#board.outcome || this.#paused) return false;
    this.#paused = true;
    this.#runClock();
    return true;
  }

  resume(): boolean {
    if (!this.#paused) return false;
    this.#paused = false;
    this.#runClock();
    return true;
  }

  markAssisted(): void {
    this.#assisted = true;
  }

  /** One character of view text. */
  cell(row: number, column: number): string {
    checkCell(this.settings, row, column);
    return this.#board.symbol(this.#board.grid.index(row, column));
  }

  /** @internal */
  hasMine({ row, column }: Cell): boolean {
    const { layout, grid } = this.#board;
    return layout.mines[grid.index(row, column)] === 1;
  }

  /**
   * Takes another layout, as board text. It must fit all that the board shows.
   * @internal
   */
  replaceLayout(rows: readonly string[]): void {
    this.#board.layout.fix(rows);
  }

  /** @internal */
  symbols(row: number, columns: readonly number[]): string {
    const first = this.#board.grid.index(row, 0);
    let text = '';
    for (const column of columns) text += this.#board.symbol(first + column);
    return text;
  }

  /** What the player sees, one string a row. */
  view(): string[] {
    const board = this.#board;
    return board.grid.text((index) => board.symbol(index));
  }

  /** Rows of `*` and `.`. Provisional until the first reveal, unless the start is marked. */
  layout(): string[] {
    const { layout } = this.#board;
    if (layout.start !== null) layout.settle(layout.start, () => false);
    return layout.text();
  }

  stats(): Stats {
    const { settings } = this;
    const startsOpen = settings.board?.some((row) => row.includes('_'));
    const given = startsOpen ? measure(new Board(settings, ''), 0, 0).solvedBbbv : 0;
    return measure(this.#board, this.#clicks, this.state.elapsedMs, given);
  }

  save(): Snapshot {
    return writeSnapshot(this.#record());
  }

  #record(): GameRecord {
    const { settings, dealSeed: key } = this;
    const { status, elapsedMs, paused, assisted } = this.state;
    return {
      settings,
      key,
      layout: this.provisional || settings.board ? null : this.#board.layout.text(),
      moves: this.#moves,
      undoneLosses: this.undoneLosses,
      opening: this.#board.layout.opening === null ? undefined : (this.awaitedStart ?? undefined),
      start: this.#givenStart,
      status,
      startMs: this.#startMs ?? 0,
      elapsedMs,
      clicks: this.#clicks,
      paused,
      assisted,
    };
  }

  #runClock(): void {
    if (this.#startMs !== null && !this.#board.outcome && !this.#paused) this.#clock.start();
    else this.#clock.stop();
  }

  #markStart(cell: Cell): void {
    const { layout, grid } = this.#board;
    layout.start = grid.index(cell.row, cell.column);
    if (!layout.final || layout.mines[layout.start]) {
      throw falseClaim('start', cell, 'it must be a safe cell');
    }
    this.#givenStart = cell;
  }

  /** The moves tell where the game began, unless the first reveal was taken back. */
  #restoreOpening(stored?: Cell): void {
    const { layout, grid, field, outcome } = this.#board;
    if (stored) layout.opening = grid.index(stored.row, stored.column);
    if (outcome || !layout.protectsFirstReveal) return;
    // A snapshot may lack `opening`, and then any safe cell will do.
    const isSafe = (face: number, index: number): boolean =>
      face === HIDDEN && !layout.mines[index];
    layout.opening ??= field.cells.findIndex(isSafe);
  }
}
