import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { writeCode } from 'spam-sweeper/formats';
import { build } from 'vite';
import { SAMPLES } from '../formats/binary-samples.js';
import { clickCell, inEachBrowser, playOut, stateOf } from '../support/pages.js';
import { scratchFolder } from '../support/project.js';
import { serve } from '../support/server.js';

const folder = scratchFolder();
await build({ logLevel: 'silent', build: { outDir: join(folder, 'sub/site') } });
const pasted = { body: '' };
const server = await serve(folder, { '/pasted': pasted });
after(server.close);
const url = (page) => `${server.url}/sub/site/${page}`;

const viewOf = (page, selector) =>
  page.$eval(selector, (game) => game.updateComplete.then(() => game.view()));
const shows = (page, selector, words) =>
  page.waitForFunction(
    (selector, words) => document.querySelector(selector)?.textContent.includes(words),
    {},
    selector,
    words,
  );
const isOnFirstScreen = (page, selector) =>
  page.$eval(
    selector,
    (element) =>
      element.offsetHeight > 0 && element.getBoundingClientRect().bottom + scrollY <= innerHeight,
  );

async function assertSound(page) {
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  const found = await page.evaluate(async () => ({
    violations: (await window.axe.run()).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html}`,
    ),
    overflows: document.documentElement.scrollWidth > innerWidth,
    swipeBack: getComputedStyle(document.documentElement).overscrollBehaviorX,
  }));
  assert.deepEqual(found, { violations: [], overflows: false, swipeBack: 'none' });
}

const openFile = async (page, name, bytes) => {
  writeFileSync(join(folder, name), bytes);
  await (await page.$('#file')).uploadFile(join(folder, name));
  await shows(page, '#note', name);
};

inEachBrowser('the site, built into a sub-folder', (visit) => {
  for (const viewport of [
    { width: 1200, height: 800 },
    { width: 360, height: 740 },
  ]) {
    const at = (name, page, test) =>
      it(`${name}, ${viewport.width} px wide`, () => visit(url(page), test, viewport));

    at(
      "Play fills the first screen, and a challenge leaves the visitor's game alone",
      '',
      async (page) => {
        await clickCell(page, 5, 5, {}, '#game');
        const own = await viewOf(page, '#game');
        assert.ok(await isOnFirstScreen(page, '#game'));
        await assertSound(page);
        await page.click('#challenge');
        const link = await page
          .waitForFunction(() => document.getElementById('link').value)
          .then((value) => value.jsonValue());
        await page.evaluate((link) => (location.href = link), link);
        await clickCell(page, 5, 5, {}, '#guest');
        assert.deepEqual(await viewOf(page, '#guest'), own);
        assert.doesNotMatch(await page.evaluate(() => document.body.innerHTML), /\.\*/);
        await clickCell(page, 0, 0, { button: 'right' }, '#guest');
        await page.click('#leave');
        await page.reload();
        assert.deepEqual(
          { view: await viewOf(page, '#game'), paused: (await stateOf(page, '#game')).paused },
          { view: own, paused: false },
        );
      },
    );

    at(
      'a broken challenge says so on the first screen, and the daily puzzle keeps a streak',
      '#challenge=ss1-broken',
      async (page) => {
        await shows(page, '#notice .error', 'broken');
        assert.ok(await isOnFirstScreen(page, '#notice'));
        assert.equal(await playOut(page, '#daily', { clicks: 5 }), 'won');
        await shows(page, '#streak', '1 day');
      },
    );

    at('Learn remembers a finished step', 'learn.html', async (page) => {
      await page.waitForSelector('#exercise spam-sweeper');
      await assertSound(page);
      assert.equal(await playOut(page, '#exercise spam-sweeper'), 'won');
      await shows(page, '#outcome', 'Well done');
      await page.reload();
      await shows(page, '#title', '2. ');
    });

    at('Replay reviews and plays a file, and names a bad one', 'replay.html', async (page) => {
      await openFile(page, 'game.avf', SAMPLES.AVF);
      await shows(page, '#summary', 'unneeded guess');
      await page.select('#speed', '8');
      await page.click('#play');
      await shows(page, '#time', 'move 3 of 3');
      assert.equal((await viewOf(page, '#viewer'))[0][0], 'F');
      await page.click('#marks span');
      await shows(page, '#caption', '% risk');
      await assertSound(page);
      await openFile(page, 'picture.png', Buffer.from('89504e470d0a1a0a0000000d', 'hex'));
      assert.equal(await page.$eval('#note', ({ className }) => className), 'error');
    });

    at(
      'Replay offers a bare board for play, and only the downloads that it can give',
      'replay.html',
      async (page) => {
        await page.type('#pasted', writeCode(new Game({ board: '*../+../...' })));
        await page.click('#open button');
        await page.waitForSelector('#bare spam-sweeper');
        assert.match(await playOut(page, '#bare spam-sweeper'), /won|lost/);
        assert.deepEqual(
          await page.$$eval('#downloads a', (links) => links.map(({ download }) => download)),
          ['board.mbf', 'game.txt'],
        );
      },
    );

    at(
      'Embed gives HTML with the same game, look and language on a blank page',
      'embed.html',
      async (page) => {
        const place = () =>
          page.$eval('#copy', ({ offsetTop, offsetLeft }) => ({ offsetTop, offsetLeft }));
        const before = await place();
        for (const [name, value] of Object.entries({
          rules: 'classic',
          theme: 'meadow',
          scheme: 'dark',
          lang: 'de',
        })) {
          await page.select(`[name=${name}]`, value);
        }
        await page.click('[value=expert]');
        await page.type('[name=board]', '*...\n._..\n...*');
        await page.reload();
        const look = async (selector) => {
          await page.waitForFunction(
            (selector) => {
              const root = document.querySelector(selector).shadowRoot;
              return (
                /Neu/.test(root?.querySelector('[part~=new]')?.textContent) &&
                getComputedStyle(root.querySelector('[part~=cell]')).borderRadius === '50%'
              );
            },
            {},
            selector,
          );
          return page.$eval(selector, (game) => ({
            view: game.view(),
            rules: game.state.rules,
            background: getComputedStyle(game.shadowRoot.querySelector('[part=frame]'))
              .backgroundColor,
          }));
        };
        const preview = await look('#game');
        assert.deepEqual(preview, {
          view: ['????', '?1??', '????'],
          rules: 'classic',
          background: 'rgb(23, 37, 26)',
        });
        assert.deepEqual(await place(), before);
        await assertSound(page);
        await page.click('#copy');
        await page.waitForFunction(() => document.getElementById('copied').textContent);
        pasted.body = await page.$eval('#html', ({ value }) => value);
        await page.click('[value=beginner]');
        assert.equal(await page.$eval('#copied', ({ textContent }) => textContent), '');
        await page.goto(`${server.url}/pasted`);
        assert.deepEqual(await look('spam-sweeper'), preview);
      },
    );
  }

  it('Embed logs events, and its bot plays a game of its own', () =>
    visit(url('embed.html'), async (page) => {
      await clickCell(page, 1, 1, {}, '#game');
      await shows(page, '#log', 'sweeper-move');
      const view = await viewOf(page, '#game');
      await page.click('#bot');
      await page.waitForFunction(() => document.getElementById('bot-game').state.revealed > 0);
      assert.deepEqual(await viewOf(page, '#game'), view);
    }));
});
