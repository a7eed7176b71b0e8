import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { examples } from '../support/docs.js';
import { clickInGame, clickCell, inEachBrowser, playOut, stateOf } from '../support/pages.js';
import { scratchFolder } from '../support/project.js';
import { serve } from '../support/server.js';

const SCRIPT = '<script src="/dist/spam-sweeper.js"></script>';
const GAME = '<spam-sweeper size="7" mines="6" no-guess></spam-sweeper>';
const policy = examples('text')
  .find(({ code }) => code.includes('trusted-types'))
  .code.trim();
const page = (body, headers) => ({ body: `<!doctype html><meta charset="utf-8">${body}`, headers });

/** An example's own script defines the tag. The one file then only lends its engine to the test. */
const withScript = (code) =>
  code.includes('dist/browser') ? code + SCRIPT.replace('<script', '<script defer') : SCRIPT + code;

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
  '/older': page(
    `<script>delete ElementInternals.prototype.states; CSS.supports = () => false</script><body style="color-scheme:dark">${SCRIPT}${GAME}`,
  ),
  ...Object.fromEntries(
    examples('html').map(({ code }, n) => [`/example-${n}`, page(withScript(code))]),
  ),
});
const folder = scratchFolder();
after(() => server.close());

inEachBrowser('the one-file build', (visit) => {
  it('plays from file://, on a page that declares no doctype or encoding', () => {
    const file = join(folder, 'game.html');
    writeFileSync(file, `<script src="${pathToFileURL('dist/spam-sweeper.js')}"></script>${GAME}`);
    return visit(pathToFileURL(file).href, async (page) => {
      assert.ok((await page.$eval('spam-sweeper', (game) => game.offsetHeight)) < 500);
      assert.equal(await playOut(page), 'won');
      assert.match(
        await page.$eval('spam-sweeper >>> [part=result]', (line) => line.textContent),
        /^\s*Time \d:\d\d · \d+ clicks/,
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

  it('keeps the mode through a morph that strips it', () =>
    visit(`${server.url}/twice`, async (page) => {
      await clickInGame(page, '[part~=mode]');
      const modes = await page.$eval('spam-sweeper', async (game) => {
        game.removeAttribute('mode');
        await game.updateComplete;
        return [game.state.mode, game.getAttribute('mode')];
      });
      assert.deepEqual(modes, ['flag', 'flag']);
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

  const recipe = (words) =>
    `${server.url}/example-${examples('html').findIndex(({ code }) => code.includes(words))}`;
  async function winByScript(page) {
    await page.$eval('spam-sweeper', async (game) => {
      game.reveal(game.state.start?.row ?? 4, game.state.start?.column ?? 4);
      await game.updateComplete;
      window.SpamSweeper.Game.restore(game.save())
        .layout()
        .forEach((text, row) => {
          for (const { index } of text.matchAll(/\*/g)) game.flag(row, index);
        });
    });
  }

  it('defuses pumpkins in the pumpkin recipe', () =>
    visit(recipe('pumpkin'), async (page) => {
      const title = await page.$eval('spam-sweeper >>> [part=title]', (line) => line.textContent);
      assert.equal(title, 'Defuse every pumpkin');
    }));

  it('sounds a tone for each move and for the win, in the recipe for sounds', () =>
    visit(recipe('AudioContext'), async (page) => {
      await page.evaluate(() => {
        window.tones = [];
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function () {
          window.tones.push(this.frequency.value);
          start.call(this);
        };
      });
      await winByScript(page);
      assert.deepEqual(await page.evaluate(() => window.tones), [440, ...Array(10).fill(660), 880]);
    }));

  it('has the code of a won game after a reload, in the recipe for a form', () =>
    visit(recipe('<form'), async (page) => {
      await page.type('[name=email]', 'player@example.org');
      assert.equal(await page.$eval('form', (form) => form.checkValidity()), false);
      await winByScript(page);
      await page.reload();
      await page.$eval('[name=email]', (field) => (field.value = 'player@example.org'));
      await page.waitForFunction(() => document.querySelector('form').checkValidity());
      const { moves } = await page.$eval('form', (form) =>
        window.SpamSweeper.readGame(new FormData(form).get('code')),
      );
      assert.equal(moves.length, 11);
    }));

  /** Runs in the page: a move that the layout makes right, or null once the game is over. */
  async function rightMove(game) {
    await game.updateComplete;
    const hint = await game.showHint();
    if (hint?.kind !== 'guess') return hint;
    const layout = window.SpamSweeper.Game.restore(game.save()).layout().join('');
    const at = [...game.view().join('')].findIndex((seen, n) => seen === '?' && layout[n] === '.');
    const { columns } = game.state;
    return { action: 'reveal', row: Math.floor(at / columns), column: at % columns };
  }

  examples('html').forEach(({ name }, n) => {
    it(`can be won in ${name}`, () =>
      visit(`${server.url}/example-${n}`, async (page) => {
        for (let clicks = 0; clicks < 5; clicks++) {
          const move = await page.$eval('spam-sweeper', rightMove);
          const button = move?.action === 'flag' ? 'right' : 'left';
          if (move) await clickCell(page, move.row, move.column, { button });
        }
        await page.evaluate(`(async (game, rightMove) => {
          for (let move = await rightMove(game); move; move = await rightMove(game)) game.play(move);
        })(document.querySelector('spam-sweeper'), ${rightMove})`);
        assert.equal((await stateOf(page)).status, 'won');
      }));
  });
});
