import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, it } from 'node:test';
import { readGame } from 'spam-sweeper/formats';
import { build } from 'vite';
import { RAWVF } from '../formats/samples.js';
import { clickCell, inEachBrowser, playOut, stateOf } from '../support/pages.js';
import { scratchFolder } from '../support/project.js';
import { serve } from '../support/server.js';

const folder = scratchFolder();
await build({ logLevel: 'silent', build: { outDir: folder } });
const server = await serve(folder);
after(() => server.close());

const text = (page, selector) => page.$eval(selector, (element) => element.textContent);
const viewOf = (page, selector) => page.$eval(selector, (game) => game.view());
const shows = (page, selector, words) =>
  page.waitForFunction(
    (selector, words) => document.querySelector(selector).textContent.includes(words),
    {},
    selector,
    words,
  );

inEachBrowser('the playground, built to static files', (visit) => {
  it('turns its controls into settings and HTML, and logs the events', () =>
    visit(server.url, async (page) => {
      await page.click('[value=beginner]');
      await page.select('[name=rules]', 'classic');
      await page.click('[name=no-guess]');
      assert.match(await text(page, '#markup'), /rules="classic" level="beginner".* no-guess>/);
      assert.equal(await playOut(page, '#game'), 'won');
      assert.match(await text(page, '#log'), /sweeper-win/);
      await shows(page, '#position', 'Move 0 of');
    }));

  it('keeps its settings, and so its game, over a reload', () =>
    visit(server.url, async (page) => {
      await page.click('[value=expert]');
      await clickCell(page, 3, 7);
      const view = await viewOf(page, '#game');
      await page.reload();
      assert.deepEqual(await viewOf(page, '#game'), view);
    }));

  it('has a control for every attribute', () =>
    visit(server.url, async (page) => {
      const { attributes } = JSON.parse(readFileSync('custom-elements.json')).modules[0]
        .declarations[0];
      const names = attributes.map(({ name }) => name).filter((name) => name !== 'strings');
      const missing = await page.evaluate(
        (names) => names.filter((name) => !document.querySelector(`[name=${name}]`)),
        names,
      );
      assert.deepEqual(missing, []);
    }));

  it('fits a phone with every board, and axe finds nothing', () =>
    visit(
      server.url,
      async (page) => {
        for (const [value, columns] of [
          ['million', 1000],
          ['expert', 30],
          ['daily', 12],
          ['lesson', 7],
        ]) {
          await page.click(`[value=${value}]`);
          assert.equal((await stateOf(page)).columns, columns);
          assert.ok(
            await page.$eval('html', (html) => html.scrollWidth <= html.clientWidth),
            value,
          );
        }
        await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
      },
      { width: 360, height: 740 },
    ));

  it('has a lesson that needs no guess, which the bot wins', () =>
    visit(server.url, async (page) => {
      await page.click('[value=lesson]');
      await page.click('#bot');
      await page.waitForSelector('#bot[aria-pressed=false]');
      assert.equal((await stateOf(page)).status, 'won');
    }));

  it('challenges a friend to the same board from the same start cell', () =>
    visit(server.url, async (page) => {
      await clickCell(page, 3, 7);
      await page.click('#challenge');
      const link = await (
        await page.waitForFunction(() => document.querySelector('#link').value)
      ).jsonValue();
      const view = await viewOf(page, '#game');
      await visit(link, async (friend) => {
        assert.deepEqual((await stateOf(friend)).start, { row: 3, column: 7 });
        await clickCell(friend, 3, 7);
        assert.deepEqual(await viewOf(friend, '#game'), view);
      });
    }));

  it('offers downloads that read back', () =>
    visit(server.url, async (page) => {
      await page.select('[name=rules]', 'classic');
      await clickCell(page, 3, 7);
      await page.evaluate(() => {
        HTMLAnchorElement.prototype.click = function () {
          window.saved = fetch(this.href).then((response) => response.arrayBuffer());
        };
      });
      for (const [format, name, moves] of [
        ['code', 'game.txt', 1],
        ['mbf', 'board.mbf', 0],
        ['rawvf', 'replay.rawvf', 1],
      ]) {
        await page.click(`#downloads [value=${format}]`);
        await shows(page, '#share-note', name);
        const bytes = await page.evaluate(async () => [...new Uint8Array(await window.saved)]);
        assert.equal(readGame(Uint8Array.from(bytes)).moves.length, moves);
      }
    }));

  it('replays a file by keyboard, and explains a drop that it cannot read', () =>
    visit(server.url, async (page) => {
      const file = join(folder, 'sample.rawvf');
      writeFileSync(file, RAWVF);
      await (await page.$('#replay-file')).uploadFile(file);
      await shows(page, '#position', 'Move 0 of 3');
      for (const [control, key, move] of [
        ['#step', 'Enter', 1],
        ['#slider', 'ArrowRight', 2],
        ['#back', 'Enter', 1],
        ['#play', 'Enter', 3],
      ]) {
        await page.focus(control);
        await page.keyboard.press(key);
        await shows(page, '#position', `Move ${move} of 3`);
      }
      assert.deepEqual(await viewOf(page, '#viewer'), ['F100', '1211', '????']);
      await page.evaluate(() => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(['..*\n..'], 'ragged.txt'));
        document.body.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
      });
      await shows(page, '#replay-note', 'line 2');
    }));

  it('shows a pasted board, also one with only cans left', () =>
    visit(server.url, async (page) => {
      await page.evaluate(() => {
        const source = Object.assign(document.createElement('textarea'), { value: '*__' });
        document.body.append(source);
        source.focus();
        source.select();
      });
      const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
      await page.keyboard.down(modifier);
      await page.keyboard.press('c', { commands: ['Copy'] });
      await page.focus('#replay-current');
      await page.keyboard.press('v', { commands: ['Paste'] });
      await page.keyboard.up(modifier);
      await shows(page, '#replay-note', '1 × 3');
      assert.deepEqual(await viewOf(page, '#viewer'), ['?10']);
    }));
});
