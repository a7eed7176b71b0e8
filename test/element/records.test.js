import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { message, passTime, play } from './helpers.js';
import './storage-helpers.js';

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
    expect(message(game)).to.match(/Best time: 0:12\./);
    await game.showHint();
    await finish(game);
    expect(message(game)).to.match(/with help sets no best time/);
  });
});
