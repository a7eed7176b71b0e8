// Puts a recorded game on a board, at any move or as it was played.
import type { SpamSweeper } from 'spam-sweeper';
import { Game, type Move } from 'spam-sweeper/engine';

/** A hidden tab gets no frames, and its replay waits. */
const LONGEST_FRAME_MS = 250;

export class Playback {
  readonly moves: Required<Move>[];
  speed = 1;
  readonly #element: SpamSweeper;
  readonly #newGame: () => Game;
  readonly #onChange: () => void;
  #count = 0;
  #timeMs = 0;
  #frame: number | null = null;

  constructor(element: SpamSweeper, board: string[], game: Game, onChange: () => void) {
    this.moves = game.moves;
    this.#element = element;
    this.#newGame = () => new Game({ board, rules: game.state.rules });
    this.#onChange = onChange;
  }

  /** How many moves are on the board. */
  get count(): number {
    return this.#count;
  }

  /** The replay's own time. */
  get timeMs(): number {
    return this.#timeMs;
  }

  get isPlaying(): boolean {
    return this.#frame !== null;
  }

  get isAtEnd(): boolean {
    return this.#count === this.moves.length;
  }

  /** Pauses there. */
  seek(count: number): void {
    this.#stopAt(count);
    this.#onChange();
  }

  play(): void {
    // Putting the board back also takes away the marks of the pause.
    this.#stopAt(this.isAtEnd ? 0 : this.#count);
    this.#tick(performance.now());
  }

  stop(): void {
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = null;
  }

  #stopAt(count: number): void {
    this.stop();
    this.#count = Math.max(0, Math.min(count, this.moves.length));
    const played = this.moves.slice(0, this.#count);
    const game = this.#newGame();
    for (const move of played) game.play(move);
    this.#element.restore(game.save());
    this.#timeMs = played.at(-1)?.timeMs ?? 0;
  }

  #tick(before: number): void {
    const now = performance.now();
    this.#timeMs += Math.min(now - before, LONGEST_FRAME_MS) * this.speed;
    const from = this.#count;
    while (!this.isAtEnd && this.moves[this.#count].timeMs <= this.#timeMs) {
      this.#element.play(this.moves[this.#count]);
      this.#count++;
    }
    if (this.isAtEnd) {
      this.seek(this.#count);
      return;
    }
    if (this.#count > from) this.#element.highlight([this.moves[this.#count - 1]]);
    this.#frame = requestAnimationFrame(() => {
      this.#tick(now);
    });
    this.#onChange();
  }
}
