import { Game } from '../engine/game.js';
import { isOver } from '../engine/status.js';
import { FLAG, HIDDEN, isOpen } from '../engine/symbols.js';
import type { Action, Cell } from '../engine/types.js';
import type { RecordedGame } from './types.js';

/** The usual side of a cell in a replay. */
export const CELL_PIXELS = 16;

export const MOUSE_CODES = new Set(['lc', 'lr', 'rc', 'rr', 'mc', 'mr', 'mv', 'sc', 'mt']);

interface MouseOptions {
  /** A right press on a flag leaves a question mark. */
  marks: boolean;
  pixels?: number;
  /** A left click on a number chords. */
  superClick?: boolean;
}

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

  constructor(board: string[], { marks, pixels = CELL_PIXELS, superClick = false }: MouseOptions) {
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
    else if (action && cell) this.#act(action, cell, timeMs);
  }

  #act(action: Action, cell: Cell, timeMs: number): void {
    if (action === 'flag' && this.#isOpen(cell)) this.#idlePress = cell;
    else if (action !== 'flag' || this.#cycleMark(cell)) this.#play(action, cell, timeMs);
  }

  #isOpen(cell: Cell | null): boolean {
    return cell !== null && isOpen(this.#game.cell(cell.row, cell.column));
  }

  #play(action: Action, cell: Cell, timeMs: number): void {
    this.#game.play({ action, ...cell, timeMs: timeMs - (this.#originMs ?? timeMs) });
    const { status } = this.#game.state;
    if (status !== 'ready') this.#originMs ??= timeMs;
    this.#over = isOver(status);
  }

  #actionFor(code: string, cell: Cell | null): Action | null {
    switch (code) {
      case 'lc':
      case 'sc':
        this.#left = true;
        this.#armed = true;
        this.#shift ||= code === 'sc';
        return null;
      case 'rc':
        this.#right = true;
        return this.#left ? null : 'flag';
      case 'lr':
        return this.#releaseLeft(cell);
      case 'rr':
        this.#right = false;
        this.#disarm();
        return this.#left ? 'chord' : null;
      case 'mr':
        return 'chord';
      case 'mt':
        this.#marks = !this.#marks;
        return null;
      default:
        return null;
    }
  }

  #releaseLeft(cell: Cell | null): Action | null {
    const wasArmed = this.#armed;
    const chords =
      this.#right || this.#shift || (wasArmed && this.#superClick && this.#isOpen(cell));
    this.#left = false;
    this.#disarm();
    if (chords) return 'chord';
    return wasArmed ? 'reveal' : null;
  }

  #disarm(): void {
    this.#armed = false;
    this.#shift = false;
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
