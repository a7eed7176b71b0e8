// A player who comes back to a game finds it as it was, and can go on.
import { expect } from '@open-wc/testing';
import { cell, click, part, play, press, scrollBoard, waitUntil } from './helpers.js';
import { chooseLevel, openMenu } from './menu-helpers.js';
import './storage-helpers.js';

const MENU = 'storage-key="k" controls="menu mode new"';

describe('a pause', () => {
  it('by the menu ends when the page takes the menu away', async () => {
    const game = await play('controls="menu new"');
    game.reveal(5, 5);
    await openMenu(game);
    game.controls = 'new';
    await game.updateComplete;
    expect({ paused: game.state.paused, panel: Boolean(part(game, 'panel')) }).to.eql({
      paused: false,
      panel: false,
    });
  });

  it('by the menu ends when an invalid setting has closed the menu', async () => {
    const game = await play('controls="menu new"');
    game.reveal(5, 5);
    await openMenu(game);
    for (const rules of ['chess', null]) await Object.assign(game, { rules }).updateComplete;
    expect(game.state).to.include({ paused: false, status: 'playing' });
  });

  for (const [way, resume] of Object.entries({
    button: (game) => click(part(game, 'pause')),
    key: (game) => click(cell(game, 0, 0)).then(() => press('p')),
  })) {
    it(`that was stored is ended by a ${way} on a page with no Pause button`, async () => {
      const first = await play('storage-key="k" controls="pause"');
      first.reveal(5, 5);
      await click(part(first, 'pause'));
      first.remove();
      const game = await play('storage-key="k"');
      expect(part(game, 'pause')?.textContent).to.equal('Resume');
      await resume(game);
      expect([game.state.paused, Boolean(part(game, 'pause'))]).to.eql([false, false]);
    });
  }

  it("by the page's own call is the page's to end", async () => {
    const game = await play('');
    game.pause();
    await game.updateComplete;
    expect(Boolean(part(game, 'pause'))).to.equal(false);
  });
});

describe("the menu's choice", () => {
  it('in another tab does not hide the game that moved last', async () => {
    const attributes = `${MENU} rules="classic"`;
    const playing = await play(attributes);
    playing.flag(0, 0);
    const choosing = await play(attributes);
    choosing.scrollIntoView();
    await chooseLevel(choosing, 'Expert');
    playing.reveal(5, 5);
    expect((await play(attributes)).view()).to.eql(playing.view());
  });

  for (const [what, attributes, later] of [
    ['key', 'controls="menu new"', { storageKey: 'k' }],
    ['menu', 'storage-key="k"', { controls: 'menu new' }],
    ['board', `${MENU} size="5"`, { size: null }],
  ]) {
    it(`is taken up when the ${what} is set after the first render`, async () => {
      const first = await play(MENU);
      await chooseLevel(first, 'Beginner');
      first.remove();
      const game = Object.assign(await play(attributes), later);
      await game.updateComplete;
      expect([game.state.rows, (await play(MENU)).state.rows]).to.eql([9, 9]);
    });
  }
});

describe('Defuse mode', () => {
  it('outlasts a reload', async () => {
    const first = await play(MENU);
    first.reveal(5, 5);
    await click(part(first, 'mode'));
    const game = await play(MENU);
    expect([game.state.mode, game.mode, part(game, 'mode').ariaPressed]).to.eql([
      'flag',
      'flag',
      'true',
    ]);
  });

  it('is switched off when the page removes a mode attribute of its own', async () => {
    const game = await play('mode="flag"');
    game.removeAttribute('mode');
    expect(game.state.mode).to.equal('reveal');
  });
});

describe('Back to last game', () => {
  const BIG = 'storage-key="k" size="100" controls="mode pause new"';

  async function leavePausedGame() {
    const game = await play(BIG);
    game.reveal(60, 60);
    await scrollBoard(game, 1200, 1300);
    for (const control of ['mode', 'pause', 'new']) await click(part(game, control));
    await scrollBoard(game, 0, 0);
    return game;
  }

  it('brings back the mode, the pause and the view', async () => {
    const game = await leavePausedGame();
    expect(game.state).to.include({ mode: 'reveal', paused: false });
    await click(part(game, 'take-back'));
    const { scrollLeft, scrollTop } = part(game, 'board');
    expect({ ...game.state, scrollLeft, scrollTop }).to.include({
      mode: 'flag',
      paused: true,
      scrollLeft: 1200,
      scrollTop: 1300,
    });
  });

  it('brings back the mode and the pause after a reload, and shows the last move', async () => {
    (await leavePausedGame()).remove();
    const game = await play(BIG);
    await click(part(game, 'take-back'));
    expect(game.state).to.include({ mode: 'flag', paused: true });
    await waitUntil(() => part(game, 'board').scrollTop > 500, 'the last move is out of sight');
  });
});
