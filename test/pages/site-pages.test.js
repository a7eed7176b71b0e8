// What holds for every page of the site, and Learn.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { clickCell, inEachBrowser, playOut } from '../support/pages.js';
import {
  assertSound,
  DESKTOP,
  follow,
  goTo,
  isInSight,
  PHONE,
  serveSite,
  shows,
  textOf,
  valueOf,
  viewOf,
} from '../support/site.js';

const { url } = await serveSite();
const [, REPLAY, BOARD] = JSON.parse(readFileSync('demo/analyse/examples.json', 'utf8'));
const STEPS = JSON.parse(readFileSync('demo/learn/steps.json', 'utf8'));

/** An address, what it shows once it is ready, and any button that opens a dialog. */
const PAGES = [
  ['index.html', ['spam-sweeper', 'Defuse every can'], '#invite'],
  [
    `#${BOARD.content.replace('game', 'challenge')}&won=72340ms`,
    ['#theirs', '1:12'],
    '#challenges',
  ],
  ['daily.html', ['#streak', 'One board']],
  ['learn.html#9', ['#title', '9.']],
  ['drills.html', ['spam-sweeper', 'Find one certain step'], '#rating'],
  ['analyse.html', ['#advice', 'is safe'], '#paste'],
  [`analyse.html#${REPLAY.content}`, ['#counts', 'mistake'], '#share'],
  [`analyse.html#${BOARD.content}`, ['spam-sweeper', 'marked cell']],
  ['embed.html', ['spam-sweeper', 'Defuse every can']],
];

inEachBrowser('the site, built into a sub-folder', (visit, browser) => {
  it('keeps the look that is chosen in the header, on every page but in the preview of Embed', () =>
    visit(url('index.html'), async (page) => {
      const colours = async () => {
        await viewOf(page);
        return page.$eval('spam-sweeper >>> [part=frame]', (frame) =>
          [document.body, frame].map((each) => getComputedStyle(each).backgroundColor).join(' '),
        );
      };
      for (const [look, expected] of Object.entries({
        dark: 'rgb(12, 17, 32) rgb(23, 31, 56)',
        light: 'rgb(255, 255, 255) rgb(243, 245, 251)',
        meadow: 'rgb(255, 255, 255) rgb(242, 247, 234)',
        nineties: 'rgb(255, 255, 255) rgb(192, 192, 192)',
      })) {
        await page.select('#look', look);
        assert.equal(await colours(), expected, look);
        await goTo(page, 'daily');
        assert.deepEqual([await colours(), await valueOf(page, '#look')], [expected, look]);
      }
      await goTo(page, 'embed');
      assert.equal(await colours(), 'rgb(255, 255, 255) rgb(243, 245, 251)');
    }));

  it('plays by keys with no click first', () =>
    visit(url('index.html'), async (page) => {
      await viewOf(page);
      await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Enter');
      assert.notEqual((await viewOf(page))[1][0], '?');
    }));

  // Only Chromium can be told which scheme to prefer.
  for (const scheme of browser === 'chrome' ? ['dark', 'light'] : ['light']) {
    for (const viewport of [PHONE, DESKTOP]) {
      it(`passes axe with no sideways scroll, ${viewport.width} px wide and ${scheme}`, () =>
        visit(
          url(''),
          async (page) => {
            if (browser === 'chrome') {
              await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
            }
            for (const [address, ready, opener] of PAGES) {
              await page.goto('about:blank');
              await page.goto(url(address));
              await shows(page, ...ready);
              await assertSound(page, address);
              if (!opener) continue;
              await page.click(opener);
              await assertSound(page, `${address} ${opener}`);
            }
          },
          viewport,
        ));
    }
  }

  for (const [old, present] of [
    ['replay.html', 'Analyse'],
    ['index.html#daily-title', 'Daily'],
  ]) {
    it(`leads from the old address ${old} to ${present}`, () =>
      visit(url('learn.html'), async (page) => {
        await page.evaluate((address) => location.assign(address), url(old));
        await shows(page, 'header [aria-current]', present);
      }));
  }

  it('keeps the language of the game from page to page', () =>
    visit(url(''), async (page) => {
      await page.select('#language', 'de');
      await shows(page, 'spam-sweeper', 'Dose');
      await goTo(page, 'daily');
      await shows(page, 'spam-sweeper', 'Dose');
      await page.select('#language', 'en');
      await shows(page, 'spam-sweeper', 'marked cell');
    }));

  for (const [tag, chosen] of [
    ['zh-TW', 'zh-Hant'],
    ['zh-CN', 'zh'],
    ['en-US@posix', 'en'],
  ]) {
    it(`chooses ${chosen} in a browser whose language is ${tag}`, () =>
      visit(url('learn.html'), async (page) => {
        const tab = await page.browserContext().newPage();
        await tab.evaluateOnNewDocument((value) => {
          Object.defineProperty(navigator, 'language', { value });
        }, tag);
        await tab.goto(url(''));
        assert.equal(await valueOf(tab, '#language'), chosen);
      }));
  }

  it('serves the bot example that Embed links to', () =>
    visit(url('embed.html'), async (page) => {
      await follow(page, '#preview a');
      assert.equal(await textOf(page, 'h1'), 'Write a Minesweeper bot');
      assert.match((await viewOf(page)).join(''), /^\?+$/);
      await follow(page, '#site');
      await shows(page, 'header [aria-current]', 'Embed');
    }));

  it('shows how to play the first lesson, and its board, on the first screen of a phone', () =>
    visit(
      url('learn.html'),
      async (page) => {
        await shows(page, '#how', 'to defuse it');
        await viewOf(page, '#exercise spam-sweeper');
        for (const selector of ['#task', '#how', '#exercise >>> [part=board]']) {
          assert.ok(await isInSight(page, selector), selector);
        }
      },
      PHONE,
    ));

  it('rings cells in every diagram, and shows the counter where the lesson is about it', () =>
    visit(url('learn.html'), async (page) => {
      for (const [n, { title, ringed }] of STEPS.entries()) {
        await page.click(`#steps [href="#${n + 1}"]`);
        await shows(page, '#title', title);
        await viewOf(page, '#diagram spam-sweeper');
        const count = async (name) => (await page.$$(`#diagram >>> [part~=${name}]`)).length;
        assert.deepEqual(
          { title, rings: await count('cell-highlight'), counters: await count('counter') },
          { title, rings: ringed.length, counters: n >= 8 ? 1 : 0 },
        );
      }
    }));

  it('keeps a lesson through a reload, and comes back to the first that is not done', () =>
    visit(url('learn.html'), async (page) => {
      const exercise = '#exercise spam-sweeper';
      await clickCell(page, 1, 1, { button: 'right' }, exercise);
      await viewOf(page, exercise);
      await page.reload();
      assert.equal((await viewOf(page, exercise))[1][1], 'S');
      assert.equal(await playOut(page, exercise, { clicks: 0 }), 'won');
      await shows(page, '#outcome', 'Well done');
      await page.click('#exercise >>> [part~=new]');
      assert.equal(await textOf(page, '#outcome'), '');
      await page.click('#exercise >>> [part~=mode]');
      await shows(page, '#how', 'Click a cell to defuse it');
      await follow(page, '#more');
      await shows(page, '#outcome', 'One number');
      await goTo(page, 'learn');
      await shows(page, '#title', '2. ');
    }));
});
