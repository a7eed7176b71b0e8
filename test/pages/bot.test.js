// The example page on which pupils write a bot.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Game } from 'spam-sweeper/engine';
import { hint } from 'spam-sweeper/solver';
import { inEachBrowser, stateOf } from '../support/pages.js';
import { openTab, shows, valueOf, withControl } from '../support/site.js';

const PAGE = pathToFileURL('demo/examples/bot/index.html').href;

const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const seedsOn = (page) =>
  page.$$eval('#seeds button', (buttons) => buttons.map((button) => Number(button.textContent)));

async function write(page, code) {
  await page.$eval('#code', (editor) => editor.select());
  await page.focus('#code');
  await page.keyboard.type(code);
}

/** Presses a button, and gives what the page says once the work is done. */
async function outcomeOf(page, button) {
  await page.click(button);
  await page.waitForSelector('#stop:disabled', { timeout: 120_000 });
  return textOf(page, '#status');
}

function wins(bot, seed) {
  const game = new Game({ level: 'beginner', rules: 'classic', firstClick: 'marked', seed });
  game.play({ action: 'reveal', ...game.state.start });
  while (game.state.status === 'playing') game.play(bot(game.view(), game.state.mines));
  return game.state.status === 'won';
}

inEachBrowser('the bot page, from file://', (visit) => {
  it('compares the example with the solver on 1,000 boards, and shows a seed that it missed', () =>
    visit(PAGE, async (page) => {
      const code = await page.$eval('#code', (editor) => editor.value);
      const example = new Function(`${code}; return bot;`)();
      const seeds = Array.from({ length: 1000 }, (_, n) => n + 1);
      const ofBot = seeds.filter((seed) => wins(example, seed));
      const ofSolver = seeds.filter((seed) => wins((view, mines) => hint({ view, mines }), seed));
      const missed = ofSolver.filter((seed) => !ofBot.includes(seed));

      assert.equal(await outcomeOf(page, '#compare'), 'Compared all 1,000 boards.');
      assert.equal(
        await textOf(page, '#score'),
        `Of 1,000 beginner boards, your bot won ${ofBot.length} and the solver won ${ofSolver.length}.`,
      );
      assert.deepEqual(await seedsOn(page), missed);
      assert.equal(await page.$eval('progress', ({ position }) => position), 1);

      await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
      const faults = await page.evaluate(async () => (await window.axe.run()).violations);
      assert.deepEqual(faults, []);

      assert.match(await outcomeOf(page, '#seeds button'), /^Your bot lost at \{ row: \d/);
      const { status, seed } = await stateOf(page);
      assert.deepEqual([status, seed], ['lost', String(missed[0])]);
    }));

  it('stops a comparison, and keeps the score so far', () =>
    visit(PAGE, async (page) => {
      await page.select('#level', 'expert');
      await write(page, 'const bot = (view, mines) => SpamSweeper.hint({ view, mines });');
      await page.click('#compare');
      await page.waitForFunction(() => document.querySelector('progress').value > 2);
      assert.equal(await outcomeOf(page, '#stop'), 'Stopped.');
      const score = await textOf(page, '#score');
      assert.match(score, /^Of \d+ expert boards, your bot won (\d+) and the solver won \1\.$/);
      // A comparison that went on would have scored more boards during a whole game.
      await page.select('#level', 'beginner');
      await outcomeOf(page, '#watch');
      assert.equal(await textOf(page, '#score'), score);
    }));

  it('stops a bot whose move changes nothing, and keeps its code over a reload', () =>
    visit(PAGE, async (page) => {
      const { row, column } = (await stateOf(page)).start;
      const move = `{ action: 'reveal', row: ${row}, column: ${column} }`;
      await write(page, `const bot = () => (${move});`);
      await page.reload();
      assert.equal(await outcomeOf(page, '#watch'), `Stopped: ${move} changed nothing.`);
      await outcomeOf(page, '#compare');
      assert.match(await textOf(page, '#score'), /In \d+ of its games, its moves got nowhere\.$/);
    }));

  it('numbers the lines, and an older tab takes up the code of a newer one', () =>
    visit(PAGE, async (older) => {
      const newer = await openTab(older, PAGE);
      await write(newer, 'one\ntwo');
      await older.bringToFront();
      await shows(older, '#status', 'newer code');
      await older.focus('#code');
      await withControl(older, 'End');
      await older.keyboard.type('\nthree');
      assert.equal(await textOf(older, '#numbers'), '1\n2\n3');
      await newer.bringToFront();
      await newer.reload();
      assert.equal(await valueOf(newer, '#code'), 'one\ntwo\nthree');
    }));

  for (const [fault, code, message] of [
    ['does not parse', 'function bot() {\n)', /^Your bot failed: .*SyntaxError.*line 2$/],
    ['throws', 'function bot() {\n\nnope(); }', /nope is not defined, on line 3$/],
    ['returns nothing', 'function bot() {}', /it returned no move$/],
    ['leaves the board', 'bot = () => ({ action: "flag", row: 9, column: 0 })', /row.*9/],
    ['is async', 'async function bot() {}', /Take out the words async and await$/],
    ['is renamed', 'function myBot() {}', /there is no function named bot/],
    [
      'misuses the solver',
      'function bot(view) {\nreturn SpamSweeper.hint(view); }',
      /position.*, on line 2$/,
    ],
    ['never answers', 'function bot() { for (;;); } // SpamSweeper', /took over 3 s for one move$/],
  ]) {
    it(`says so when a bot ${fault}`, () =>
      visit(PAGE, async (page) => {
        await write(page, code);
        assert.match(await outcomeOf(page, '#watch'), message);
      }));
  }
});
