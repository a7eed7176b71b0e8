// What the drills take from the player's own games: the rules that they chose, and their mistakes.
import type { SpamSweeper } from 'spam-sweeper';
import type { Rules } from 'spam-sweeper/engine';
import { create } from '../shared/dom.js';
import { outcomeOf } from '../shared/errors.js';
import { PLAYER_KEY } from '../shared/storage.js';
import { mistakesIn } from './game-mistakes.js';
import { markStudied, noteGamesOf, waitingGames } from './played-games.js';
import { addProgress } from './progress.js';

/** With the choices of Play's menu. It is never put on the page. */
const ownGame = (): SpamSweeper =>
  create('spam-sweeper', { controls: 'menu', timeZone: 'local', storageKey: PLAYER_KEY });

export const chosenRules = (): Rules => ownGame().state?.rules ?? 'spam';

/** A game in each task, so that the page stays quick. */
export async function studyGames(): Promise<void> {
  await noteGamesOf(ownGame());
  for (const game of waitingGames().reverse()) {
    const boards = outcomeOf(() => mistakesIn(game.code));
    const at = Date.parse(game.endedAt);
    if (Array.isArray(boards)) {
      const made = { at, from: 'game', solved: false } as const;
      addProgress({ mistakes: boards.map((board) => ({ ...made, board: board.join('/') })) });
    }
    markStudied(game);
    await new Promise((resolve) => setTimeout(resolve));
  }
}
