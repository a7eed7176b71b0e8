import type { GameState, SpamSweeper } from 'spam-sweeper';
import { Game } from 'spam-sweeper/engine';
import { writeCode } from 'spam-sweeper/formats';
import { byId } from './dom.js';

export const isOver = (state: GameState | null): boolean =>
  state?.status === 'won' || state?.status === 'lost';

/** The game on the board, for the formats. It needs no network, as `shareCode()` may. */
export const copyOf = (element: SpamSweeper): Game => Game.restore(element.save());

/** Shows "Watch this game" while the game is over. `nameOf` gives its name in Analyse. */
export function offerWatching(game: SpamSweeper, nameOf: () => string): void {
  const link = byId('watch') as HTMLAnchorElement;
  game.addEventListener('sweeper-change', ({ detail }) => {
    link.hidden = !isOver(detail.state);
    if (link.hidden) return;
    const address = new URLSearchParams({ game: writeCode(copyOf(game)), name: nameOf() });
    link.href = `analyse.html#${address.toString()}`;
  });
}
