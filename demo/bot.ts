import type { SpamSweeper } from 'spam-sweeper';
import { byId } from './dom.js';

const THINKING_MS = 350;

const isOver = ({ state }: SpamSweeper): boolean =>
  state?.status === 'won' || state?.status === 'lost';

/** A bot that shows each hint and then plays it. */
export function connectBot(game: SpamSweeper): void {
  const button = byId('bot');
  let run: symbol | null = null;
  const stop = (): void => {
    run = null;
    button.ariaPressed = 'false';
  };

  async function play(thisRun: symbol): Promise<void> {
    if (isOver(game)) game.newGame();
    run = thisRun;
    button.ariaPressed = 'true';
    while (run === thisRun && !isOver(game)) {
      await game.updateComplete;
      const hint = await game.showHint();
      await new Promise((resolve) => setTimeout(resolve, THINKING_MS));
      if (!hint || run !== thisRun) break;
      const { kind, row, column } = hint;
      // A wrong flag must be lifted before its cell can open.
      if (kind === 'mine' || !game.reveal(row, column)) game.flag(row, column);
    }
  }

  button.addEventListener('click', () => {
    if (run) return stop();
    const thisRun = Symbol('bot');
    const end = (): unknown => run === thisRun && stop();
    play(thisRun).then(end, end);
  });
  // Its last hint would be wrong on another board, or after the visitor's own move.
  game.addEventListener('sweeper-move', ({ detail }) => detail.source !== 'api' && stop());
  game.addEventListener('sweeper-change', ({ detail: { cause } }) => {
    if (cause === 'new' || cause === 'restore') stop();
  });
}
