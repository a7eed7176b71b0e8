// What follows a game: its result, the summary, sharing and another try.
import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { withClockStopped } from './fake-clock.js';
import { all, BOARD, cell, click, doubleClick, focused, message, mount, named } from './helpers.js';
import { part, passTime, places, play, press, textOf, waitUntil } from './helpers.js';
import { actionsOf, figuresIn, openMenu, violationsOf } from './menu-helpers.js';
import { countsOf, win } from './storage-helpers.js';

const APP = 'controls="counter clock mode hint share menu new" storage-key="k"';
const summaryOf = (game) => part(game, 'summary');
const isOpen = (game) => summaryOf(game) !== undefined;
const inSummary = (game, name) => named(game, name, '[part=summary] button');
const layoutOf = (game) => Game.restore(game.save()).layout();

async function lose(game) {
  const row = layoutOf(game).findIndex((cells) => cells.includes('*'));
  game.reveal(row, layoutOf(game)[row].indexOf('*'));
  await game.updateComplete;
}

describe('the result line', () => {
  async function resultAfter(ms, attributes) {
    const game = await play(attributes);
    const { start } = game.state;
    const played = Game.restore(game.save());
    played.play({ action: 'reveal', ...(start ?? { row: 1, column: 1 }), timeMs: 0 });
    const row = played.layout().findIndex((cells) => cells.includes('*'));
    played.play({ action: 'reveal', row, column: played.layout()[row].indexOf('*'), timeMs: ms });
    game.restore(played.save());
    await game.updateComplete;
    return `${textOf(part(game, 'clock'))} | ${textOf(part(game, 'result'))}`;
  }

  it('agrees with the clock', async () => {
    expect(await resultAfter(1999, `board="${BOARD}"`)).to.equal('0:01 | Time 0:01 · 2 clicks');
    expect(await resultAfter(3_725_200, `board="${BOARD}"`)).to.match(/^1:02:05 \| Time 1:02:05 ·/);
  });

  it('has hundredths and 3BV under classic rules, but not on a daily', async () => {
    expect(await resultAfter(1999, `board="${BOARD}" rules="classic"`)).to.match(
      /^0:01 \| Time 0:01\.99 · 3BV.*efficiency$/,
    );
    const daily = await play('seed="daily" rules="classic"');
    daily.reveal(5, 5);
    await lose(daily);
    expect(textOf(part(daily, 'result'))).to.equal('Time 0:00 · 2 clicks');
  });

  it("keeps a page's own wording in seconds", async () => {
    const strings = `strings='{"resultTime":"{seconds} Sek."}'`;
    expect(await resultAfter(1999, `board="${BOARD}" ${strings}`)).to.match(/\| 1\.9 Sek\. ·/);
  });
});

describe('the summary', () => {
  it('opens after a win with its figures, takes no focus, and closes by Escape', async () => {
    const game = await play(`board="*..*/..../..../...." ${APP}`);
    const { offsetHeight } = game;
    await click(cell(game, 3, 0));
    passTime(61_000);
    for (const column of [0, 3]) await click(cell(game, 0, column), { button: 'right' });
    await waitUntil(() => isOpen(game) && figuresIn(summaryOf(game)).Guesses !== '…');
    expect({ ...figuresIn(summaryOf(game)), at: focused(game), height: game.offsetHeight }).to.eql({
      Time: textOf(part(game, 'clock')),
      Streak: '1',
      Guesses: '0',
      at: '0,3',
      height: offsetHeight,
    });
    await press('Escape');
    expect({ open: isOpen(game), at: focused(game) }).to.eql({ open: false, at: '0,3' });
  });

  it('counts guesses, and shows the best time of a random board and the streak of a daily', async () => {
    const guessed = await play(`board="_./*." ${APP}`);
    guessed.flag(1, 0);
    await waitUntil(() => isOpen(guessed) && figuresIn(summaryOf(guessed)).Guesses === '1');
    const random = await play(APP);
    await win(random, 12_000);
    expect(figuresIn(summaryOf(random))['Best time']).to.equal('0:12');
    expect(textOf(summaryOf(random))).to.include('A new best time!');
    const daily = await play(`seed="daily" ${APP}`);
    await win(daily);
    expect(figuresIn(summaryOf(daily))['Day streak']).to.equal('1');
  });

  it('waits for a press after a loss, and works by keyboard alone', async () => {
    const game = await play(APP);
    await click(cell(game, 5, 5));
    await lose(game);
    expect(isOpen(game)).to.equal(false);
    await press('Tab', 'Enter');
    expect(textOf(summaryOf(game))).to.match(/^Game Over.*That was Spam/);
    await press('Escape');
    expect(textOf(game.shadowRoot.activeElement)).to.equal('Summary');
    await press('Enter', ...Array(5).fill('Tab'), 'Enter');
    expect({ status: game.state.status, role: game.shadowRoot.activeElement.role }).to.eql({
      status: 'ready',
      role: 'gridcell',
    });
  });

  it("is not on the bare tag, and leaves the page's own words in view", async () => {
    const bare = await play('');
    await win(bare);
    const slotted = await mount(`<spam-sweeper ${APP}><b slot="win">A coupon</b></spam-sweeper>`);
    await win(slotted);
    expect([bare, slotted].map((game) => [isOpen(game), Boolean(named(game, 'Summary'))])).to.eql([
      [false, false],
      [false, true],
    ]);
  });

  it("offers only what the page's controls allow", async () => {
    const offers = {};
    for (const tag of [
      'controls="share"',
      'controls="menu"',
      'controls="hint share new"',
      'controls="menu" seed="1"',
    ]) {
      const game = await play(tag);
      await win(game);
      offers[tag] = all(game, '[part=summary] .actions button').map(textOf).join();
    }
    expect(offers).to.eql({
      'controls="share"': 'Copy,Share',
      'controls="menu"': 'New Game,Play this board again',
      'controls="hint share new"': 'Review,Copy,Share,New Game',
      'controls="menu" seed="1"': 'Play this board again',
    });
  });

  it('stays under the menu, and gives way to the review', async () => {
    const game = await play(APP);
    await win(game);
    await openMenu(game);
    expect(inSummary(game, 'Review')).to.equal(undefined);
    await press('Escape');
    await click(inSummary(game, 'Review'));
    await waitUntil(() => /Press › to/.test(message(game)));
    expect({ open: isOpen(game), offered: Boolean(named(game, 'Summary')) }).to.eql({
      open: false,
      offered: false,
    });
    await press('Escape');
    expect(Boolean(named(game, 'Summary'))).to.equal(true);
  });

  for (const scheme of ['light', 'dark']) {
    it(`passes axe in ${scheme}, as the review and the text to copy do`, async () => {
      const game = await mount(
        `<div style="color-scheme:${scheme};background:Canvas"><spam-sweeper ${APP}></spam-sweeper></div>`,
      );
      await win(game);
      expect(await violationsOf(game)).to.eql([]);
      await click(part(game, 'review'));
      await waitUntil(() => /Press ›/.test(message(game)));
      expect(await violationsOf(game)).to.eql([]);
      await sharing(game, {}, () => part(game, 'panel'));
      expect(await violationsOf(game)).to.eql([]);
    });
  }
});

const failing = (name) => () => Promise.reject(new DOMException('No', name));

async function sharing(game, { share, writeText }, isDone) {
  navigator.share = share ?? failing('NotAllowedError');
  navigator.clipboard.writeText = writeText ?? failing('NotAllowedError');
  passTime(1000);
  await click(inSummary(game, 'Share') ?? part(game, 'share'));
  await waitUntil(isDone);
}

describe('sharing', () => {
  async function lost() {
    const game = await play('board="_./*." controls="share"');
    game.reveal(1, 0);
    await game.updateComplete;
    return game;
  }

  it('uses the share sheet, else the clipboard, else shows the text, and says which', async () => {
    const game = await lost();
    const actions = actionsOf(game);
    const text = await game.shareText();
    expect(text).to.equal(
      'Spamsweeper · 2 × 2, 1 can\nLost after 0:00\n🟨💥\n1 guess · 0 mistakes',
    );
    const sent = [];
    await sharing(game, { share: async (data) => sent.push(data.text) }, () =>
      /Shared\./.test(message(game)),
    );
    await sharing(game, { writeText: async (data) => sent.push(data) }, () =>
      /Copied/.test(message(game)),
    );
    await sharing(game, {}, () => game.shadowRoot.activeElement?.localName === 'textarea');
    expect([...sent, all(game, 'textarea')[0].value]).to.eql([text, text, text]);
    expect(actions).to.eql(['share', 'share']);
    await press('Control+c');
    expect(actions).to.eql(['share', 'share', 'share']);
  });

  it('counts no share where the sheet is closed or has no targets, and offers Copy', async () => {
    const game = await lost();
    const actions = actionsOf(game);
    const copied = [];
    const writeText = async (text) => copied.push(text);
    await sharing(game, { share: failing('AbortError'), writeText }, () => isOpen(game));
    expect(textOf(summaryOf(game))).to.contain('Nothing was shared. Copy the result');
    expect({ actions, copied }).to.eql({ actions: [], copied: [] });
    await click(inSummary(game, 'Copy'));
    await waitUntil(() => /Copied/.test(textOf(summaryOf(game))));
    expect({ actions, copied }).to.eql({ actions: ['share'], copied: [await game.shareText()] });
  });

  it('copies while a share sheet has yet to answer', async () => {
    const game = await play(APP);
    await win(game);
    navigator.share = () => new Promise(() => {});
    navigator.clipboard.writeText = async () => {};
    await click(inSummary(game, 'Share'));
    await click(inSummary(game, 'Copy'));
    await waitUntil(() => /Copied/.test(textOf(summaryOf(game))));
  });

  it('has a strip that shows the pace of a clean win, whatever the board', async () => {
    async function stripFor(board, pauses) {
      const game = await play(`board="${board}"`);
      const played = new Game({ board });
      let timeMs = 0;
      const cans = [...board.split('/')[1].matchAll(/\*/g)];
      cans.forEach(({ index: column }, n) => {
        played.play({ action: 'flag', row: 1, column, timeMs: (timeMs += pauses[n]) });
      });
      game.restore(played.save());
      return (await game.shareText()).split('\n')[2];
    }
    const [left, right] = ['______/****__', '______/__****'];
    expect(await stripFor(left, [0, 1000, 1000, 9000])).to.equal('🟩🟩🟩🟪');
    expect(await stripFor(right, [0, 1000, 1000, 9000])).to.equal('🟩🟩🟩🟪');
    expect(await stripFor(left, [0, 6000, 4000, 1000])).to.equal('🟩🟪🟦🟩');
  });

  it('ends in the link of share-url, and names an attempt only after the first', async () => {
    const game = await play(`board="${BOARD}" shareurl="../play?from=chat"`);
    await lose(game);
    const link = new URL('../play?from=chat', location.href).href;
    const lines = async () => (await game.shareText()).split('\n');
    expect([(await lines())[1], (await lines()).at(-1)]).to.eql(['Lost after 0:00', link]);
    game.newGame();
    await lose(game);
    expect((await lines())[1]).to.equal('Lost after 0:00 · Attempt 2');
    for (const address of ['javascript:alert(1)', 'mailto:a@example.com', 'https://']) {
      game.shareUrl = address;
      expect(game.error.code).to.equal('invalid-setting');
    }
  });

  it('shares once for a double press, and says so in the summary', async () => {
    const game = await play(APP);
    await win(game);
    const actions = actionsOf(game);
    let count = 0;
    navigator.share = async () => count++;
    await withClockStopped(() => doubleClick(inSummary(game, 'Share')));
    await waitUntil(() => /Shared\./.test(textOf(summaryOf(game))));
    expect({ count, actions }).to.eql({ count: 1, actions: ['share'] });
  });
});

describe('Retry', () => {
  async function retry(game) {
    await game.updateComplete;
    await click(part(game, 'retry'));
    await waitUntil(() => game.state.status === 'ready');
    await game.updateComplete;
  }

  for (const kind of ['', 'no-guess', 'first-click="safe" rules="classic"']) {
    it(`deals a random layout again, with help and in no record ${kind}`, async () => {
      const tag = `controls="retry new" storage-key="k" ${kind}`;
      const first = await play(tag);
      first.reveal(2, 7);
      await first.updateComplete;
      const [layout, view] = [layoutOf(first), first.view()];
      await lose(first);
      await retry(first);
      first.remove();
      const game = await play(tag);
      await click(cell(game, 9, 1));
      expect({
        start: game.state.start,
        marked: places(game, 'cell-start'),
        revealed: game.state.revealed,
      }).to.eql({
        start: { row: 2, column: 7 },
        marked: ['2,7'],
        revealed: 0,
      });
      await click(cell(game, 2, 7));
      expect({ layout: layoutOf(game), view: game.view(), assisted: game.state.assisted }).to.eql({
        layout,
        view,
        assisted: true,
      });
      await lose(game);
      expect(await countsOf(game)).to.equal('0 of 1');
      game.newGame();
      expect(game.state).to.include({ start: null, assisted: false });
    });
  }

  for (const [kind, seed] of [
    ['seed="7"', '7'],
    [`board="${BOARD}"`, null],
  ]) {
    it(`is the next attempt at ${kind}`, async () => {
      const game = await play(`controls="retry" ${kind}`);
      game.reveal(1, 1);
      const layout = layoutOf(game);
      await lose(game);
      await retry(game);
      expect(game.state).to.deep.include({
        attempt: 2,
        assisted: false,
        seed,
        start: { row: 1, column: 1 },
      });
      game.reveal(1, 1);
      await lose(game);
      expect({ layout: layoutOf(game), counts: await countsOf(game) }).to.eql({
        layout,
        counts: '0 of 2',
      });
    });
  }

  it('marks no start where the first reveal lost, or there was none', async () => {
    for (const end of [(game) => game.reveal(0, 0), (game) => game.flag(1, 1)]) {
      const game = await play(`controls="retry" board="${BOARD}"`);
      end(game);
      await retry(game);
      expect(game.state.start).to.equal(null);
      game.remove();
    }
  });

  it('keeps a game under way at hand, and turns Defuse off', async () => {
    const game = await play('controls="mode retry"');
    game.reveal(5, 5);
    const view = game.view();
    await click(part(game, 'mode'));
    await retry(game);
    expect(game.state.mode).to.equal('reveal');
    await click(part(game, 'take-back'));
    expect({ view: game.view(), assisted: game.state.assisted }).to.eql({ view, assisted: false });
  });
});

describe('sweeper-action', () => {
  it('fires for the buttons and their keys, and not for methods or an idle button', async () => {
    const game = await play(
      `board="${BOARD}" controls="mode hint undo pause retry new" style="width:600px"`,
    );
    const actions = actionsOf(game);
    const states = [];
    game.addEventListener('sweeper-action', ({ detail }) => states.push(detail.state.mode));
    for (const name of ['undo', 'retry', 'mode']) await click(part(game, name));
    await press(' ', 'p', 'p');
    game.newGame();
    game.reveal(0, 0);
    await game.updateComplete;
    await press(' ');
    await click(part(game, 'review'));
    await click(part(game, 'new'));
    expect(actions).to.eql(['mode', 'mode', 'pause', 'pause', 'review', 'new']);
    expect(states.slice(0, 2)).to.eql(['flag', 'reveal']);
  });
});
