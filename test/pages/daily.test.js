// The newspaper's page of the manual, played by real input on a clock that the test sets.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { examples } from '../support/docs.js';
import {
  clickCell,
  inEachBrowser,
  nextStep,
  pressByName,
  stateOf,
  waitInGame,
} from '../support/pages.js';
import { serve } from '../support/server.js';

/** Every tab's date is `localStorage.now`, which each reading moves on by a millisecond. */
const CLOCK = `<script>
  const Real = Date;
  let readings = 0;
  const now = () => Number(localStorage.now ?? Real.now()) + readings++ % 1000;
  Date = class extends Real { constructor(...args) { super(...(args.length ? args : [now()])); } static now = now; };
</script>`;
const recipe = examples('html').find(({ code }) => code.includes('share-url')).code;
const pageWith = (body) => ({
  body: `<!doctype html><meta charset="utf-8">${CLOCK}<script src="/dist/spam-sweeper.js"></script>${body}`,
});
const server = await serve('.', {
  '/news': pageWith(recipe),
  '/mistyped': pageWith(recipe.replace('"marked"', '"market"')),
  '/small': pageWith(recipe.replace(/difficulty="[^"]*"/, 'size="5" mines="3" no-guess')),
});
after(server.close);

const recordsOf = (page) => page.$eval('spam-sweeper', (game) => game.records());
const streakOf = async (page) => (await recordsOf(page)).streak;
const dayOf = async (page) => (await stateOf(page)).seed;

const setTime = (page, time) =>
  page.evaluate((time) => {
    // With no zone it is the browser's own, which the page follows.
    localStorage.now = Date.parse(time);
    document.dispatchEvent(new Event('visibilitychange'));
  }, time);

async function openAt(page, time) {
  await setTime(page, time);
  await page.reload();
}

/** With `loses`, the first can is opened. */
async function play(page, { most = Infinity, loses = false } = {}) {
  for (let moves = 0, step; moves < most && (step = await nextStep(page)); moves++) {
    const button = step.kind === 'mine' && !loses ? 'right' : 'left';
    await clickCell(page, step.row, step.column, { button });
  }
  // A first move waits for the deal.
  await page.$eval('spam-sweeper', (game) => game.updateComplete);
}

inEachBrowser("a newspaper's daily puzzle", (visit, browser) => {
  it('keeps its days and its streak through a fortnight', () =>
    visit(`${server.url}/small`, async (page) => {
      const streaks = [];
      const playOn = async (day, options) => {
        await openAt(page, `2027-03-${day}T09:00`);
        await play(page, options);
        streaks.push(await streakOf(page));
      };
      for (const day of ['01', '02', '03', '05']) await playOn(day);
      await playOn('06', { loses: true });
      await playOn('07');

      await pressByName(page, 'Past puzzles');
      await pressByName(page, 'March 4, 2027: not played');
      await play(page);
      streaks.push(await streakOf(page));

      await openAt(page, '2027-03-08T23:58');
      await play(page, { most: 1 });
      await openAt(page, '2027-03-09T00:03');
      assert.equal(await dayOf(page), '2027-03-08');
      await play(page);
      await pressByName(page, 'Today’s puzzle');
      await play(page);
      streaks.push(await streakOf(page));

      await openAt(page, '2027-03-10T20:00');
      await play(page, { most: 1 });
      await setTime(page, '2027-03-11T08:00');
      const second = await page.browserContext().newPage();
      await second.goto(page.url());
      await play(second, { most: 1 });
      await page.bringToFront();
      await play(page);
      await second.bringToFront();
      await second.reload();
      assert.equal((await stateOf(second)).status, 'playing');
      await play(second);
      streaks.push(await streakOf(second));
      await second.close();
      await page.bringToFront();

      for (const day of ['12', '13', '14']) await playOn(day);
      assert.deepEqual(streaks, [1, 2, 3, 1, 0, 1, 1, 3, 5, 6, 7, 8]);
      const { played, won, bestStreak, days } = await recordsOf(page);
      const lost = Object.keys(days).filter((day) => !days[day].won);
      assert.deepEqual([played, won, bestStreak, lost], [14, 13, 8, ['2027-03-06']]);
    }));

  it("opens a shared link's day, or today's for a bad one, and tells the analytics", () =>
    visit(`${server.url}/news`, async (page) => {
      await setTime(page, '2027-03-09T09:00');
      await page.goto(`${server.url}/news?p=123&day=2027-03-12`);
      assert.deepEqual([await dayOf(page), page.url()], ['2027-03-09', `${server.url}/news?p=123`]);
      await page.goto(`${server.url}/news?p=123&day=2027-03-06`);
      assert.equal((await stateOf(page)).difficulty, 'hard');
      await play(page, { loses: true });
      await page.evaluate(() => {
        navigator.clipboard.writeText = async (text) => (window.copied = text);
      });
      await pressByName(page, 'Summary');
      await pressByName(page, 'Copy');
      await page.waitForFunction(() => window.dataLayer.length === 3);
      const { copied, dataLayer } = await page.evaluate('({ copied, dataLayer })');
      assert.equal(copied.split('\n').at(-1), page.url());
      assert.deepEqual(
        dataLayer.map(({ event, day }) => `${event} ${day}`),
        ['start', 'lose', 'share'].map((name) => `puzzle_${name} 2027-03-06`),
      );
      await pressByName(page, 'Today’s puzzle');
      await page.reload();
      assert.deepEqual([await dayOf(page), page.url()], ['2027-03-09', `${server.url}/news?p=123`]);
    }));

  it("takes no other invalid setting for a link's bad day", () =>
    visit(`${server.url}/mistyped?day=2026-03-06`, async (page) => {
      const found = await page.$eval('spam-sweeper', ({ date, error }) => [date, error.subject]);
      assert.deepEqual(found, ['2026-03-06', 'first-click']);
    }));

  // Only Chromium can be told its time zone, and where to save a file.
  if (browser !== 'chrome') return;

  it('opens in New York the board of a link from Tokyo, and counts it for the streak', () =>
    visit(`${server.url}/small`, async (page) => {
      await page.emulateTimezone('Asia/Tokyo');
      await openAt(page, '2027-03-09T23:00Z');
      const link = await page.$eval('spam-sweeper', async (game) =>
        (await game.shareText()).split('\n').at(-1),
      );
      await page.emulateTimezone('America/New_York');
      await page.reload();
      await play(page);
      await page.goto(link);
      await play(page);
      assert.deepEqual([await dayOf(page), await streakOf(page)], ['2027-03-10', 2]);
      await page.emulateTimezone();
    }));

  it("follows the device's time zone east and west", () =>
    visit(`${server.url}/small`, async (page) => {
      const travel = async (zone, time) => {
        await page.emulateTimezone(zone);
        await setTime(page, time);
        return dayOf(page);
      };
      assert.equal(await travel('America/Los_Angeles', '2027-03-09T02:00Z'), '2027-03-08');
      await play(page);
      assert.equal(await travel('Asia/Tokyo', '2027-03-09T14:00Z'), '2027-03-08');
      await pressByName(page, 'Today’s puzzle');
      await play(page);
      await openAt(page, '2027-03-09T16:00Z');
      await play(page);
      assert.deepEqual([await dayOf(page), await streakOf(page)], ['2027-03-10', 3]);
      await travel('America/Los_Angeles', '2027-03-10T02:00Z');
      await page.reload();
      assert.deepEqual([await dayOf(page), await streakOf(page)], ['2027-03-09', 3]);
      await page.emulateTimezone();
    }));

  it('moves a streak to a new browser by Export and Import', (t) =>
    visit(`${server.url}/small`, async (page) => {
      const downloadPath = mkdtempSync(join(tmpdir(), 'spam-sweeper-'));
      t.after(() => rmSync(downloadPath, { recursive: true }));
      const session = await page.browser().target().createCDPSession();
      await session.send('Browser.setDownloadBehavior', {
        behavior: 'allow',
        browserContextId: page.browserContext().id,
        downloadPath,
        eventsEnabled: true,
      });
      const saved = new Promise((resolve) =>
        session.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve()),
      );
      const openStatistics = async () => {
        await pressByName(page, 'Menu');
        await pressByName(page, 'Statistics');
      };
      for (const day of ['08', '09']) {
        await openAt(page, `2027-03-${day}T09:00`);
        await play(page);
      }
      await openStatistics();
      await pressByName(page, 'Export');
      const name = 'spam-sweeper-records-2027-03-09.json';
      await saved;
      assert.equal(JSON.parse(readFileSync(join(downloadPath, name), 'utf8')).version, 1);

      await page.evaluate(() => {
        document.querySelector('spam-sweeper').remove();
        localStorage.clear();
      });
      await openAt(page, '2027-03-10T09:00');
      await openStatistics();
      const [chooser] = await Promise.all([page.waitForFileChooser(), pressByName(page, 'Import')]);
      await chooser.accept([join(downloadPath, name)]);
      await waitInGame(page, '.outcome > span');
      await pressByName(page, 'Close');
      await play(page);
      assert.equal(await streakOf(page), 3);
    }));
});
