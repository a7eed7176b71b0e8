import assert from 'node:assert/strict';
import { after, it } from 'node:test';
import { examples } from '../support/docs.js';
import { clickInGame, clickCell, inEachBrowser, playOut } from '../support/pages.js';
import { serve } from '../support/server.js';

const files = await serve('.');
const policy = examples('text')
  .find(({ code }) => code.includes('trusted-types'))
  .code.trim()
  .replace("script-src 'self'", `script-src ${files.url}`);
const page = (lang, tag) => ({
  body: `<!doctype html><html lang="${lang}"><script type="module" src="${files.url}/dist/browser/spam-sweeper.js"></script>${tag}`,
  headers: { 'content-security-policy': policy },
});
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

  it('fetches its features and plays, in the language of the page', () =>
    visit(`${site.url}/app`, async (page) => {
      await page.evaluate(() =>
        addEventListener('securitypolicyviolation', (event) =>
          reportError(new Error(event.violatedDirective)),
        ),
      );
      assert.equal(await playOut(page), 'won');
      await clickInGame(page, '[part~=menu]');
      const panel = await page.waitForSelector('spam-sweeper >>> [part=panel]', { visible: true });
      assert.match(await panel.evaluate(({ textContent }) => textContent), /Statistik/);
    }));
});
