// The recent games in Statistics, and their reviews.
import { expect } from '@open-wc/testing';
import { randomFrom } from '../support/random.js';
import {
  all,
  message,
  named,
  part,
  passTime,
  play,
  press,
  says,
  textOf,
  waitUntil,
} from './helpers.js';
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

describe('a game that is opened from Statistics', () => {
  /** All that the open review says, but for its first title. */
  async function readReview(game) {
    const said = [textOf(part(game, 'detail'))];
    const pressed = async (id) => {
      const button = all(game, `#review-${id}:not([aria-disabled])`)[0];
      const before = message(game);
      button?.click();
      if (button) await waitUntil(() => message(game) !== before);
      return button;
    };
    while (await pressed('next')) {
      said.push(message(game));
      if (await pressed('answer')) said.push(message(game));
    }
    return said;
  }

  it('has the review that it had when it ended, whatever the rules and the first click', async function () {
    this.timeout(120_000);
    const openings = new Set();
    for (let seed = 0; seed < 24; seed++) {
      const firstClick = ['opening', 'safe', 'any', 'marked'][seed % 4];
      const rules = seed % 3 ? 'spam' : 'classic';
      const game = await play(
        `size="5" mines="6" seed="${seed}" rules="${rules}" first-click="${firstClick}" controls="review menu"`,
      );
      const random = randomFrom(20_261 * (seed + 1));
      const below = (count) => Math.floor(random() * count);
      while (!/won|lost/.test(game.state.status)) {
        passTime(400 + below(2000));
        game.play({
          action: ['reveal', 'flag', 'chord'][below(3)],
          row: below(5),
          column: below(5),
        });
      }
      await game.updateComplete;
      all(game, '[part=toolbar] [part~=review]')[0].click();
      await says(game, /^Review(?!ing)/);
      const live = await readReview(game);
      openings.add(live.some((text) => text.includes('the first one you open is protected')));
      game.newGame();
      await game.updateComplete;
      await openMenu(game, 'Statistics');
      rowsOf(game)[0].click();
      await says(game, /^Game of/);
      expect(await readReview(game), `seed ${seed}`).to.eql(live);
      game.remove();
    }
    expect(openings.size).to.equal(2);
  });
});
