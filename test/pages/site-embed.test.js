import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { clickInGame, clickCell, inEachBrowser, pressInGame, stateOf } from '../support/pages.js';
import {
  assertSound,
  isInSight,
  openTab,
  PHONE,
  retype,
  serveSite,
  shows,
  textOf,
  valueOf,
  viewOf,
} from '../support/site.js';

const pasted = { body: '' };
const { url, origin, folder } = await serveSite({ '/pasted': pasted });
const EMBED = url('embed.html');

const preset = (page, name) => page.click(`#presets ::-p-text(${name})`);
const tagOf = async (page) => (await valueOf(page, '#html')).split('\n').at(-1);

async function pasteElsewhere(page) {
  pasted.body = await valueOf(page, '#html');
  await page.goto(`${origin}/pasted`);
}

async function lookOf(page) {
  await page.waitForFunction(() => {
    const root = document.querySelector('spam-sweeper').shadowRoot;
    return (
      /Neu/.test(root?.querySelector('[part~=new]')?.textContent) &&
      getComputedStyle(root.querySelector('[part~=cell]')).borderRadius === '50%'
    );
  });
  return page.$eval('spam-sweeper', (game) => ({
    view: game.view(),
    rules: game.state.rules,
    background: getComputedStyle(game.shadowRoot.querySelector('[part=frame]')).backgroundColor,
  }));
}

inEachBrowser('Embed', (visit, browser) => {
  it('gives HTML with the same game, look and language, and its button stays put', () =>
    visit(
      EMBED,
      async (page) => {
        const place = () => page.$eval('#copy', ({ offsetTop }) => offsetTop);
        const before = await place();
        const choices = { rules: 'classic', theme: 'meadow', scheme: 'dark', lang: 'de' };
        for (const [name, value] of Object.entries(choices)) {
          await page.select(`#field-${name}`, value);
        }
        await page.type('#field-board', '*...\n._..\n...*');
        await page.reload();
        const preview = await lookOf(page);
        assert.deepEqual(preview, {
          view: ['????', '?1??', '????'],
          rules: 'classic',
          background: 'rgb(23, 37, 26)',
        });
        assert.equal(await place(), before);
        await pasteElsewhere(page);
        assert.deepEqual(await lookOf(page), preview);
      },
      PHONE,
    ));

  it('keeps a game under way through Reset, a preset and a reload, with a way back', () =>
    visit(EMBED, async (page) => {
      await preset(page, 'Intermediate');
      await clickCell(page, 5, 5);
      await shows(page, '#log', 'sweeper-move');
      const [view, tag] = [await viewOf(page), await tagOf(page)];
      await page.select('#field-theme', 'nineties');
      await page.reload();
      assert.deepEqual(await viewOf(page), view);
      await page.click('#reset');
      await preset(page, 'Expert');
      await page.reload();
      await page.click('#return');
      assert.deepEqual([await viewOf(page), await tagOf(page)], [view, tag]);
    }));

  it('ends Defuse mode and a choice in the menu at Reset and at a preset', () =>
    visit(EMBED, async (page) => {
      await page.click('[name=menu]');
      await clickInGame(page, '[part~=menu]');
      await clickInGame(page, '[value=expert]');
      await clickInGame(page, '[part=panel] .primary');
      await page.waitForFunction(() => document.getElementById('game').state.mines === 99);
      for (const [press, mines] of [
        [() => preset(page, 'Beginner'), 10],
        [() => page.click('#reset'), 20],
      ]) {
        await pressInGame(page, '[part~=mode]');
        assert.equal((await stateOf(page)).mode, 'flag');
        await press();
        const state = await stateOf(page);
        assert.deepEqual([state.mode, state.mines], ['reveal', mines]);
      }
    }));

  it("gives HTML with the visitor's words, icon and colours", () =>
    visit(EMBED, async (page) => {
      const ownLook = async () => {
        await shows(page, 'spam-sweeper', 'Shift-click to defuse an egg');
        return page.$eval('spam-sweeper', ({ shadowRoot }) => {
          const style = (selector) => getComputedStyle(shadowRoot.querySelector(selector));
          return {
            name: shadowRoot.querySelector('[role=grid]').getAttribute('aria-label'),
            counter: shadowRoot.querySelector('[part=counter]').getAttribute('aria-label'),
            hidden: style('[part~=cell]').backgroundColor,
            hasIcon: decodeURIComponent(style('[part~=icon-can]').backgroundImage).includes('🥚'),
          };
        });
      };
      await page.type('#field-game-name', `Ann's "Eggs" & <Co>`);
      await page.type('#field-noun', 'egg');
      await page.type('#field-icon', 'egg.png');
      await shows(page, '#fault', 'whole address');
      await retype(page, '#field-icon', '🥚');
      // No driver can reach the browser's colour picker.
      await page.$eval('#field-hidden-colour', (field) => {
        field.value = '#804000';
        field.dispatchEvent(new Event('input'));
      });
      await clickInGame(page, '[part~=new]');
      const preview = await ownLook();
      assert.deepEqual(preview, {
        name: `Ann's "Eggs" & <Co>, 12 rows by 12 columns`,
        counter: '20 eggs left',
        hidden: 'rgb(128, 64, 0)',
        hasIcon: true,
      });
      await assertSound(page);
      await pasteElsewhere(page);
      await clickInGame(page, '[part~=new]');
      assert.deepEqual(await ownLook(), preview);
    }));

  it('gives a site the module, and a page on disk the one file', () =>
    visit(EMBED, async (page) => {
      assert.match(
        await valueOf(page, '#html'),
        /type="module" src="\S+\/browser\/spam-sweeper.js"/,
      );
      await page.select('#field-host', 'copy');
      assert.match(await valueOf(page, '#html'), /src="dist\/browser\/spam-sweeper.js"/);
      await page.select('#field-host', 'disk');
      const file = join(folder, 'pasted.html');
      writeFileSync(file, await valueOf(page, '#html'));
      const tab = await openTab(page, pathToFileURL(file).href);
      assert.equal((await viewOf(tab)).length, 12);
    }));

  it("puts a choice in the preview's menu into the HTML", () =>
    visit(EMBED, async (page) => {
      await page.click('[name=menu]');
      await page.click('[name=no-guess]');
      await clickInGame(page, '[part~=menu]');
      for (const value of ['expert', 'classic', 'random'])
        await clickInGame(page, `[value=${value}]`);
      await clickInGame(page, '[name=forgiving]');
      await clickInGame(page, '[part=panel] .primary');
      await shows(page, '#copied', 'menu’s choice');
      assert.match(
        await tagOf(page),
        /^<spam-sweeper level="expert" rules="classic" forgiving controls=/,
      );
      await clickCell(page, 5, 5);
      const view = await viewOf(page);
      await page.reload();
      assert.deepEqual(await viewOf(page), view);
    }));

  it('says when the preview shows a past day, and leaves that out of the HTML', () =>
    visit(EMBED, async (page) => {
      await preset(page, 'Daily puzzle');
      const tag = await tagOf(page);
      await clickInGame(page, '[part~=menu]');
      await clickInGame(page, '.month > button');
      await pressInGame(page, '.calendar td[tabindex]');
      await page.waitForSelector('#other-day', { visible: true });
      assert.equal(await tagOf(page), tag);
    }));

  it('says nothing of a kept game where nothing can be stored', () =>
    visit(EMBED, async (page) => {
      await page.evaluate(() => {
        localStorage.clear();
        Storage.prototype.setItem = () => {
          throw new DOMException('Denied', 'SecurityError');
        };
      });
      await clickCell(page, 5, 5);
      const view = await viewOf(page);
      await page.select('#field-theme', 'meadow');
      assert.deepEqual(await viewOf(page), view);
      await preset(page, 'Expert');
      assert.equal(await page.$eval('#kept', ({ hidden }) => hidden), true);
    }));

  it('shows an error beside its field on a phone, and copies nothing meanwhile', () =>
    visit(
      EMBED,
      async (page) => {
        for (const [name, value, words] of [
          ['mines', '500', 'only 144 cells'],
          ['time-zone', 'Mars', 'Europe/Paris'],
          ['long-press', 'slow', '60000'],
          ['share-url', 'ftp://x', 'http'],
          ['board', '*?', '?'],
        ]) {
          await retype(page, `#field-${name}`, value);
          await shows(page, `div:has(> #field-${name}) + #fault`, words);
          await page.click('#copy');
          assert.equal(await textOf(page, '#copied'), 'Not copied.');
          assert.ok((await isInSight(page, '#fault')) && (await isInSight(page, `#field-${name}`)));
          if (name === 'mines') await assertSound(page);
          await retype(page, `#field-${name}`, '');
        }
      },
      PHONE,
    ));

  it('stores nothing for the keystrokes of a storage key', () =>
    visit(EMBED, async (page) => {
      await clickCell(page, 5, 5);
      const view = await viewOf(page);
      const names = () => page.evaluate(() => Object.keys(localStorage).sort());
      await page.type('#field-storage-key', 'p');
      const before = await names();
      await page.type('#field-storage-key', 'lay');
      assert.deepEqual([await names(), await viewOf(page)], [before, view]);
      assert.match(await tagOf(page), / storage-key="play"/);
    }));

  it('follows the list of levels after a million cells', () =>
    visit(EMBED, async (page) => {
      await preset(page, 'A million cells');
      assert.equal((await stateOf(page)).rows, 1000);
      await page.select('#field-level', 'beginner');
      assert.equal((await stateOf(page)).rows, 9);
    }));

  it('writes the ticked controls, and those that 1.1.0 stored as text', () =>
    visit(EMBED, async (page) => {
      await page.evaluate(() => localStorage.setItem('embed-choices', '{"controls":"hnit undo"}'));
      await page.reload();
      await page.click('[name=clock]');
      assert.match(await tagOf(page), / controls="clock undo"/);
      for (const name of ['clock', 'undo']) await page.click(`[name=${name}]`);
      assert.match(await tagOf(page), / controls="none"/);
    }));

  it('has a preset that gives the daily puzzle', () =>
    visit(url('daily.html'), async (page) => {
      const puzzleOf = async () => {
        await viewOf(page);
        const { seed, start, difficulty } = await stateOf(page);
        return { seed, start, difficulty };
      };
      const daily = await puzzleOf();
      await page.goto(EMBED);
      await preset(page, 'Daily puzzle');
      await pasteElsewhere(page);
      assert.deepEqual(await puzzleOf(), daily);
    }));

  if (browser !== 'chrome') return;

  it('says "Copied." only when it is, and until the HTML changes (Chromium)', () =>
    visit(EMBED, async (page) => {
      const context = page.browserContext();
      await context.overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
      await page.click('#copy');
      await shows(page, '#copied', 'Copied.');
      const html = await valueOf(page, '#html');
      assert.equal(await page.evaluate(() => navigator.clipboard.readText()), html);
      await preset(page, 'Beginner');
      assert.equal(await textOf(page, '#copied'), '');
      await context.overridePermissions(origin, []);
      await page.click('#copy');
      await shows(page, '#copied', 'copy it by hand');
      await context.clearPermissionOverrides();
    }));
});
