// Play, its challenges, and Daily.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { readGame, writeCode } from 'spam-sweeper/formats';
import {
  clickInGame,
  clickCell,
  inEachBrowser,
  playOut,
  pressInGame,
  stateOf,
} from '../support/pages.js';
import {
  follow,
  goTo,
  isInSight,
  openTab,
  PHONE,
  serveSite,
  shows,
  textOf,
  valueOf,
  viewOf,
} from '../support/site.js';

const { url, origin } = await serveSite();

const BOARDS = ['+..*./...../*....', '+...*/...../.*...'];
const linkTo = (board, more = '') => url(`#challenge=${writeCode(new Game({ board }))}${more}`);

const defuse = (page, row, column) => clickCell(page, row, column, { button: 'right' });

async function winFirstBoard(page) {
  await clickCell(page, 0, 0);
  await defuse(page, 0, 3);
  await defuse(page, 2, 0);
}

async function inviteLink(page) {
  await page.click('#invite');
  const link = await valueOf(page, 'dialog textarea');
  await page.keyboard.press('Escape');
  return link;
}

async function openLink(page, link) {
  const before = await page.$('spam-sweeper');
  await page.evaluate((address) => location.assign(address), link);
  await page.waitForFunction((game) => !game.isConnected, {}, before);
}

const today = (page) => page.evaluate(() => new Date().toLocaleDateString('sv'));

inEachBrowser('Play', (visit, browser) => {
  it('is one screen with one game, which a reload keeps', () =>
    visit(
      url(''),
      async (page) => {
        await clickCell(page, 5, 5);
        const view = await viewOf(page);
        await page.reload();
        assert.deepEqual(await viewOf(page), view);
        assert.deepEqual(
          await page.evaluate(() => [
            document.querySelectorAll('spam-sweeper').length,
            document.documentElement.scrollHeight,
          ]),
          [1, PHONE.height],
        );
      },
      PHONE,
    ));

  it('gives a link to the board that is there now, with the same start', () =>
    visit(url(''), async (page) => {
      await clickCell(page, 5, 5);
      const first = await inviteLink(page);
      await clickInGame(page, '[part~=new]');
      await clickCell(page, 2, 9);
      const [own, second] = [await viewOf(page), await inviteLink(page)];
      assert.notEqual(second, first);
      await openLink(page, second);
      await shows(page, '#theirs', 'None yet');
      assert.deepEqual((await stateOf(page)).start, { row: 2, column: 9 });
      await clickCell(page, 2, 9);
      assert.deepEqual(await viewOf(page), own);
      assert.doesNotMatch(await page.evaluate(() => document.body.innerHTML), /\.\*/);
    }));

  it('asks for a first cell in plain words, on a no-guess board too', () =>
    visit(url(''), async (page) => {
      await page.$eval('spam-sweeper', (game) => (game.noGuess = true));
      await page.click('#invite');
      await shows(page, 'dialog', 'Open a cell first.');
      assert.equal(await page.$('dialog textarea'), null);
    }));

  it('shows the time to beat, and the result beside it, and sends that on', () =>
    visit(
      linkTo(BOARDS[0], '&won=272340ms'),
      async (page) => {
        await shows(page, '#theirs', '4:32.3');
        await winFirstBoard(page);
        const { elapsedMs } = await stateOf(page);
        const lead = (2723 - Math.floor(elapsedMs / 100)) / 10;
        await shows(page, '#own', `${lead.toFixed(1)} s faster`);
        assert.ok((await isInSight(page, '#own')) && (await isInSight(page, '#watch')));
        assert.equal(await inviteLink(page), linkTo(BOARDS[0], `&won=${elapsedMs}ms`));
        await clickInGame(page, '[part~=retry]');
        await shows(page, '#own', 'First win');
        await page.reload();
        await shows(page, '#own', 's faster');
        assert.equal(await inviteLink(page), linkTo(BOARDS[0], `&won=${elapsedMs}ms`));
      },
      PHONE,
    ));

  it("keeps the sender's own result through the friends' replies, with the best of theirs", () =>
    visit(url(''), async (page) => {
      await page.$eval('spam-sweeper', (game) => void Object.assign(game, { size: 5, mines: 2 }));
      await clickCell(page, 2, 2);
      const early = await inviteLink(page);
      const layout = Game.restore(await page.$eval('spam-sweeper', (game) => game.save())).layout();
      for (const { index } of layout.join('').matchAll(/\*/g))
        await defuse(page, Math.floor(index / 5), index % 5);
      const { elapsedMs } = await stateOf(page);
      const own = `0:${(Math.floor(elapsedMs / 100) / 10).toFixed(1).padStart(4, '0')}`;
      await openLink(page, await inviteLink(page));
      await shows(page, '#theirs', 'None yet');
      for (const reply of ['won=300000ms', 'won=272340ms', 'lost=5000ms', 'won=400000ms']) {
        await openLink(page, `${early}&${reply}`);
      }
      await shows(page, '#note', 'This friend won in 6:40.0');
      await page.reload();
      await shows(page, '#theirs', '4:32.3');
      await shows(page, '#own', own);
      assert.equal((await stateOf(page)).attempt, 2);
    }));

  it('keeps the result of a game that ends after its link was sent', () =>
    visit(url(''), async (page) => {
      await clickCell(page, 5, 5);
      const link = await inviteLink(page);
      await page.$eval('spam-sweeper', (game) =>
        game
          .view()
          .forEach((cells, row) => [...cells].forEach((_, column) => game.reveal(row, column))),
      );
      await openLink(page, `${link}&won=72340ms`);
      await shows(page, '#own', 'Lost');
    }));

  it('takes no attempt from a link but a whole number', () =>
    visit(linkTo(BOARDS[0], '&attempt=1e999&won=72340ms'), async (page) => {
      await shows(page, '#theirs', '1:12.3');
      assert.doesNotMatch(await textOf(page, '#theirs'), /attempt/);
    }));

  it('shows no time from a link that was cut short within it', () =>
    visit(linkTo(BOARDS[0], '&won=27'), (page) => shows(page, '#theirs', 'None yet')));

  it('leaves the game of another tab running', () =>
    visit(url(''), async (page) => {
      await clickCell(page, 5, 5);
      const own = await viewOf(page);
      const tab = await openTab(page, linkTo(BOARDS[0]));
      await clickCell(tab, 0, 0);
      await tab.close();
      await page.bringToFront();
      const hint = await page.$eval('spam-sweeper', (game) => game.showHint());
      assert.deepEqual([await viewOf(page), (await stateOf(page)).paused], [own, false]);
      await clickCell(page, hint.row, hint.column, {
        button: hint.kind === 'mine' ? 'right' : 'left',
      });
      assert.notDeepEqual(await viewOf(page), own);
    }));

  it('keeps each challenge, also through a visit to another page, and the own game', () =>
    visit(url(''), async (page) => {
      await clickCell(page, 5, 5);
      const views = [await viewOf(page)];
      for (const board of BOARDS) {
        await openLink(page, linkTo(board));
        await clickCell(page, 0, 0);
        views.push(await viewOf(page));
      }
      await goTo(page, 'learn');
      await goTo(page, 'index');
      assert.deepEqual(await viewOf(page), views[2]);
      await page.click('#challenges');
      await follow(page, 'dialog li:last-child a');
      await page.waitForFunction(() => !document.querySelector('dialog'));
      await page.reload();
      assert.deepEqual(await viewOf(page), views[1]);
      await page.click('#leave');
      await page.waitForSelector('#scoreboard', { hidden: true });
      await page.reload();
      assert.deepEqual(await viewOf(page), views[0]);
    }));

  it('opens a link of version 1', async () => {
    const [{ code }] = JSON.parse(readFileSync('test/fixtures/v1/codes.json', 'utf8'));
    const { board, rules } = readGame(code);
    await visit(url(`#challenge=${code}`), async (page) => {
      await shows(page, '#theirs', 'None yet');
      assert.deepEqual(await viewOf(page), new Game({ board, rules }).view());
    });
  });

  it('resumes the challenge that 1.1.0 kept under its one key, even after another', () =>
    visit(url('learn.html'), async (page) => {
      const view = await page.evaluate((board) => {
        const game = document.createElement('spam-sweeper');
        document.body.append(Object.assign(game, { board, storageKey: 'challenge' }));
        game.reveal(0, 0);
        return game.view();
      }, BOARDS[0]);
      await page.goto(linkTo(BOARDS[1]));
      await clickCell(page, 0, 0);
      await openLink(page, linkTo(BOARDS[0]));
      assert.deepEqual(await viewOf(page), view);
    }));

  it('opens the challenge, the board, the settings and the language that 1.2.0 kept', () =>
    visit(url('learn.html'), async (page) => {
      const { entries, games, keptView } = JSON.parse(
        readFileSync('test/fixtures/v1.2/site.json', 'utf8'),
      );
      await page.evaluate((stored) => void Object.assign(localStorage, stored), entries);
      for (const { address, view } of games) {
        await page.goto(url(address));
        assert.deepEqual(await viewOf(page), view, address);
      }
      assert.equal(await valueOf(page, '#language'), 'de');
      await page.click('#return');
      assert.deepEqual(await viewOf(page), keptView);
      const names = await page.evaluate(() => Object.keys(localStorage));
      assert.deepEqual(
        names.filter((name) => !name.startsWith('spam-sweeper')),
        ['language'],
      );
    }));

  it("leaves alone what another app has stored under the site's old names", () =>
    visit(url('learn.html'), async (page) => {
      const theirs = { language: 'fr-CA', challenges: '[{"id":7}]' };
      await page.evaluate((stored) => void Object.assign(localStorage, stored), theirs);
      await page.goto(linkTo(BOARDS[0]));
      await page.select('#language', 'de');
      await shows(page, 'spam-sweeper', 'Dose');
      const found = await page.evaluate(() => ({
        language: localStorage.language,
        challenges: localStorage.challenges,
      }));
      assert.deepEqual(found, theirs);
    }));

  it('says on the first screen that a link is broken', () =>
    visit(
      url('#challenge=ss1-broken'),
      async (page) => {
        await shows(page, '#note', 'link is broken');
        assert.ok((await isInSight(page, '#note')) && (await isInSight(page, 'spam-sweeper')));
      },
      PHONE,
    ));

  it('opens a finished game in Analyse, and is still there on the way back', () =>
    visit(linkTo(BOARDS[0]), async (page) => {
      assert.equal(await isInSight(page, '#watch'), false);
      await winFirstBoard(page);
      await follow(page, '#watch');
      await shows(page, '#result', 'Won in');
      assert.equal(await textOf(page, '#name'), 'Your challenge');
      // Firefox's driver loses track of a page that comes back from the history's cache.
      if (browser !== 'chrome') return;
      await page.goBack();
      await shows(page, '#own', 'cleared');
    }));

  if (browser !== 'chrome') return;

  it('opens a challenge and gives its link while the network is down (Chromium)', () =>
    visit(url(''), async (page) => {
      await viewOf(page);
      await page.setOfflineMode(true);
      await openLink(page, linkTo(BOARDS[0]));
      await clickCell(page, 0, 0);
      const found = [await textOf(page, '#note'), await inviteLink(page)];
      await page.setOfflineMode(false);
      assert.deepEqual(found, ['', linkTo(BOARDS[0])]);
    }));

  it('selects the link where the clipboard is denied (Chromium)', () =>
    visit(linkTo(BOARDS[0]), async (page) => {
      await page.browserContext().overridePermissions(origin, []);
      await page.click('#invite');
      await page.click('dialog .offer button');
      await shows(page, 'dialog [role=status]', 'copy it by hand');
      assert.equal(await page.evaluate(() => getSelection().toString()), linkTo(BOARDS[0]));
      await page.browserContext().clearPermissionOverrides();
    }));
});

inEachBrowser('Daily', (visit) => {
  it('fills a phone, keeps its game and streak, and leads to Analyse', () =>
    visit(
      url('daily.html'),
      async (page) => {
        await viewOf(page);
        const { row, column } = (await stateOf(page)).start;
        await clickCell(page, row, column);
        const view = await viewOf(page);
        await page.reload();
        assert.deepEqual(await viewOf(page), view);
        assert.ok(await isInSight(page, 'spam-sweeper'));
        assert.equal(await playOut(page, 'spam-sweeper', { clicks: 2 }), 'won');
        await shows(page, '#streak', '1 day');
        const day = await today(page);
        await follow(page, '#watch');
        await shows(page, '#name', `Daily puzzle of ${day}`);
      },
      PHONE,
    ));

  it('opens the day of a shared link, and shares that day', () =>
    visit(url('daily.html?day=2026-03-09'), async (page) => {
      assert.equal((await stateOf(page)).seed, '2026-03-09');
      await playOut(page, 'spam-sweeper', { clicks: 0 });
      const text = await page.$eval('spam-sweeper', (game) => game.shareText());
      assert.equal(text.split('\n').at(-1), url('daily.html?day=2026-03-09'));
    }));

  it('gives today’s puzzle for a day that has not come, with no note above it', () =>
    visit(url('daily.html?day=2999-01-01'), async (page) => {
      await shows(page, '#streak', 'One board');
      assert.deepEqual(
        [(await stateOf(page)).seed, page.url()],
        [await today(page), url('daily.html')],
      );
      assert.doesNotMatch(await textOf(page, 'main'), /link/);
    }));

  it('comes back to a day that was picked in the calendar, until today is', () =>
    visit(url('daily.html'), async (page) => {
      await pressInGame(page, '[part~=menu]');
      await pressInGame(page, '.month > button');
      await pressInGame(page, '.calendar td[tabindex]');
      const { seed } = await stateOf(page);
      assert.match(seed, /-01$/);
      await page.reload();
      assert.equal((await stateOf(page)).seed, seed);
      await pressInGame(page, '.aside > button');
      await page.reload();
      assert.deepEqual(
        [(await stateOf(page)).seed, page.url()],
        [await today(page), url('daily.html')],
      );
    }));

  const call = (page, method, ...given) =>
    page.$eval('spam-sweeper', (game, method, given) => game[method](...given), method, given);

  async function streakFile(page) {
    await playOut(page, 'spam-sweeper', { clicks: 0 });
    await goTo(page, 'index');
    const file = await call(page, 'exportRecords');
    await goTo(page, 'learn');
    await page.evaluate(() => localStorage.clear());
    return file;
  }

  it('has its streak in the file that Play saves and opens, and hears of that in another tab', () =>
    visit(url('daily.html'), async (page) => {
      const file = await streakFile(page);
      await goTo(page, 'daily');
      await shows(page, '#streak', 'One board');
      const tab = await openTab(page, url(''));
      await call(tab, 'importRecords', file);
      await tab.close();
      await page.bringToFront();
      await shows(page, '#streak', 'Your streak: 1 day');
    }));

  it('shows the streak that an import has brought', () =>
    visit(url('daily.html'), async (page) => {
      const file = await streakFile(page);
      await page.goto(url('daily.html?day=2026-03-09'));
      await shows(page, '#streak', 'One board');
      await call(page, 'importRecords', file);
      await shows(page, '#streak', 'Your streak: 1 day');
    }));

  /** Opens a page at a time of the fixture's, over what a release stored under these keys. */
  async function openStored(page, { time, entries }, address) {
    await page.evaluate((stored) => void Object.assign(localStorage, stored), entries ?? {});
    const tab = await page.browserContext().newPage();
    await tab.evaluateOnNewDocument((time) => {
      const Real = Date;
      window.Date = class extends Real {
        static now = () => Real.parse(time);
        constructor(...given) {
          super(...(given.length > 0 ? given : [time]));
        }
      };
    }, time);
    await tab.goto(url(address));
    return { tab, view: await viewOf(tab), records: await call(tab, 'records') };
  }

  it('and the other pages open whole what v1.3 kept, and its file of records', () =>
    visit(url('learn.html'), async (page) => {
      const { time, entries, pages, rating, file } = JSON.parse(
        readFileSync('test/fixtures/v1.3/site.json', 'utf8'),
      );
      const mistakesOn = async () => {
        const { tab } = await openStored(page, { time }, 'drills.html');
        return [await textOf(tab, '#rating'), await textOf(tab, '#mistakes')];
      };
      await page.evaluate((stored) => void Object.assign(localStorage, stored), entries);
      for (const { address, view, forgiven } of pages) {
        const { tab, view: shown } = await openStored(page, { time }, address);
        const found = [shown, (await stateOf(tab)).forgiven, await valueOf(tab, '#look')];
        assert.deepEqual(found, [view, forgiven, 'dark'], address);
        await tab.close();
      }
      assert.deepEqual(await mistakesOn(), [rating, 'Your mistakes (1)']);

      await page.evaluate(() => localStorage.clear());
      const { tab } = await openStored(page, { time }, 'index.html');
      await tab.$eval('spam-sweeper', (game, text) => game.importRecords(text), file);
      assert.deepEqual(await mistakesOn(), [rating, 'Your mistakes (1)']);
    }));

  for (const release of ['v1.1', 'v1.2']) {
    it(`and Play open whole what ${release} kept under a key for each`, () =>
      visit(url('learn.html'), async (page) => {
        const { time, entries, pages } = JSON.parse(
          readFileSync(`test/fixtures/${release}/site-keys.json`, 'utf8'),
        );
        for (const [n, { address, view, records }] of [...pages, ...pages].entries()) {
          const found = await openStored(page, { time, entries: n === 0 ? entries : {} }, address);
          const kept = Object.fromEntries(
            Object.keys(records).map((name) => [name, found.records[name]]),
          );
          assert.deepEqual(
            { address, view: found.view, records: kept },
            { address, view, records },
          );
        }
      }));
  }
});
