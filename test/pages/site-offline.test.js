// The site with no network, and through an update. Each test has a server, and so a cache, of its own.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { writeCode } from 'spam-sweeper/formats';
import { choosePicture } from '../support/analyse.js';
import { drawBoard } from '../support/draw-board.js';
import { madeUpGame } from '../support/skins.js';
import { clickInGame, clickCell, inEachBrowser, stateOf, waitInGame } from '../support/pages.js';
import { scratchFolder } from '../support/project.js';
import { serve } from '../support/server.js';
import {
  assertSound,
  buildSite,
  follow,
  goTo,
  isInSight,
  openTab,
  shows,
  viewOf,
} from '../support/site.js';

const folder = scratchFolder();
const [OLD, NEW] = ['old', 'new'].map((name) => join(folder, name));
await buildSite(OLD);
await buildSite(NEW, [
  {
    name: 'another-version',
    transform: (code, id) =>
      id.endsWith('english.ts')
        ? code.replaceAll('Any cell', 'Each cell').replace('Defuse every', 'Defuse each')
        : null,
  },
]);

/** Serves a version from a sub-folder. `deploy` puts another in its place, and leaves nothing of it. */
async function hosting(visit, test) {
  const root = join(folder, crypto.randomUUID());
  const deploy = (version) => {
    rmSync(root, { recursive: true, force: true });
    cpSync(version, join(root, 'sub'), { recursive: true });
  };
  deploy(OLD);
  const server = await serve(root, { '/outside': { body: 'Outside' } });
  const url = (page) => `${server.url}/sub/${page}`;
  await visit(`${server.url}/outside`, async (outside) => {
    const page = await openTab(outside, url(''));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await test(page, { outside, url, deploy, disconnect: server.close });
  }).finally(server.close);
}

async function pressHint(page) {
  await viewOf(page);
  await clickInGame(page, '[part~=hint]');
}

async function findUpdate(page) {
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.waitForSelector('#update', { visible: true });
}

/** Through however many loads of the page. */
const reachesNewVersion = (page) =>
  page.waitForFunction(() =>
    document.querySelector('spam-sweeper')?.shadowRoot?.textContent.includes('Defuse each can'),
  );

it('has a worker in the site alone, and none in the package', () => {
  const scripts = readdirSync('dist', { recursive: true }).filter((name) => name.endsWith('.js'));
  const registers = (name) => readFileSync(join('dist', name), 'utf8').includes('serviceWorker');
  assert.deepEqual(scripts.filter(registers), []);
});

inEachBrowser('the site', (visit, browser) => {
  it('works offline after one visit: every page, the features and any language', () =>
    hosting(visit, async (page, { url, disconnect }) => {
      disconnect();
      await pressHint(page);
      await shows(page, 'spam-sweeper', 'Any cell is safe');
      await page.goto(url('daily.html?day=2026-03-09'));
      await viewOf(page);
      const { row, column } = (await stateOf(page)).start;
      await clickCell(page, row, column);
      await page.waitForFunction(() => document.querySelector('spam-sweeper').state.revealed > 0);
      await page.goto(url(`#challenge=${writeCode(new Game({ board: '+.*' }))}&won=1000ms`));
      await shows(page, '#theirs', '0:01.0');
      await page.select('#language', 'de');
      await goTo(page, 'learn');
      await shows(page, '#exercise spam-sweeper', 'Dose');
      await follow(page, '#steps .drills');
      await page.click('#show');
      // The drill is a random one, but any answer has the coach's mark.
      await waitInGame(page, '[part~=cell-hint]');
      await goTo(page, 'analyse');
      await shows(page, '#advice', 'is safe');
      await choosePicture(page, 'board.png', await page.evaluate(drawBoard, madeUpGame(1)));
      await shows(page, 'figcaption', 'It was read as');
      await goTo(page, 'embed');
      await page.select('#field-lang', 'fr');
      await page.select('#field-theme', 'meadow');
      await shows(page, 'spam-sweeper', 'boîte');
      const radius = await page.$eval(
        'spam-sweeper >>> [part~=cell]',
        (cell) => getComputedStyle(cell).borderRadius,
      );
      assert.equal(radius, '50%');
      await follow(page, 'a[href*=bot]');
      assert.equal((await viewOf(page)).length, 9);
      await page.click('#compare');
      await shows(page, '#score', 'your bot won');
    }));

  it('caches itself, and of dist only what the bot page needs', () =>
    hosting(visit, async (page) => {
      const paths = await page.evaluate(async () => {
        const [name] = await caches.keys();
        const requests = await (await caches.open(name)).keys();
        return requests.map(({ url }) => new URL(url).pathname.split('/')[2]);
      });
      const others = [
        'assets',
        'bot-library.js',
        'examples',
        'icons',
        'manifest.webmanifest',
        'reserve.css',
        'spam-sweeper.js',
      ];
      const pages = ['analyse', 'daily', 'drills', 'embed', 'index', 'learn', 'replay'];
      assert.deepEqual(
        [...new Set(paths)].sort(),
        [...pages.map((name) => `${name}.html`), ...others].sort(),
      );
    }));

  it('leaves a game under way on its own version, and updates once the site is closed', () =>
    hosting(visit, async (page, { outside, url, deploy }) => {
      await clickCell(page, 5, 5);
      const view = await viewOf(page);
      deploy(NEW);
      await findUpdate(page);
      await shows(page, '#update', 'after this game');
      assert.equal(await isInSight(page, '#update-now'), false);
      await page.reload();
      await page.evaluate(() => (window.isSameLoad = true));

      const second = await openTab(page, url('embed.html'));
      await shows(second, 'spam-sweeper', 'Defuse every can');
      await pressHint(second);
      await shows(second, 'spam-sweeper', 'Any cell is safe');
      await second.click('#update-now');
      await shows(second, '#update', 'your other tab');
      await second.close();
      await page.bringToFront();
      await pressHint(page);
      await page.waitForFunction(() => document.querySelector('spam-sweeper').state.assisted);
      assert.deepEqual([await viewOf(page), await page.evaluate('isSameLoad')], [view, true]);

      await page.close();
      // A page outside the site can watch the new worker take over.
      await outside.bringToFront();
      await outside.waitForFunction(async () => {
        const [{ waiting, active }] = await navigator.serviceWorker.getRegistrations();
        return !waiting && active.state === 'activated';
      });
      await outside.goto(url('embed.html'));
      await shows(outside, 'spam-sweeper', 'Defuse each can');
      await pressHint(outside);
      await shows(outside, 'spam-sweeper', 'Each cell is safe');
      await viewOf(outside);
      await goTo(outside, 'index');
      assert.deepEqual(await viewOf(outside), view);
    }));

  it('offers a new version, and loads it in every tab', () =>
    hosting(visit, async (page, { url, deploy }) => {
      const second = await openTab(page, url('embed.html'));
      deploy(NEW);
      await findUpdate(second);
      await assertSound(second);
      await second.click('#update-now');
      await reachesNewVersion(second);
      await page.bringToFront();
      await reachesNewVersion(page);
    }));

  it('takes a version that waits at a reload', () =>
    hosting(visit, async (page, { deploy }) => {
      deploy(NEW);
      await findUpdate(page);
      await page.click('#update-later');
      assert.equal(await isInSight(page, '#update'), false);
      await page.evaluate(() => location.reload());
      await reachesNewVersion(page);
    }));

  it('fills its cache again after another app has emptied it', () =>
    hosting(visit, async (page, { outside, url, disconnect }) => {
      const count = await outside.evaluate(async () => {
        const [name] = await caches.keys();
        const { length } = await (await caches.open(name)).keys();
        await caches.delete(name);
        return length;
      });
      await page.goto(url('embed.html'));
      await page.waitForFunction(
        async (count) => {
          const [name] = await caches.keys();
          return name && (await (await caches.open(name)).keys()).length === count;
        },
        {},
        count,
      );
      disconnect();
      await page.goto(url('learn.html'));
      await shows(page, '#title', '1.');
    }));

  if (browser !== 'chrome') return;

  it('can be installed (Chromium)', () =>
    hosting(visit, async (page) => {
      const session = await page.createCDPSession();
      const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
      // The tests run in a private window, from which nothing is installed.
      const errors = installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito');
      const manifest = await session.send('Page.getAppManifest');
      assert.deepEqual([errors, manifest.errors], [[], []]);
      const { start_url, icons } = JSON.parse(manifest.data);
      for (const path of [start_url, ...icons.map(({ src }) => src)]) {
        assert.equal((await fetch(new URL(path, manifest.url))).status, 200, path);
      }
    }));
});
