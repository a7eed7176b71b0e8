import { Game } from 'spam-sweeper/engine';
import { passTime } from './helpers.js';

export const nameOf = (entry) => `spam-sweeper:k:${entry}`;
export const errorsOf = (game) => game.heard.filter((event) => event.startsWith('error'));

export async function countsOf(game) {
  const { won, played } = await game.records();
  return `${won} of ${played}`;
}

/** Of a Spamsweeper game with no marked start. */
export async function win(game, waitMs = 0) {
  game.reveal(0, 0);
  if (game.state.dealing) await game.updateComplete;
  // Under 1 ms a win is stored as 1 ms.
  passTime(waitMs + 2);
  Game.restore(game.save())
    .layout()
    .forEach((text, row) =>
      [...text].forEach((cell, column) => cell === '*' && game.flag(row, column)),
    );
  await game.updateComplete;
  return game.state;
}

afterEach(() => {
  document.querySelectorAll('spam-sweeper').forEach((game) => game.remove());
  localStorage.clear();
});
