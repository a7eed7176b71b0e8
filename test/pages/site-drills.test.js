import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { writeCode } from 'spam-sweeper/formats';
import { passTime, positionOn, rightMove, untilOtherBoard, wrongMove } from '../support/drills.js';
import {
  clickCell,
  clickInGame,
  inEachBrowser,
  pressByName,
  shownInGame,
  stateOf,
  waitInGame,
} from '../support/pages.js';
import { goTo, openTab, serveSite, shows, textOf, valueOf, viewOf } from '../support/site.js';

const { folder, url } = await serveSite();
const linkTo = (board) => url(`drills.html#drill=${writeCode(new Game({ board }))}`);

const click = (page, { action, row, column }) =>
  clickCell(page, row, column, { button: action === 'flag' ? 'right' : 'left' });

async function solve(page) {
  const before = await positionOn(page);
  await passTime(page);
  await click(page, await rightMove(page));
  await untilOtherBoard(page, before);
}

async function fail(page) {
  await passTime(page);
  await click(page, await wrongMove(page));
  await shows(page, '#outcome', 'Not that one');
}

const ratingOn = async (page) => Number(/\d+/.exec(await textOf(page, '#rating'))[0]);
const sorted = (view) => [...view.join('')].sort().join('');

async function openStatistics(page) {
  await pressByName(page, 'Menu');
  await pressByName(page, 'Statistics');
}

inEachBrowser('the drills', (visit) => {
  it('count a miss once, and bring it back another way round until it is solved', () =>
    visit(url('drills.html'), async (page) => {
      const { view } = await positionOn(page);
      await fail(page);
      const rating = await ratingOn(page);
      await page.reload();
      assert.deepEqual((await positionOn(page)).view, view);
      await fail(page);
      await solve(page);
      assert.ok(rating < 900);
      assert.equal(await textOf(page, '#mistakes'), 'Your mistakes (1)');

      await page.click('#mistakes');
      await shows(page, '#outcome', 'turned or mirrored');
      const again = (await positionOn(page)).view;
      assert.deepEqual([String(again) === String(view), sorted(again)], [false, sorted(view)]);
      await solve(page);
      await page.waitForSelector('#none:not([hidden])');
      assert.deepEqual(
        [await ratingOn(page), await textOf(page, '#mistakes')],
        [rating, 'Your mistakes'],
      );
    }));

  it('work by keys, and the focus stays on the board', () =>
    visit(url('drills.html#kind=1-2'), async (page) => {
      await (await shownInGame(page, '[role=gridcell][tabindex="0"]')).focus();
      for (let n = 0; n < 3; n++) {
        const before = await positionOn(page);
        const { action, row, column } = await rightMove(page);
        const keys = [
          ...Array(6).fill('ArrowUp'),
          'Home',
          ...Array(row).fill('ArrowDown'),
          ...Array(column).fill('ArrowRight'),
        ];
        await passTime(page);
        for (const key of [...keys, action === 'flag' ? 'f' : 'Enter'])
          await page.keyboard.press(key);
        await untilOtherBoard(page, before);
      }
      await page.click('#kinds');
      await shows(page, '.kinds', 'The 1-2 pattern 3 of 3 100%');
      assert.equal(await ratingOn(page), 900);
    }));

  it('take no second press of a double click for an answer', () =>
    visit(url('drills.html#kind=1-1'), async (page) => {
      const { row, column } = await rightMove(page);
      await page.evaluate(() => (performance.now = () => 0));
      await clickCell(page, row, column, { count: 2, delay: 60 });
      await page.click('#kinds');
      await shows(page, '.kinds', 'The 1-1 pattern 1 of 1');
    }));

  it('give the coach’s reason for a wrong answer', () =>
    visit(linkTo('______/*.**.*'), async (page) => {
      await clickCell(page, 1, 2);
      await shows(page, 'spam-sweeper', 'Not played: that is a can The 1-2 pattern.');
      await shows(page, '#outcome', 'Not that one');
    }));

  it('say of a guess that is not the best how much it risks', () =>
    visit(linkTo('_.../.*../...*/*...'), async (page) => {
      await shows(page, 'spam-sweeper', 'Open the safest cell');
      await clickCell(page, 0, 1);
      await shows(page, '#outcome', 'That move has 33% risk, and the best has 17%.');
      await shows(page, 'spam-sweeper', 'a good try at 17% risk');
      assert.deepEqual(await viewOf(page), ['1???', '????', '????', '????']);
    }));

  it('open one drill from a link, and say when a link is broken', () =>
    visit(url('drills.html'), async (page) => {
      const { view } = await positionOn(page);
      await page.click('#share');
      const link = await valueOf(page, 'dialog textarea');
      const friend = await openTab(page, link);
      assert.deepEqual((await positionOn(friend)).view, view);
      await solve(friend);
      await shows(friend, '#outcome', 'Rated drills follow');
      assert.equal(await ratingOn(friend), 900);
      await friend.goto(link.slice(0, -2));
      await shows(friend, '#outcome', 'That link is broken');
    }));

  it('follow the rules chosen on Play, and have the mistake of a game there', () =>
    visit(url('index.html'), async (page) => {
      await clickInGame(page, '[part~=menu]');
      await clickInGame(page, 'label:has([value=classic])');
      await pressByName(page, 'Start');
      await page.waitForFunction(
        () => document.querySelector('spam-sweeper').state.rules === 'classic',
      );
      await page.$eval('spam-sweeper', async (game) => {
        for (;;) {
          const step = await game.showHint();
          if (step && step.kind !== 'guess') game.reveal(step.row, step.column);
          else game.newGame();
          if (step?.kind === 'mine') return;
        }
      });
      await page.goto(url('drills.html#mistakes'));
      await shows(
        page,
        'spam-sweeper',
        'This is from one of your games. Open a safe cell, or flag a mine.',
      );
      assert.equal((await stateOf(page)).rules, 'classic');
      await solve(page);
      await page.reload();
      await page.waitForSelector('#none:not([hidden])');
    }));

  it('travel in the file of records, by the menu’s Export and Import', () =>
    visit(url('drills.html'), async (page) => {
      await solve(page);
      await fail(page);
      const rating = await ratingOn(page);
      await goTo(page, 'index');
      await openStatistics(page);
      await page.evaluate(() => {
        HTMLAnchorElement.prototype.click = function () {
          window.saved = fetch(this.href).then((file) => file.text());
        };
      });
      await pressByName(page, 'Export');
      const text = await (await page.waitForFunction(() => window.saved)).jsonValue();
      const file = join(folder, 'records.json');
      writeFileSync(file, Buffer.from(`\ufeff${text}\r\n`, 'utf16le'));

      await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
      await goTo(page, 'daily');
      await openStatistics(page);
      const damaged = join(folder, 'damaged.json');
      writeFileSync(damaged, text.replace(/"rating":\d+/, '"rating":null'));
      await (await waitInGame(page, '[type=file]')).uploadFile(damaged);
      await waitInGame(page, '.outcome.failed');
      assert.match(await textOf(page, 'spam-sweeper >>> .outcome'), /^That file is damaged/);
      await (await waitInGame(page, '[type=file]')).uploadFile(file);
      await waitInGame(page, '.outcome:not(.failed) > span');
      await page.goto(url('drills.html'));
      assert.deepEqual(
        [await ratingOn(page), await textOf(page, '#mistakes')],
        [rating, 'Your mistakes (1)'],
      );
    }));
});
