// The recent games in Statistics, and their reviews.
import { expect } from '@open-wc/testing';
import { all, message, named, part, passTime, play, press, textOf, waitUntil } from './helpers.js';
import { openMenu, violationsOf } from './menu-helpers.js';
import { countsOf } from './storage-helpers.js';

const APP = 'level="beginner" rules="classic" seed="study" controls="clock hint menu new"';
const rowsOf = (game) => all(game, '[id^=past-]');

/** Gives the last view. */
async function playTo(game, outcome) {
  game.reveal(4, 4);
  while (game.state.status === 'playing') {
    passTime(1000);
    const hint = await game.showHint();
    game.play(outcome === 'lost' && hint.kind === 'mine' ? { ...hint, action: 'reveal' } : hint);
  }
  const view = game.view();
  await game.updateComplete;
  game.newGame();
  await game.updateComplete;
  return view;
}

async function study(game, row) {
  rowsOf(game)[row].focus();
  await press('Enter');
  await waitUntil(() => /^Game of/.test(message(game)));
}

describe('a recent game', () => {
  it('is listed after a reload, with its time, speed and efficiency, and has its code', async () => {
    const first = await play(`${APP} storage-key="k"`);
    const view = await playTo(first, 'lost');
    await playTo(first, 'won');
    const game = await play(`${APP} storage-key="k"`);
    await openMenu(game, 'Statistics');
    const [won, lost] = rowsOf(game).map(textOf);
    expect(won).to.match(/^Won in 0:\d\d\.\d\d \d\.\d\d 3BV\/s · \d+% efficiency · with help/);
    expect(lost).to.match(/^Lost after 0:0\d/);
    expect(await violationsOf(game)).to.eql([]);

    const other = await play();
    await other.load((await game.records()).recent[1].code);
    expect(other.view()).to.eql(view);
  });

  for (const key of ['', 'storage-key="k"']) {
    it(`opens in review, and costs the game under way nothing ${key}`, async () => {
      const game = await play(`${APP} ${key}`);
      await playTo(game, 'lost');
      game.reveal(0, 0);
      await openMenu(game, 'Statistics');
      const before = game.save();
      await study(game, 0);
      expect([message(game).includes('1 mistake'), Boolean(part(game, 'cell-exploded'))]).to.eql([
        true,
        true,
      ]);
      passTime(60_000);
      part(game, 'new').click();
      part(game, 'cell-hidden').click();
      await press('ArrowRight');
      await waitUntil(() => /^1 of/.test(message(game)));

      await press('Escape');
      await waitUntil(() => game.shadowRoot.activeElement === rowsOf(game)[0]);
      expect(game.save()).to.eql(before);
      await press('Escape');
      expect(game.state).to.include({ status: 'playing', paused: false });
      expect([await countsOf(game), part(game, 'cell-exploded')]).to.eql(['0 of 1', undefined]);
    });
  }

  it('of another size is drawn at that size, and leaves when the page starts a game', async () => {
    const game = await play(APP);
    await playTo(game, 'lost');
    game.level = 'intermediate';
    await game.updateComplete;
    await openMenu(game, 'Statistics');
    named(game, '.*0 of 1').click();
    await waitUntil(() => rowsOf(game).length > 0);
    await study(game, 0);
    expect(all(game, '[role=gridcell]').length).to.equal(81);
    game.newGame();
    await game.updateComplete;
    expect([all(game, '[role=gridcell]').length, part(game, 'panel')]).to.eql([256, undefined]);
  });
});
