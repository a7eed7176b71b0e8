import { Game } from 'spam-sweeper/engine';
import { all, passTime, play, textOf } from './helpers.js';

const RealDate = Date;

/** Stops the page's date at this time. Unless told otherwise, the device has just woken. */
export function setDate(time, { wakes = true } = {}) {
  const now = () => RealDate.parse(time);
  window.Date = class extends RealDate {
    static now = now;

    constructor(...given) {
      super(...(given.length > 0 ? given : [now()]));
    }
  };
  if (wakes) document.dispatchEvent(new Event('visibilitychange'));
}

afterEach(() => {
  window.Date = RealDate;
});

export const DAILY = 'seed="daily" first-click="marked"';

export const daily = (more = '') =>
  play(`${more} ${DAILY} controls="clock mode share menu new" storage-key="k"`);

export async function begin(game) {
  game.reveal(game.state.start.row, game.state.start.column);
  await game.updateComplete;
  return game;
}

/** Defuses each can or, to lose, opens the first. Each move takes `moveMs`. */
export async function finish(game, outcome = 'win', moveMs = 1000) {
  if (game.state.status === 'ready') await begin(game);
  const layout = Game.restore(game.save()).layout();
  layout.forEach((cells, row) => {
    for (const { index: column } of cells.matchAll(/\*/g)) {
      passTime(moveMs);
      game[outcome === 'win' ? 'flag' : 'reveal'](row, column);
    }
  });
  await game.updateComplete;
  return game;
}

/** Plays each of these days at its noon. An outcome is `win`, `lose` or `begin`. */
export async function playDays(outcomes) {
  for (const [day, outcome] of Object.entries(outcomes)) {
    setDate(`${day}T12:00Z`);
    const game = await daily();
    await (outcome === 'begin' ? begin(game) : finish(game, outcome));
    game.remove();
  }
}

export const dayLine = (game) => textOf(all(game, '.aside')[0]);
