import { Game } from 'spam-sweeper/engine';
import { passTime } from './helpers.js';

export const nameOf = (entry) => `spam-sweeper:k:${entry}`;
/** Of each stored game's first entry. */
export const headNames = () =>
  Object.keys(localStorage).filter((name) => /:slot-\d+-\d+$/.test(name));
export const headName = () => headNames()[0];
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

const { setItem, getItem } = Storage.prototype;

/** No write works until the function that this gives is called. */
export function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException('full', 'QuotaExceededError');
  };
  return () => (Storage.prototype.setItem = setItem);
}

afterEach(() => {
  Object.assign(Storage.prototype, { setItem, getItem });
  document.querySelectorAll('spam-sweeper').forEach((game) => game.remove());
  localStorage.clear();
});

/** The names that the work reads from storage. */
export function readsDuring(work) {
  const names = [];
  Storage.prototype.getItem = function (name) {
    names.push(name);
    return getItem.call(this, name);
  };
  work();
  return names;
}
