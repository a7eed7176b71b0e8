import type { GameState, SpamSweeper, SweeperState } from 'spam-sweeper';
import { Game } from 'spam-sweeper/engine';
import { writeCode } from 'spam-sweeper/formats';
import { byId } from './dom.js';

export const isOver = (state: GameState | null): boolean =>
  state?.status === 'won' || state?.status === 'lost';

/** The game on the board, for the formats. It needs no network, as `shareCode()` may. */
export const copyOf = (element: SpamSweeper): Game => Game.restore(element.save());

/** Listens to every change but the moves between a game's first and its last. */
export function onProgress(game: SpamSweeper, listener: (state: SweeperState) => void): void {
  game.addEventListener('sweeper-start', ({ detail }) => {
    listener(detail.state);
  });
  game.addEventListener('sweeper-change', ({ detail: { cause, state } }) => {
    if (cause !== 'move' || isOver(state)) listener(state);
  });
}

/** Shows "Watch this game" while the game is over. `nameOf` gives its name in Analyse. */
export function offerWatching(game: SpamSweeper, nameOf: () => string): void {
  const link = byId('watch') as HTMLAnchorElement;
  onProgress(game, (state) => {
    link.hidden = !isOver(state);
    if (link.hidden) return;
    const address = new URLSearchParams({ game: writeCode(copyOf(game)), name: nameOf() });
    link.href = `analyse.html#${address.toString()}`;
  });
}
