import assert from 'node:assert/strict';
import { it } from 'node:test';
import { cell, choosePicture, drawn } from '../support/analyse.js';
import { drawBoard } from '../support/draw-board.js';
import { inEachBrowser } from '../support/pages.js';
import {
  assertSound,
  DESKTOP,
  isInSight,
  paste,
  valueOf,
  PHONE,
  retype,
  serveSite,
  shows,
  withControl,
} from '../support/site.js';
import { madeUpGame } from '../support/skins.js';

const { url } = await serveSite();

const VIEW = ['000001???', '001112???', '001F12???', '001112???', '000001???'];
const ADDRESS = VIEW.join('/').replaceAll('?', 'H');
/** The board starts 40 pixels from the left and from the top, and the picture is 440 by 280. */
const SKIN = {
  tile: 'bevel',
  cell: { width: 40, height: 40 },
  margin: 1,
  frame: 0,
  toolbar: 0,
  hasSidebar: false,
  hasDimDigits: false,
  type: 'image/png',
};

const pictureOf = (page, changes) =>
  page.evaluate(drawBoard, madeUpGame(1, { ...SKIN, view: VIEW, ...changes }));

const cropOf = (page, address, part) =>
  page.evaluate(
    async (address, part) => {
      const bitmap = await createImageBitmap(await (await fetch(address)).blob(), ...part);
      const canvas = Object.assign(document.createElement('canvas'), {
        width: bitmap.width,
        height: bitmap.height,
      });
      canvas.getContext('2d').drawImage(bitmap, 0, 0);
      return canvas.toDataURL();
    },
    address,
    part,
  );

/** Through the real clipboard. */
async function pastePicture(page, address) {
  await page.evaluate(async (address) => {
    const item = new ClipboardItem({ 'image/png': await (await fetch(address)).blob() });
    await navigator.clipboard.write([item]);
  }, address);
  await withControl(page, 'v');
}

/** Where a point of the picture is in the dialog. */
const pointInDialog = (page, [x, y]) =>
  page.$eval(
    '.whole',
    (box, x, y) => {
      const { left, top, width } = box.getBoundingClientRect();
      return [left + (x * width) / 440, top + (y * width) / 440];
    },
    x,
    y,
  );

inEachBrowser('Analyse, with a picture', (visit, browser) => {
  // The clipboard of a headless Firefox holds no pictures.
  const open =
    browser === 'chrome'
      ? pastePicture
      : (page, address) => choosePicture(page, 'board.png', address);

  for (const viewport of [{ ...PHONE, hasTouch: true }, DESKTOP]) {
    it(`reads a PNG, corrects cells that look alike, and gives the step, ${viewport.width} px wide`, () =>
      visit(
        url('analyse.html'),
        async (page) => {
          const press = (selector) =>
            viewport.hasTouch ? page.tap(selector) : page.click(selector);
          // As if each 2 had been misread.
          await open(
            page,
            await pictureOf(page, { view: VIEW.map((row) => row.replace('2', '3')) }),
          );
          await shows(page, '#advice', 'No layout fits these numbers');
          await shows(page, '#how', 'may be misread');
          assert.ok((await page.$('td.doubtful')) && (await isInSight(page, '#advice')));
          await assertSound(page);
          // With no mark picked, a press only shows the cell as the picture has it.
          const before = await drawn(page);
          await press(cell(2, 6));
          await page.waitForSelector('.close-up');
          assert.equal(await drawn(page), before);
          await press('[name=mark][value="2"]');
          await press(cell(1, 5));
          await shows(page, '#how', 'Change the 2 that look the same?');
          await press('#change-alike');
          await shows(page, '#advice', 'Row 3, column 7 is a mine');
          assert.equal(await drawn(page), ADDRESS);
          await page.reload();
          await shows(page, '#advice', 'Row 3, column 7 is a mine');
          const shownWidth = await page.$eval(
            'figure image',
            async (image) =>
              (await createImageBitmap(await (await fetch(image.href.baseVal)).blob())).width,
          );
          assert.equal(shownWidth, 440);
        },
        viewport,
      ));
  }

  it('takes the board to go on where the picture cuts its cells', () =>
    visit(url('analyse.html'), async (page) => {
      await open(page, await cropOf(page, await pictureOf(page), [100, 0, 280, 280]));
      await shows(page, '#assumed', 'The board may go on at the left and right');
      assert.equal(await drawn(page), '0001HH/1112HH/1F12HH/1112HH/0001HH&cut=left-right');
    }));

  it('keeps a counter that was typed, through a correction on the picture, and Back returns to it', () =>
    visit(url('analyse.html'), async (page) => {
      await open(page, await pictureOf(page));
      await shows(page, '#advice', 'Row 3, column 7 is a mine');
      await retype(page, '#counter', '5');
      await page.click('[name=mark][value=F]');
      // The 1 in the middle of the board, and then a hidden cell, as in play.
      await page.click('figure .cells');
      await page.click(cell(0, 8));
      assert.deepEqual(
        [await valueOf(page, '#counter'), await valueOf(page, '#mines')],
        ['4', '7'],
      );
      await paste(page, '1?\n??');
      await shows(page, '#name', 'Your position');
      await page.evaluate(() => history.back());
      await shows(page, 'figcaption', '5 rows and 9 columns');
    }));

  it('reads a JPEG that has lost the end of its name, and takes another grid by keys', () =>
    visit(url('analyse.html'), async (page) => {
      await choosePicture(page, 'screenshot', await pictureOf(page, { type: 'image/jpeg' }));
      await shows(page, '#name', 'screenshot');
      assert.equal(await drawn(page), ADDRESS);
      await page.click('#frame');
      await assertSound(page);
      const [[from], [to]] = [
        await pointInDialog(page, [40, 40]),
        await pointInDialog(page, [80, 40]),
      ];
      await page.keyboard.down('Shift');
      for (let left = from; left < to - 6; left += 12) await page.keyboard.press('ArrowRight');
      await page.keyboard.up('Shift');
      await page.focus('#framed-rows');
      await page.keyboard.press('Enter');
      await shows(page, 'figcaption', '5 rows and 8 columns');
      assert.equal((await drawn(page)).split('&')[0], ADDRESS.replace(/(^|\/)0/g, '$1'));
    }));

  if (browser !== 'chrome') return;

  it('has the corners dragged by touch where it finds no board (Chromium)', () =>
    visit(
      url('analyse.html'),
      async (page) => {
        // Too few cells to pass for a board.
        await choosePicture(
          page,
          'few.png',
          await pictureOf(page, { view: ['01?', '01?'], cell: { width: 88, height: 52 } }),
        );
        await shows(page, '#dialog-title', 'No board was found');
        for (const [from, to] of [
          [
            [55, 35],
            [88, 88],
          ],
          [
            [385, 245],
            [352, 192],
          ],
        ]) {
          await page.touchscreen.touchStart(...(await pointInDialog(page, from)));
          await page.touchscreen.touchMove(...(await pointInDialog(page, to)));
          await page.touchscreen.touchEnd();
        }
        await retype(page, '#framed-rows', '2');
        await retype(page, '#framed-columns', '3');
        assert.ok(await isInSight(page, '#read'));
        await page.tap('#read');
        await shows(page, '#name', 'few.png');
        assert.equal(await drawn(page), '01H/01H');
      },
      { ...PHONE, hasTouch: true },
    ));
});
