import { expect } from '@open-wc/testing';
import 'axe-core/axe.min.js';
import { Game } from 'spam-sweeper/engine';
import {
  all,
  cell,
  click,
  drive,
  frame,
  message,
  mount,
  part,
  play,
  press,
  scrollBoard,
  passTime,
  waitUntil,
} from './helpers.js';
import './storage-helpers.js';

const MENU = 'controls="counter clock menu new" storage-key="k"';
const field = (game, name) => all(game, `[name=${name}]`)[0];

async function openMenu(game) {
  await click(part(game, 'menu'));
  await waitUntil(() => part(game, 'panel'));
}

async function choose(game, name, value) {
  field(game, name).value = value;
  field(game, name).dispatchEvent(new Event('change', { bubbles: true }));
  await game.updateComplete;
}

async function finish(game, win = true) {
  game.reveal(0, 0);
  await game.updateComplete;
  passTime(5);
  Game.restore(game.save())
    .layout()
    .forEach((text, row) =>
      [...text.matchAll(/\*/g)].forEach(({ index }) => game[win ? 'flag' : 'reveal'](row, index)),
    );
  await game.updateComplete;
}

describe('the menu', () => {
  it('moves nothing, pauses the game but not its stored copy, and gives the focus back', async () => {
    const game = await play(MENU);
    game.reveal(5, 5);
    const { offsetHeight } = game;
    await openMenu(game);
    expect({
      paused: game.state.paused,
      height: game.offsetHeight,
      stored: JSON.parse(localStorage['spam-sweeper:k:game']).paused,
    }).to.eql({ paused: true, height: offsetHeight, stored: false });
    await press('Escape');
    expect({
      paused: game.state.paused,
      focus: game.shadowRoot.activeElement.getAttribute('part'),
    }).to.eql({ paused: false, focus: 'button menu' });
  });

  it("starts a level over the page's settings, until the page changes them", async () => {
    const game = await play(`${MENU} size="7"`);
    await openMenu(game);
    await choose(game, 'menuSize', 'expert');
    await choose(game, 'menuKind', 'easy');
    await click(all(game, 'form button')[0]);
    expect({ size: game.size, level: game.level }).to.eql({ size: 7, level: undefined });
    expect((await play(`${MENU} size="7"`)).state).to.include({
      columns: 30,
      mines: 99,
      difficulty: 'easy',
    });
    game.size = 8;
    expect(game.state).to.include({ columns: 8, difficulty: null });
    expect((await play(`${MENU} size="7"`)).state.columns).to.equal(7);
  });

  it('refuses bad numbers, and the game under way can be had back after a new board', async () => {
    const game = await play(MENU);
    game.reveal(5, 5);
    const view = game.view();
    await openMenu(game);
    await choose(game, 'menuSize', 'custom');
    field(game, 'rows').select();
    field(game, 'rows').focus();
    await drive(['keyboard', 'type', '1\n']);
    expect({ alert: all(game, '[role=alert]')[0].textContent.trim(), view: game.view() }).to.eql({
      alert: 'mines is 20, but a 1 × 12 board has only 12 cells',
      view,
    });
    await drive(['keyboard', 'type', '5\n']);
    expect(game.state.rows).to.equal(15);
    await click(part(game, 'take-back'));
    expect({ view: (await play(MENU)).view(), paused: game.state.paused }).to.eql({
      view,
      paused: false,
    });
  });

  it('offers no other board beside a seed, and remembers larger cells', async () => {
    const game = await play(`${MENU} seed="1"`);
    await openMenu(game);
    expect(all(game, 'select').map(({ name }) => name)).to.eql(['cells']);
    await choose(game, 'cells', '44');
    expect(cell(await play(`${MENU} seed="1"`), 0, 0).offsetWidth).to.equal(44);
  });

  for (const scheme of ['light', 'dark']) {
    it(`and the other panels pass axe in ${scheme}`, async () => {
      const game = await mount(
        `<div style="color-scheme:${scheme};background:Canvas"><spam-sweeper size="8" mines="12" controls="menu share review"></spam-sweeper></div>`,
      );
      const violations = async () =>
        (await window.axe.run(game)).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      await finish(game);
      await openMenu(game);
      await choose(game, 'menuSize', 'custom');
      for (const details of all(game, 'details')) details.open = true;
      expect(await violations()).to.eql([]);
      await press('Escape');
      await click(part(game, 'review'));
      await waitUntil(() => /proven/.test(message(game)));
      expect(await violations()).to.eql([]);
      await sharing(game, {}, () => part(game, 'panel'));
      expect(await violations()).to.eql([]);
    });
  }
});

async function sharing(game, { share, writeText }, isDone) {
  const denied = () => Promise.reject(new DOMException('denied', 'NotAllowedError'));
  navigator.share = share ?? denied;
  navigator.clipboard.writeText = writeText ?? denied;
  await click(part(game, 'share'));
  await waitUntil(isDone);
}

describe('sharing', () => {
  it('uses the share sheet, else the clipboard, else shows the text, and says which', async () => {
    const game = await play('board="_./*." controls="share"');
    game.reveal(1, 0);
    const text = await game.shareText();
    expect(text).to.equal('Spamsweeper · 2 × 2, 1 can\nLost after 0:00\n🟨💥');
    const sent = [];
    await sharing(game, { share: async (data) => sent.push(data.text) }, () =>
      /Shared\./.test(message(game)),
    );
    await sharing(game, { writeText: async (data) => sent.push(data) }, () =>
      /Copied/.test(message(game)),
    );
    await sharing(game, {}, () => part(game, 'panel'));
    expect([...sent, all(game, 'textarea')[0].value]).to.eql([text, text, text]);
  });
});

describe('records', () => {
  const RANDOM = 'size="8" mines="12"';
  const counts = async (game) => {
    const { played, won, streak, bestStreak } = await game.records();
    return { played, won, streak, bestStreak };
  };

  for (const key of ['', 'storage-key="k"']) {
    it(`count each game once, at its first end or when another takes its place ${key}`, async () => {
      const game = await play(`${RANDOM} ${key}`);
      for (const win of [true, true, false]) {
        game.newGame();
        await finish(game, win);
      }
      game.undo();
      await finish(game);
      game.newGame();
      game.reveal(0, 0);
      game.newGame();
      expect(await counts(game)).to.eql({ played: 3, won: 2, streak: 0, bestStreak: 2 });
      await finish(game);
      const { recent, bestMs } = await game.records();
      expect(recent.map(({ won }) => won)).to.eql([true, false, false, true, true]);
      expect(bestMs).to.equal(
        Math.min(...recent.filter(({ won }) => won).map(({ elapsedMs }) => elapsedMs)),
      );
    });
  }

  it('leave out practice and restored games', async () => {
    const game = await play(`${RANDOM} practice`);
    await finish(game);
    game.practice = false;
    game.restore(new Game({ size: 8, mines: 12 }).save());
    await finish(game);
    expect((await game.records()).played).to.equal(0);
  });

  it("keep two tabs' games, a game left before a reload, and a bounded list", async () => {
    const tabs = [await play(`${RANDOM} storage-key="k"`), await play(`${RANDOM} storage-key="k"`)];
    for (let n = 0; n < 54; n++) {
      tabs[n % 2].newGame();
      await finish(tabs[n % 2]);
    }
    tabs[0].newGame();
    tabs[0].reveal(0, 0);
    tabs[0].newGame();
    const game = await play(`${RANDOM} storage-key="k"`);
    game.reveal(0, 0);
    expect(await counts(game)).to.eql({ played: 55, won: 54, streak: 0, bestStreak: 54 });
    expect((await game.records()).recent.length).to.equal(50);
  });

  it('show the best time of 1.0.0 before a game, and why help sets none', async () => {
    localStorage['k:records'] = JSON.stringify({
      version: 1,
      best: { 'spam 8x8/12 opening': 12_300 },
      attempts: {},
    });
    const game = await play(`${RANDOM} storage-key="k"`);
    expect(message(game)).to.match(/Best time: 12\.3 s/);
    await game.showHint();
    await finish(game);
    expect(message(game)).to.match(/with help sets no best time/);
  });
});

describe('a board that scrolls', () => {
  it('shows on which sides there is more, and the rows and columns in view', async () => {
    const game = await mount(
      '<div style="width:640px"><spam-sweeper size="100"></spam-sweeper></div>',
    );
    const sides = () => all(game, '.edges i').map(({ className }) => className);
    await waitUntil(() => sides().length > 0);
    expect(sides()).to.eql(['bottom', 'right']);
    await scrollBoard(game, 1e4, 240);
    expect(sides()).to.eql(['top', 'left', 'bottom']);
    expect(all(game, '.edges')[0].textContent).to.match(/Rows 11–\d+ · Columns \d+–100/);
    game.size = 9;
    await frame();
    expect(sides()).to.eql([]);
  });
});
