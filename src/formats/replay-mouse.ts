import { Game } from '../engine/game.js';
import { isOver } from '../engine/status.js';
import { FLAG, HIDDEN, isOpen } from '../engine/symbols.js';
import type { Action, Cell } from '../engine/types.js';
import type { RecordedGame } from './types.js';

/** The usual side of a cell in a replay. */
export const CELL_PIXELS = 16;

export const MOUSE_CODES = new Set(['lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'mv', 'sc', 'mt']);

/** Turns a replay's button events into moves, playing them to know what each one met. */
export class ReplayMouse {
  readonly #game: Game;
  readonly #board: string[];
  readonly #pixels: number;
  readonly #superClick: boolean;
  #marks: boolean;
  /** The engine has no question marks, so they are tracked here. */
  readonly #questions = new Set<string>();
  #left = false;
  #right = false;
  #armed = false;
  #shift = false;
  /** A right press on an open cell. It is a click of its own only if no chord comes of it. */
  #idlePress: Cell | null = null;
  /** The file's time for the move that started the clock. */
  #originMs: number | null = null;
  #over = false;

  constructor(
    board: string[],
    marks: boolean,
    pixels: number = CELL_PIXELS,
    superClick: boolean = false,
  ) {
    this.#board = board;
    this.#pixels = pixels;
    this.#game = new Game({ board, rules: 'classic' });
    this.#marks = marks;
    this.#superClick = superClick;
  }

  get recorded(): RecordedGame {
    return { board: this.#board, rules: 'classic', moves: this.#game.moves, assisted: false };
  }

  get over(): boolean {
    return this.#over;
  }

  /** A flag that was set before the recording began. */
  placeFlag({ row, column }: Cell): void {
    for (const code of ['rc', 'rr'])
      this.handle(code, column * this.#pixels, row * this.#pixels, this.#originMs ?? 0);
  }

  /** `code` is one of MOUSE_CODES, and `x` and `y` are pixels from the board's top left. */
  handle(code: string, x: number, y: number, timeMs: number): void {
    if (code === 'mv' || this.#over) return;
    const [row, column] = [y, x].map((pixels) => Math.floor(pixels / this.#pixels));
    const cell = this.#board[row]?.[column] ? { row, column } : null;
    const idlePress = this.#idlePress;
    if (code === 'lc' || code === 'sc' || code === 'rr') this.#idlePress = null;
    const action = this.#actionFor(code, cell);
    if (code === 'rr' && idlePress) this.#play('flag', idlePress, timeMs);
    else if (action === 'flag' && cell && isOpen(this.#game.cell(cell.row, cell.column)))
      this.#idlePress = cell;
    else if (action && cell && (action !== 'flag' || this.#cycleMark(cell)))
      this.#play(action, cell, timeMs);
  }

  #play(action: Action, cell: Cell, timeMs: number): void {
    this.#game.play({ action, ...cell, timeMs: timeMs - (this.#originMs ?? timeMs) });
    const { status } = this.#game.state;
    if (status !== 'ready') this.#originMs ??= timeMs;
    this.#over = isOver(status);
  }

  #actionFor(code: string, cell: Cell | null): Action | null {
    let action: Action | null = null;
    if (code === 'lc' || code === 'sc') {
      this.#left = this.#armed = true;
      this.#shift ||= code === 'sc';
    } else if (code === 'rc') {
      if (!this.#left) action = 'flag';
      this.#right = true;
    } else if (code === 'lr') {
      const onOpen = cell && isOpen(this.#game.cell(cell.row, cell.column));
      if (this.#right || this.#shift) action = 'chord';
      else if (this.#armed) action = this.#superClick && onOpen ? 'chord' : 'reveal';
      this.#left = this.#armed = this.#shift = false;
    } else if (code === 'rr') {
      if (this.#left) action = 'chord';
      this.#right = this.#armed = this.#shift = false;
    } else if (code === 'mr') action = 'chord';
    else if (code === 'mt') this.#marks = !this.#marks;
    return action;
  }

  /** Returns whether the right press is a move: clearing a question mark is not. */
  #cycleMark({ row, column }: Cell): boolean {
    const key = `${row},${column}`;
    const symbol = this.#game.cell(row, column);
    if (this.#questions.delete(key) && symbol === HIDDEN) return false;
    if (this.#marks && symbol === FLAG) this.#questions.add(key);
    return true;
  }
}
