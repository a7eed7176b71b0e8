import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { until } from '../support/desktop.js';
import { scratchFolder } from '../support/project.js';
import { serve } from '../support/server.js';
import { KEYS, launchWebKit } from '../support/webkit.js';

const page = (attributes) => ({
  body: `<!doctype html><meta charset="utf-8"><script src="/dist/spam-sweeper.js"></script><spam-sweeper ${attributes}></spam-sweeper>`,
});
const server = await serve('.', {
  '/default': page(''),
  '/fixed': page('board="*..../...../...*./....."'),
  '/daily': page('seed="daily" date="2026-03-09" controls="menu" lang="en-GB"'),
  '/kept': page('size="7" mines="6" seed="webkit" no-guess storage-key="game"'),
});
after(() => browser.close().then(server.close));
const browser = await launchWebKit(scratchFolder());

const cell = (row, column) => `[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`;
const status = () => browser.evaluate((game) => game.updateComplete.then(() => game.state.status));
const view = () => browser.evaluate((game) => game.updateComplete.then(() => game.view()));

test('WebKit: the default board has 34 px cells, in a card of 434 × 550', async () => {
  await browser.goto(`${server.url}/default`);
  const size = await browser.evaluate((game) => ({
    cell: game.shadowRoot.querySelector('[role=gridcell]').getBoundingClientRect().width,
    width: game.offsetWidth,
    height: game.offsetHeight,
  }));
  assert.deepEqual(size, { cell: 34, width: 434, height: 550 });
});

test('WebKit: a game is won by click and Shift-click', async () => {
  await browser.goto(`${server.url}/fixed`);
  await browser.click(cell(3, 0));
  await browser.click(cell(0, 0), KEYS.Shift);
  await browser.click(cell(2, 3), KEYS.Shift);
  assert.equal(await status(), 'won');
});

test('WebKit: a game is won by keys', async () => {
  await browser.goto(`${server.url}/fixed`);
  await browser.evaluate((game) => game.shadowRoot.querySelector('[tabindex="0"]').focus());
  const { Right, Down, Enter } = KEYS;
  for (const key of [Right, Enter, KEYS.Left, 'f', Down, Down, Right, Right, Right, 'f']) {
    await browser.press(key);
  }
  assert.equal(await status(), 'won');
});

test('WebKit: a no-guess game outlasts a reload, and the Hint button wins it', async () => {
  await browser.goto(`${server.url}/kept`);
  await browser.click(cell(3, 3));
  const before = await view();
  assert.equal(await status(), 'playing');
  await browser.reload();
  assert.deepEqual(await view(), before);
  while ((await status()) === 'playing') {
    await browser.click('[part~=hint]');
    const parts = await until('a hint', () =>
      browser.evaluate((game) =>
        game.shadowRoot.querySelector('[part~=cell-hint]')?.getAttribute('part'),
      ),
    );
    await browser.click('[part~=cell-hint]', parts.includes('cell-danger') && KEYS.Shift);
  }
  assert.equal(await status(), 'won');
});

test('WebKit: the calendar starts its week by the language, and opens a day', async () => {
  await browser.goto(`${server.url}/daily`);
  await browser.click('[part~=menu]');
  await until('the calendar', () =>
    browser.evaluate((game) => game.shadowRoot.querySelector('th') !== null),
  );
  await browser.click('.calendar tr:nth-child(2) > td');
  assert.equal(await browser.evaluate((game) => game.state.seed), '2026-03-02');
});
