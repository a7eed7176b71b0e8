// The manual's server for a checked score, run as it is printed.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { after, it } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { generateNoGuess, hint } from 'spam-sweeper/solver';
import { examples } from '../support/docs.js';
import { clickCell, inEachBrowser, stateOf } from '../support/pages.js';
import { scratchFolder } from '../support/project.js';
import { follow, textOf, viewOf } from '../support/site.js';

const folder = scratchFolder();
mkdirSync(join(folder, 'node_modules'));
symlinkSync(resolve('.'), join(folder, 'node_modules/spam-sweeper'), 'junction');
writeFileSync(join(folder, 'server.mjs'), examples('mjs')[0].code);
const server = spawn(process.execPath, ['server.mjs'], {
  cwd: folder,
  env: { PORT: '0' },
  stdio: ['ignore', 'pipe', 'inherit'],
});
after(() => server.kill());
const address = String(await once(server.stdout, 'data')).trim();

async function openStart(page) {
  await viewOf(page);
  const { row, column } = (await stateOf(page)).start;
  await clickCell(page, row, column);
}

/** As a player who sees only the board. */
async function solve(page) {
  await openStart(page);
  for (;;) {
    const step = hint({ view: await viewOf(page), mines: 20 });
    if (!step) return;
    await clickCell(page, step.row, step.column, {
      button: step.kind === 'mine' ? 'right' : 'left',
    });
  }
}

/** A board whose opening leaves most cans to guesswork, so that flagging them all takes luck. */
function leavesDoubt(seed) {
  const game = new Game({ seed, firstClick: 'marked', noGuess: true, deal: generateNoGuess });
  game.play({ action: 'reveal', ...game.state.start });
  return game.state.revealed < 50 ? game.layout() : null;
}

async function send(page, player) {
  await page.type('[name=player]', player);
  await follow(page, 'button');
  return textOf(page, 'body');
}

const post = (url, fields) => fetch(url, { method: 'POST', body: new URLSearchParams(fields) });
const newEntry = async () => (await fetch(address)).url;

inEachBrowser("the recipe's server", (visit, browser) => {
  it('lists a solved game once, also when it is sent after a reload', () =>
    visit(address, async (page) => {
      const entry = page.url();
      await solve(page);
      await page.reload();
      await viewOf(page);
      const code = await page.$eval('spam-sweeper', (game) => game.shareCode());
      const player = `<b>${browser}</b>`;
      assert.match(await send(page, player), new RegExp(`\\d+ s ${player}`));
      assert.ok(readFileSync(join(folder, 'scores.json'), 'utf8').includes(player));
      assert.equal((await post(entry, { code, player })).status, 404);
    }));

  it('refuses a board that was lost once and then flagged from memory', async () => {
    let entry, layout;
    while (!layout) {
      entry = await newEntry();
      layout = leavesDoubt(entry.split('/').pop());
    }
    const cans = layout.flatMap((cells, row) =>
      [...cells.matchAll(/\*/g)].map(({ index }) => [row, index]),
    );
    await visit(entry, async (page) => {
      await openStart(page);
      await viewOf(page);
      await clickCell(page, ...cans[0]);
      assert.equal((await stateOf(page)).status, 'lost');
    });
    await visit(entry, async (page) => {
      await openStart(page);
      await viewOf(page);
      for (const can of cans) await clickCell(page, ...can, { button: 'right' });
      assert.match(await send(page, 'Memory'), /^Refused: nobody is that lucky\./);
    });
  });

  it("refuses a win on another entry's seed", () =>
    visit(address, async (page) => {
      await solve(page);
      await page.$eval('form', (form, action) => (form.action = action), await newEntry());
      assert.match(await send(page, 'Copy'), /^Refused: the code is for another board\./);
    }));
});

it('answers a form with no code, a damaged one or too much, and goes on', async () => {
  const answers = [];
  for (const fields of [{}, { code: 'ss2-AAAAAAAA' }, { code: 'x'.repeat(30_000) }])
    answers.push((await post(await newEntry(), fields)).status);
  answers.push((await fetch(`${address}dist/browser/none.js`)).status);
  assert.deepEqual(answers, [422, 422, 413, 404]);
});
