import type { SpamSweeper } from 'spam-sweeper';
import { Game, SweeperError, type Move } from 'spam-sweeper/engine';
import { review, type Judgement } from 'spam-sweeper/solver';
import { byId, create } from '../dom.js';

const VERDICTS = {
  proven: { sign: '', words: 'proven' },
  forced: { sign: '△', words: 'a forced guess' },
  unneeded: { sign: '▲', words: 'an unneeded guess' },
  mistake: { sign: '✕', words: 'a mistake' },
};

const counted = (count: number, one: string, many: string): string =>
  `${count} ${count === 1 ? one : many}`;

/** Plays a recorded game on a readonly board. */
export class Viewer {
  readonly #element = byId<SpamSweeper>('viewer');
  readonly #slider = byId('position');
  #newGame = (): Game => new Game();
  #moves: Required<Move>[] = [];
  #moments: Judgement[] = [];
  /** How many moves are on the board. */
  #shown = 0;
  /** The replay's own time. */
  #timeMs = 0;
  #frame = 0;

  constructor() {
    byId('play').addEventListener('click', () => (this.#frame ? this.pause() : this.#play()));
    this.#slider.addEventListener('input', () => this.#seek(this.#slider.valueAsNumber));
    byId('moment').addEventListener('click', () => {
      this.#seek(
        (this.#moments.find(({ index }) => index > this.#shown) ?? this.#moments[0]).index,
      );
    });
  }

  open(board: string[], game: Game): void {
    const { rules, status, elapsedMs } = game.state;
    this.#newGame = () => new Game({ board, rules });
    this.#moves = game.moves;
    this.#slider.max = `${this.#moves.length}`;
    const result = `${{ won: 'Won in', lost: 'Lost after' }[status as string] ?? 'Unfinished after'} ${(elapsedMs / 1000).toFixed(2)} s.`;
    byId('summary').textContent = `${result} ${this.#review(game)}`;
    byId('moment').hidden = this.#moments.length === 0;
    byId('marks').replaceChildren(
      ...this.#moments.map(({ index, verdict }) => {
        const { sign, words } = VERDICTS[verdict];
        const mark = create('span', {
          textContent: sign,
          title: words,
          className: verdict,
          onclick: () => this.#seek(index),
        });
        mark.style.left = `${(100 * index) / this.#moves.length}%`;
        return mark;
      }),
    );
    this.#seek(0);
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    byId('play').textContent = 'Play';
  }

  #review(game: Game): string {
    this.#moments = [];
    let judged: Judgement[];
    try {
      judged = review(game);
    } catch (error) {
      if (!(error instanceof SweeperError)) throw error;
      return 'It is too complex to review.';
    }
    this.#moments = judged.filter(({ verdict }) => verdict !== 'proven');
    const count = (name: string): number => judged.filter(({ verdict }) => verdict === name).length;
    return `${counted(count('proven'), 'proven move', 'proven moves')}, ${counted(count('forced'), 'forced guess', 'forced guesses')} (△), ${counted(count('unneeded'), 'unneeded guess', 'unneeded guesses')} (▲), ${counted(count('mistake'), 'mistake', 'mistakes')} (✕).`;
  }

  #play(): void {
    if (this.#shown === this.#moves.length) this.#seek(0);
    byId('play').textContent = 'Pause';
    let before = performance.now();
    const tick = (): void => {
      const now = performance.now();
      // The speed is read at each frame, so a change acts at once. A hidden tab gets no frames.
      this.#timeMs += Math.min(now - before, 250) * Number(byId('speed').value);
      before = now;
      const from = this.#shown;
      for (let move; (move = this.#moves[this.#shown])?.timeMs <= this.#timeMs; this.#shown++) {
        this.#element[move.action](move.row, move.column);
      }
      this.#describe(this.#shown > from);
      if (this.#shown === this.#moves.length) this.pause();
      else this.#frame = requestAnimationFrame(tick);
    };
    tick();
  }

  #seek(count: number): void {
    this.pause();
    const game = this.#newGame();
    for (const move of this.#moves.slice(0, count)) game.play(move);
    this.#element.restore(game.save());
    this.#shown = count;
    this.#timeMs = this.#moves[count - 1]?.timeMs ?? 0;
    this.#describe(true);
  }

  /** Before a moment, its move is outlined. Otherwise the last move is. */
  #describe(moved: boolean): void {
    const timeMs = Math.min(this.#timeMs, this.#moves.at(-1)!.timeMs);
    byId('time').textContent =
      `${(timeMs / 1000).toFixed(1)} s · move ${this.#shown} of ${this.#moves.length}`;
    if (!moved) return;
    this.#slider.value = `${this.#shown}`;
    const moment = this.#moments.find(({ index }) => index === this.#shown);
    const move = moment?.move ?? this.#moves[this.#shown - 1];
    this.#element.highlight(move ? [move] : []);
    const percent =
      moment && (moment.risk < 1 ? Math.min(99, Math.max(1, Math.round(moment.risk * 100))) : 100);
    byId('caption').textContent = moment
      ? `The next move, at the outlined cell, is ${VERDICTS[moment.verdict].words}, with a ${percent}% risk.`
      : '';
  }
}
