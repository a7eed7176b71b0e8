// Leaving the menu, the summary and a review, and where the keys are meanwhile.
import { expect } from '@open-wc/testing';
import { BOARD, cell, click, focused, frame, mount, part, press, waitUntil } from './helpers.js';
import { openMenu } from './menu-helpers.js';

const APP = 'controls="mode hint menu new"';
const app = (board = BOARD) =>
  mount(`<input><spam-sweeper ${APP} board="${board}"></spam-sweeper><input>`);
const isIn = (game, name) =>
  game.shadowRoot.activeElement?.closest(`[part=${name}]`) === part(game, name);

async function winByKeys() {
  const game = await app(`${'........./'.repeat(7)}........./!.......*`);
  await click(cell(game, 0, 0));
  await press('Control+End', 'f');
  await waitUntil(() => part(game, 'summary') && isIn(game, 'summary'), 'the summary has no focus');
  return game;
}

// Away from the game, Escape is the same close request as Android's Back.
if ('CloseWatcher' in window) {
  describe('a close request', () => {
    const request = async (game) => {
      document.activeElement.blur();
      await press('Escape');
      await frame();
      await game.updateComplete;
    };

    it('closes the menu, then the summary under it, and a review', async () => {
      const game = await winByKeys();
      await openMenu(game);
      const open = () => ['panel', 'summary'].filter((name) => part(game, name));
      await request(game);
      expect(open()).to.eql(['summary']);
      await request(game);
      expect(open()).to.eql([]);
      await click(part(game, 'review'));
      await waitUntil(() => game.shadowRoot.querySelector('.reviewing'));
      await request(game);
      expect(game.shadowRoot.querySelector('.reviewing') === null).to.equal(true);
    });

    it('is left to the page while the game is out of sight', async () => {
      const game = await winByKeys();
      game.hidden = true;
      await frame().then(frame).then(frame);
      await request(game);
      expect(part(game, 'summary') !== undefined).to.equal(true);
    });
  });
}

describe('Tab in the menu', () => {
  for (const key of ['Tab', 'Shift+Tab']) {
    it(`goes round by ${key}, and Escape closes it`, async () => {
      const game = await mount(`<input><spam-sweeper ${APP}></spam-sweeper><input>`);
      await openMenu(game);
      const stops = new Set();
      for (let n = 0; n < 12; n++) {
        await press(key);
        expect(isIn(game, 'panel'), `after ${n + 1}`).to.equal(true);
        stops.add(game.shadowRoot.activeElement);
      }
      expect(stops.size).to.equal(8);
      await press('Escape');
      await waitUntil(() => !part(game, 'panel'));
    });
  }
});

describe('after a win by keys', () => {
  it('N in the summary starts a new game, with the focus on the board', async () => {
    const game = await winByKeys();
    await press('n');
    await waitUntil(() => focused(game) === '8,8');
    expect(game.state.status).to.equal('ready');
  });

  it('the summary closes when the cursor goes under it', async () => {
    const game = await winByKeys();
    await click(cell(game, 0, 0));
    await press('ArrowRight');
    expect(part(game, 'summary') !== undefined).to.equal(true);
    await press('Control+End');
    await waitUntil(() => !part(game, 'summary'));
  });
});
