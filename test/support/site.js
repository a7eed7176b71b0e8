import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after } from 'node:test';
import { build } from 'vite';
import { scratchFolder } from './project.js';
import { serve } from './server.js';

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 720 };

export const buildSite = (outDir, plugins = []) =>
  build({ logLevel: 'silent', plugins, build: { outDir, emptyOutDir: true } });

/** Builds the site into a sub-folder and serves it. `pages` and `admits` are as for `serve`. */
export async function serveSite(pages, admits) {
  const folder = scratchFolder();
  await buildSite(join(folder, 'sub/site'));
  // The worker has tests of its own. Through it, Firefox reports each fetch that a link cuts short.
  const server = await serve(folder, { '/sub/site/sw.js': { body: '' }, ...pages }, admits);
  after(server.close);
  return { folder, origin: server.url, url: (page) => `${server.url}/sub/site/${page}` };
}

export async function viewOf(page, selector = 'spam-sweeper') {
  await page.waitForSelector(selector);
  return page.$eval(selector, (game) => game.updateComplete.then(() => game.view()));
}

export const textOf = (page, selector) =>
  page.$eval(selector, ({ textContent }) => textContent.replace(/\s+/g, ' ').trim());

export const valueOf = (page, selector) => page.$eval(selector, ({ value }) => value);

/** Waits until the element, or the message of a game, has these words. */
export async function shows(page, selector, words) {
  const read = (selector) => {
    const found = document.querySelector(selector);
    const box = found?.shadowRoot?.querySelector('[part=message]') ?? found;
    return box?.textContent.replace(/\s+/g, ' ') ?? '';
  };
  const call = `(${read})(${JSON.stringify(selector)})`;
  await page.waitForFunction(`${call}.includes(${JSON.stringify(words)})`).catch(async () => {
    assert.fail(`${selector} says "${await page.evaluate(call)}", without "${words}"`);
  });
}

export const isInSight = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom, height } = element.getBoundingClientRect();
    return height > 0 && top >= 0 && bottom <= innerHeight + 1;
  });

export const follow = (page, selector) =>
  Promise.all([page.waitForNavigation(), page.click(selector)]);

export const goTo = (page, name) => follow(page, `nav a[href="${name}.html"]`);

/** Another tab of the same browser, in front. */
export async function openTab(page, url) {
  const tab = await page.browserContext().newPage();
  await tab.setViewport(page.viewport());
  await tab.goto(url);
  return tab;
}

export async function withControl(page, key) {
  const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

export async function retype(page, selector, text) {
  await page.focus(selector);
  await withControl(page, 'a');
  await (text ? page.keyboard.type(text) : page.keyboard.press('Backspace'));
}

/** Copies the text with the real clipboard, and pastes it where the focus is. */
export async function paste(page, text) {
  const restore = await page.evaluateHandle((value) => {
    const { activeElement } = document;
    const field = Object.assign(document.createElement('textarea'), { value });
    (document.querySelector('dialog') ?? document.body).append(field);
    field.focus({ preventScroll: true });
    field.select();
    return () => (field.remove(), activeElement.focus());
  }, text);
  await withControl(page, 'c');
  await restore.evaluate((work) => work());
  await withControl(page, 'v');
}

/** No sideways scroll, and nothing for axe to find. */
export async function assertSound(page, what) {
  if (!(await page.evaluate(() => 'axe' in window))) {
    await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  }
  const found = await page.evaluate(async () => ({
    violations: (await window.axe.run()).violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html}`,
    ),
    overflows: [document.documentElement, ...document.querySelectorAll('dialog')].some(
      (box) => box.scrollWidth > box.clientWidth,
    ),
    swipeBack: getComputedStyle(document.documentElement).overscrollBehaviorX,
  }));
  assert.deepEqual(
    { what, ...found },
    { what, violations: [], overflows: false, swipeBack: 'none' },
  );
}
