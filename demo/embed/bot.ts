import type { SpamSweeper } from 'spam-sweeper';
import { byId } from '../dom.js';

const THINKING_MS = 350;

/** A bot that shows each hint and then plays it. */
export function connectBot(game: SpamSweeper): void {
  const button = byId('bot');
  let running: AbortController | undefined;
  const stop = (): void => {
    running?.abort();
    running = undefined;
    button.setAttribute('aria-pressed', 'false');
  };

  async function play({ signal }: AbortController): Promise<void> {
    game.hidden = false;
    game.scrollIntoView({ block: 'nearest' });
    if (game.state?.status !== 'playing') game.newGame();
    for (let hint; (hint = await game.showHint());) {
      await new Promise((resolve) => setTimeout(resolve, THINKING_MS));
      if (signal.aborted) return;
      game.play(hint);
    }
    if (!signal.aborted) stop();
  }

  button.addEventListener('click', () => {
    if (running) return stop();
    button.setAttribute('aria-pressed', 'true');
    play((running = new AbortController())).catch(stop);
  });
  game.addEventListener(
    'sweeper-before-move',
    (event) => event.detail.source !== 'api' && event.preventDefault(),
  );
}
