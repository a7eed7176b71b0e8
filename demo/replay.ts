// A replay viewer on the public API: the engine plays the moves, and a second element shows them.
import type { SpamSweeper } from 'spam-sweeper';
import { Game, type Move } from 'spam-sweeper/engine';
import { readGame, type GameInput, type RecordedGame } from 'spam-sweeper/formats';
import { byId, noting } from './dom.js';

class Player {
  readonly #viewer: SpamSweeper;
  #record!: RecordedGame;
  #game!: Game;
  #played = 0;
  #timer?: number;

  constructor(viewer: SpamSweeper) {
    this.#viewer = viewer;
  }

  open(input: GameInput): string {
    const record = readGame(input);
    this.#game = startOf(record);
    this.#record = record;
    this.#played = 0;
    byId('slider').max = String(record.moves.length);
    byId('player').hidden = false;
    this.seek(0);
    const { rows, columns, mines } = this.#game.state;
    return `${rows} × ${columns} with ${mines} mines, and ${record.moves.length} moves.`;
  }

  seek(count: number): void {
    const { moves } = this.#record;
    this.#stop();
    if (count < this.#played) {
      this.#game = startOf(this.#record);
      this.#played = 0;
    }
    while (this.#played < Math.min(count, moves.length)) this.#game.play(moves[this.#played++]);
    this.#viewer.restore(this.#game.save());
    const seconds = (timeOf(moves[this.#played - 1]) / 1000).toFixed(1);
    byId('position').textContent = `Move ${this.#played} of ${moves.length}, at ${seconds} s`;
    byId('slider').value = String(this.#played);
  }

  step(by: number): void {
    this.seek(this.#played + by);
  }

  toggle(): void {
    if (this.#timer) return this.#stop();
    if (this.#played === this.#record.moves.length) this.seek(0);
    this.#playOn();
  }

  #playOn(): void {
    const { moves } = this.#record;
    if (this.#played === moves.length) return;
    const waitMs = timeOf(moves[this.#played]) - timeOf(moves[this.#played - 1]);
    const next = (): void => {
      this.step(1);
      this.#playOn();
    };
    this.#timer = window.setTimeout(next, waitMs / Number(byId('speed').value));
    byId('play').textContent = 'Pause';
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    byId('play').textContent = 'Play';
  }
}

function startOf({ board, rules }: RecordedGame): Game {
  // With only cans left hidden, a board is already complete under classic rules.
  return new Game({ board, rules: rules ?? (/[.+w]/.test(board.join('')) ? 'classic' : 'spam') });
}

const timeOf = (move?: Move): number => move?.timeMs ?? 0;

export function connectReplay(game: SpamSweeper, viewer: SpamSweeper): void {
  const player = new Player(viewer);
  const open = (input: GameInput | Promise<GameInput>): Promise<void> =>
    noting('replay-note', async () => player.open(await input));
  const receive = (event: Event, data: DataTransfer | null): void => {
    if (!data || (event.target as Element).matches?.('input:not([type])')) return;
    event.preventDefault();
    void open(data.files[0]?.arrayBuffer() ?? data.getData('text')).then(() =>
      byId('replay').scrollIntoView({ block: 'nearest' }),
    );
  };

  viewer.addEventListener('sweeper-before-move', (event) => event.preventDefault());
  game.addEventListener('sweeper-win', () => open(game.shareCode()));
  game.addEventListener('sweeper-lose', () => open(game.shareCode()));
  byId('replay-current').addEventListener('click', () => open(game.shareCode()));
  byId('replay-file').addEventListener('change', () => {
    const [file] = byId('replay-file').files!;
    if (file) void open(file.arrayBuffer());
  });
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  document.addEventListener('paste', (event) => receive(event, event.clipboardData));

  byId('play').addEventListener('click', () => player.toggle());
  byId('step').addEventListener('click', () => player.step(1));
  byId('back').addEventListener('click', () => player.step(-1));
  byId('slider').addEventListener('input', () => player.seek(byId('slider').valueAsNumber));
}
