// The example page on which pupils write a bot.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { Game } from 'spam-sweeper/engine';
import { hint } from 'spam-sweeper/solver';
import { inEachBrowser, stateOf } from '../support/pages.js';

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
        `Of 1,000 boards, your bot won ${ofBot.length} and the solver won ${ofSolver.length}.`,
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
      await write(
        page,
        'window.moves = 0; const bot = (view, mines) => ++window.moves && SpamSweeper.hint({ view, mines });',
      );
      await page.click('#compare');
      await page.waitForFunction(() => document.querySelector('progress').value > 2);
      assert.equal(await outcomeOf(page, '#stop'), 'Stopped.');
      const score = await textOf(page, '#score');
      assert.match(score, /^Of \d+ boards, your bot won (\d+) and the solver won \1\.$/);
      const moves = await page.evaluate(() => window.moves);
      // A comparison that went on would be waiting in the same queue, ahead of this.
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
      assert.deepEqual(
        [await textOf(page, '#score'), await page.evaluate(() => window.moves)],
        [score, moves],
      );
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

  for (const [fault, code, message] of [
    ['does not parse', 'function bot() {\n)', /^Your bot failed: .*SyntaxError.*line 2$/],
    ['throws', 'function bot() {\n\nnope(); }', /nope is not defined, on line 3$/],
    ['returns nothing', 'function bot() {}', /it returned no move$/],
    ['leaves the board', 'bot = () => ({ action: "flag", row: 9, column: 0 })', /row.*9/],
    ['never answers', 'function bot() { for (;;); }', /took over 3 s for one move$/],
  ]) {
    it(`says so when a bot ${fault}`, () =>
      visit(PAGE, async (page) => {
        await write(page, code);
        assert.match(await outcomeOf(page, '#watch'), message);
      }));
  }
});
