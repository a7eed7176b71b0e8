import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { examples } from '../support/docs.js';
import { clickCell, inEachBrowser, playOut, stateOf } from '../support/pages.js';
import { scratchFolder } from '../support/project.js';
import { serve } from '../support/server.js';

const SCRIPT = '<script src="/dist/spam-sweeper.js"></script>';
const GAME = '<spam-sweeper size="7" mines="6" no-guess></spam-sweeper>';
const policy = examples('text')
  .find(({ code }) => code.includes('trusted-types'))
  .code.trim();
const placeholder = examples('css').find(({ code }) => code.includes(':not(:defined)')).code;
const page = (body, headers) => ({ body: `<!doctype html><meta charset="utf-8">${body}`, headers });

const server = await serve('.', {
  '/watch.js': {
    body: 'window.violations = []; addEventListener("securitypolicyviolation", (event) => violations.push(`${event.violatedDirective} ${event.blockedURI}`));',
  },
  '/strict': page(
    `<script src="/watch.js"></script>${SCRIPT}${GAME}<spam-sweeper size="100" first-click="marked"></spam-sweeper>`,
    { 'content-security-policy': policy },
  ),
  '/twice': page(SCRIPT + GAME + SCRIPT),
  '/early': page(
    `${GAME}<script>document.querySelector("spam-sweeper").size = 5</script>${SCRIPT}`,
  ),
  '/kept': page(
    `${SCRIPT}<spam-sweeper size="9" mines="14" seed="kept" no-guess storage-key="game"></spam-sweeper>`,
  ),
  '/late': page(
    `<style>${placeholder}</style><spam-sweeper><b slot="win">A prize</b></spam-sweeper><p>Below</p>`,
  ),
  '/empty': page(SCRIPT),
  '/older': page(
    `<script>delete ElementInternals.prototype.states; CSS.supports = () => false</script><body style="color-scheme:dark">${SCRIPT}${GAME}`,
  ),
  '/spam-sweeper.js': { body: '' },
  '/locales/de.js': { body: readFileSync('dist/locales/de.js') },
  ...Object.fromEntries(
    examples('html').map(({ code }, n) => [`/example-${n}`, page(SCRIPT + code)]),
  ),
});
const folder = scratchFolder();
after(() => server.close());

inEachBrowser('the one-file build', (visit, browser) => {
  it('plays from file://, on a page that declares no doctype or encoding', () => {
    const file = join(folder, 'game.html');
    writeFileSync(file, `<script src="${pathToFileURL('dist/spam-sweeper.js')}"></script>${GAME}`);
    return visit(pathToFileURL(file).href, async (page) => {
      assert.ok((await page.$eval('spam-sweeper', (game) => game.offsetHeight)) < 500);
      assert.equal(await playOut(page), 'won');
      assert.match(
        await page.$eval('spam-sweeper >>> [part=result]', (line) => line.textContent),
        / s · 3BV/,
      );
    });
  });

  it("plays under the manual's strict policy with Trusted Types", () =>
    visit(`${server.url}/strict`, async (page) => {
      assert.equal(await playOut(page), 'won');
      const violations = await page.evaluate(() => window.violations);
      assert.deepEqual(violations, []);
      assert.equal(
        await page.$eval('spam-sweeper >>> [role=gridcell]', (cell) => cell.offsetWidth),
        34,
      );
    }));

  it('plays, in the light colours, with no custom states and no light-dark()', () =>
    visit(`${server.url}/older`, async (page) => {
      assert.equal(await playOut(page), 'won');
      const colour = await page.$eval(
        'spam-sweeper >>> [part=frame]',
        (frame) => getComputedStyle(frame).backgroundColor,
      );
      assert.equal(colour, 'rgb(243, 245, 251)');
    }));

  it('keeps a prize hidden until its script runs', () =>
    visit(`${server.url}/late`, async (page) =>
      assert.equal(await page.$eval('b', (prize) => prize.offsetWidth), 0),
    ));

  it('shows the newer game after Back, and in a second tab', () =>
    visit(`${server.url}/kept`, async (page) => {
      const advance = (tab) =>
        tab.$eval('spam-sweeper', async (game) => {
          await game.updateComplete;
          const { kind, row, column } = await game.showHint();
          game[kind === 'mine' ? 'flag' : 'reveal'](row, column);
          await game.updateComplete;
          return game.view().join();
        });
      const shows = (view) =>
        page.waitForFunction(
          (view) => document.querySelector('spam-sweeper').view().join() === view,
          {},
          view,
        );
      await advance(page);
      await page.goto(`${server.url}/kept?second`);
      const later = await advance(page);
      await page.evaluate(() => history.back());
      await page.waitForFunction(() => !location.search);
      await shows(later);
      const tab = await page.browserContext().newPage();
      await tab.goto(`${server.url}/kept`);
      const latest = await advance(tab);
      await page.bringToFront();
      await shows(latest);
    }));

  it("keeps the mode through a morph, with the manual's remedies", () =>
    visit(`${server.url}/twice`, async (page) => {
      await page.evaluate(examples('javascript').find(({ code }) => code.includes('turbo:')).code);
      await page.click('spam-sweeper >>> [part~=mode]');
      const mode = await page.$eval('spam-sweeper', (game) => {
        const init = { bubbles: true, cancelable: true, detail: { attributeName: 'mode' } };
        if (game.dispatchEvent(new CustomEvent('turbo:before-morph-attribute', init)))
          game.removeAttribute('mode');
        return game.state.mode;
      });
      assert.equal(mode, 'flag');
    }));

  it('can be loaded twice', () =>
    visit(`${server.url}/twice`, async (page) => assert.equal(await playOut(page), 'won')));

  it('takes properties that were set before the tag was defined', () =>
    visit(`${server.url}/early`, async (page) => assert.equal((await stateOf(page)).rows, 5)));

  it('resumes after a reload in mid-game, and that game can be finished', () =>
    visit(`${server.url}/kept`, async (page) => {
      const view = () =>
        page.$eval('spam-sweeper', (game) => game.updateComplete.then(() => game.view()));
      await clickCell(page, 4, 4);
      const before = await view();
      await page.waitForFunction(
        () => document.querySelector('spam-sweeper').state.elapsedMs > 300,
      );
      await page.reload();
      assert.deepEqual(await view(), before);
      assert.ok((await stateOf(page)).elapsedMs > 300);
      assert.equal(await playOut(page), 'won');
    }));

  for (const width of [1100, 412]) {
    it(`shifts nothing when it is defined late, ${width} px wide`, () =>
      visit(
        `${server.url}/late`,
        async (page) => {
          const boxes = () =>
            page.$$eval('spam-sweeper, p', (all) =>
              all.map((element) =>
                Object.values(element.getBoundingClientRect().toJSON()).map(Math.round),
              ),
            );
          const before = await boxes();
          await page.addScriptTag({ url: '/dist/spam-sweeper.js' });
          await page.waitForSelector('spam-sweeper >>> [role=gridcell]');
          assert.deepEqual(await boxes(), before);
        },
        { width, height: 900 },
      ));
  }

  examples('html').forEach(({ name }, n) => {
    it(`runs ${name}`, () =>
      visit(`${server.url}/example-${n}`, async (page) =>
        assert.match(await playOut(page), /won|lost/),
      ));
  });

  it('leaves no timer, listener or observer once removed', () =>
    visit(`${server.url}/empty`, async (page) => {
      const [during, left] = await page.evaluate(async () => {
        const live = new Set();
        const spy = (holder, name, note) => {
          const original = holder[name];
          holder[name] = function (...args) {
            const result = original.apply(this, args);
            note(this, args, result);
            return result;
          };
        };
        for (const [name, target] of Object.entries({ window, document })) {
          spy(target, 'addEventListener', (_, [type]) => live.add(`${name} ${type}`));
          spy(target, 'removeEventListener', (_, [type]) => live.delete(`${name} ${type}`));
        }
        spy(window, 'setTimeout', (_, args, id) => live.add(id));
        spy(window, 'clearTimeout', (_, [id]) => live.delete(id));
        for (const { prototype } of [ResizeObserver, IntersectionObserver]) {
          spy(prototype, 'observe', (observer) => live.add(observer));
          spy(prototype, 'disconnect', (observer) => live.delete(observer));
        }
        const game = document.body.appendChild(
          Object.assign(document.createElement('spam-sweeper'), { size: 100 }),
        );
        game.reveal(1, 1);
        await game.updateComplete;
        const finger = { bubbles: true, pointerType: 'touch', isPrimary: true };
        game.shadowRoot
          .querySelector('[role=gridcell]')
          .dispatchEvent(new PointerEvent('pointerdown', finger));
        const during = [...live]
          .map((each) => (typeof each === 'number' ? 'timer' : String(each)))
          .sort();
        game.remove();
        await game.updateComplete;
        return [during, [...live].map(String)];
      });
      assert.deepEqual(
        { during, left },
        {
          during: [
            '[object IntersectionObserver]',
            '[object ResizeObserver]',
            'document scroll',
            'document visibilitychange',
            'timer',
            'timer',
            'window pagehide',
          ],
          left: [],
        },
      );
    }));

  // Only Chromium's DevTools protocol can ask for a collection.
  if (browser === 'chrome') {
    it('can be collected once removed', () =>
      visit(`${server.url}/empty`, async (page) => {
        await page.evaluate(async () => {
          const game = document.body.appendChild(
            Object.assign(document.createElement('spam-sweeper'), { size: 100, storageKey: 'k' }),
          );
          game.reveal(1, 1);
          await game.showHint();
          await Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));
          game.remove();
          window.weak = new WeakRef(game);
          await new Promise((resolve) =>
            requestAnimationFrame(() => requestAnimationFrame(resolve)),
          );
        });
        const devtools = await page.createCDPSession();
        for (let n = 0; n < 3; n++) await devtools.send('HeapProfiler.collectGarbage');
        assert.equal(await page.evaluate(() => window.weak.deref() === undefined), true);
      }));
  }
});
