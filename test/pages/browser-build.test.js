import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { examples } from '../support/docs.js';
import { clickInGame, clickCell, inEachBrowser, playOut, waitInGame } from '../support/pages.js';
import { serve } from '../support/server.js';

/** The files of features that have been asked for, and what their answers wait for. */
const asked = [];
let network = true;
const files = await serve('.', {}, (path) => {
  if (!/browser\/(?!spam-sweeper\.js)/.test(path)) return true;
  asked.push(path);
  return network;
});
const policy = examples('text')
  .find(({ code }) => code.includes('trusted-types'))
  .code.trim()
  .replace("script-src 'self'", `script-src ${files.url}`);
const page = (lang, tag) => ({
  body: `<!doctype html><html lang="${lang}"><script type="module" src="${files.url}/dist/browser/spam-sweeper.js"></script>${tag}`,
  headers: { 'content-security-policy': policy },
});
const DAILY = {
  seed: 'daily',
  firstClick: 'marked',
  difficulty: 'medium',
  controls: 'counter clock mode review share menu',
  storageKey: 'daily',
};
const site = await serve('.', {
  '/bare': page('en', '<spam-sweeper></spam-sweeper>'),
  '/app': page(
    'de-AT',
    `<spam-sweeper fit size="7" mines="6" no-guess controls="menu hint new"></spam-sweeper><script type="module" src="${files.url}/dist/locales/de.js"></script>`,
  ),
});
after(() => [files, site].forEach((server) => server.close()));

inEachBrowser('dist/browser, from another origin under the strict policy', (visit) => {
  it('fetches one file for a bare tag', () =>
    visit(`${site.url}/bare`, async (page) => {
      await clickCell(page, 5, 5);
      const fetched = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name.split('/').pop()),
      );
      assert.deepEqual(
        fetched.filter((name) => name.endsWith('.js')),
        ['spam-sweeper.js'],
      );
    }));

  it('asks for the four files of a daily puzzle at once, and for no more', () =>
    visit(`${site.url}/bare`, async (page) => {
      let release;
      network = new Promise((resolve) => (release = resolve));
      asked.length = 0;
      await page.$eval(
        'spam-sweeper',
        (game, settings) => void Object.assign(game, settings),
        DAILY,
      );
      // No file has been answered, so none was found through another.
      while (asked.length < 4) await page.evaluate(() => new Promise(requestAnimationFrame));
      release(true);
      await page.$eval('spam-sweeper', (game) => game.updateComplete);
      assert.equal(asked.length, 4);
    }));

  it('fetches its features and plays, in the language of the page', () =>
    visit(`${site.url}/app`, async (page) => {
      await page.evaluate(() =>
        addEventListener('securitypolicyviolation', (event) =>
          reportError(new Error(event.violatedDirective)),
        ),
      );
      assert.equal(await playOut(page), 'won');
      await clickInGame(page, '[part~=menu]');
      const panel = await waitInGame(page, '[part=panel]');
      assert.match(await panel.evaluate(({ textContent }) => textContent), /Statistik/);
    }));
});
