import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { readGame, writeCode } from 'spam-sweeper/formats';
import { SAMPLES } from '../formats/binary-samples.js';
import { cell, drawn, dropFiles } from '../support/analyse.js';
import { clickCell, inEachBrowser, stateOf } from '../support/pages.js';
import {
  assertSound,
  goTo,
  isInSight,
  paste,
  PHONE,
  retype,
  serveSite,
  shows,
  textOf,
  valueOf,
  viewOf,
  withControl,
} from '../support/site.js';

const tags = { body: '' };
const { url, origin, folder } = await serveSite({ '/tags': tags });
const [, EXAMPLE] = JSON.parse(readFileSync('demo/analyse/examples.json', 'utf8'));

const at = (address) => url(`analyse.html#${address}`);
const POSITION = at('position=11HH/HHHH/HHHH&mines=3');

function addressOf(options, moves) {
  const game = new Game(options);
  moves.forEach(([action, row, column], n) => game.play({ action, row, column, timeMs: n * 100 }));
  return at(`game=${writeCode(game)}`);
}

function fileOf(name, bytes) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

const chooseFile = async (page, name, bytes) =>
  (await page.$('#file')).uploadFile(fileOf(name, bytes));

const placesOf = (page, part) =>
  page.$$eval(`spam-sweeper >>> [part~=${part}]`, (cells) =>
    cells.map((each) => [each.parentElement.ariaRowIndex - 1, each.ariaColIndex - 1]),
  );

/** What "Save or share" has, by name: the text to copy, or else the note. */
async function offersOf(page) {
  await page.click('#share');
  await page.waitForFunction(
    () => !document.querySelector('dialog').textContent.includes('Making them'),
  );
  return page.$$eval('.offer', (offers) =>
    Object.fromEntries(
      offers.map((offer) => [
        offer.querySelector('h3').textContent,
        offer.querySelector('textarea')?.value ?? offer.querySelector('p').textContent,
      ]),
    ),
  );
}

inEachBrowser('Analyse, with a replay', (visit) => {
  it('has its result, and a review that says why and steps both ways', () =>
    visit(at(EXAMPLE.content), async (page) => {
      await shows(page, '#result', 'Lost after 33.28 s · 3BV 24/26 · 0.72 3BV/s · 43 clicks');
      await shows(page, '#counts', '1 mistake');
      await page.click('#later');
      await shows(page, '#moment', '1 of 3: unneeded guess');
      await shows(
        page,
        'spam-sweeper',
        'The ticked cell was safe instead. The 1-2-1 pattern. Clue A',
      );
      await page.click('#later');
      await page.click('#later');
      await shows(page, 'spam-sweeper', 'You should have flagged it.');
      await page.click('#earlier');
      await shows(page, '#moment', '2 of 3: forced guess');
      const view = await viewOf(page);
      await page.click('#forward');
      assert.notDeepEqual(await viewOf(page), view);
      await page.click('#back');
      await page.reload();
      await shows(page, '#moment', '2 of 3');
      assert.deepEqual(await viewOf(page), view);
    }));

  it('plays a file to its end, and keeps it and its name after one that is unreadable', () =>
    visit(url('analyse.html'), async (page) => {
      await chooseFile(page, 'game.avf', SAMPLES.AVF);
      await shows(page, '#counts', '1 forced guess');
      await page.select('#speed', '8');
      await page.click('#play');
      await shows(page, '#time', '3 / 3');
      assert.equal((await viewOf(page))[0][0], 'F');
      await chooseFile(page, 'picture.png', Buffer.from('89504e470d0a1a0a0000000d', 'hex'));
      await shows(page, '#note', 'picture.png could not be read. It is damaged');
      await chooseFile(page, 'cut.avf', SAMPLES.AVF.slice(0, 12));
      await shows(page, '#note', 'cut.avf could not be read.');
      assert.equal(await textOf(page, '#name'), 'game.avf');
      await goTo(page, 'analyse');
      await shows(page, '#name', 'game.avf');
    }));

  it('has no English in the message of a German game, at any step', () =>
    visit(at(EXAMPLE.content), async (page) => {
      await page.select('#language', 'de');
      await page.reload();
      await shows(page, '#counts', '1 mistake');
      for (const press of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'End']) {
        await page.focus('#slider');
        await page.keyboard.press(press);
        await viewOf(page);
        assert.doesNotMatch(
          await textOf(page, 'spam-sweeper >>> [part=message]'),
          /\b(the|after|move)\b/,
        );
      }
    }));

  it('marks the number that a chord pressed, and its wrong flag', () =>
    visit(addressOf({ board: 'w_./*..', rules: 'classic' }, [['chord', 0, 1]]), async (page) => {
      await shows(page, 'spam-sweeper', 'The cross marks a wrong flag.');
      assert.deepEqual(
        [await placesOf(page, 'cell-move'), await placesOf(page, 'cell-wrong')],
        [[[0, 1]], [[0, 0]]],
      );
    }));

  it('fits an expert game with many guesses and a long name on a phone', async () => {
    const game = new Game({ level: 'expert', rules: 'classic', seed: 'lucky' });
    game.reveal(0, 0);
    game.layout().forEach((cells, row) => {
      for (const { index } of cells.matchAll(/\./g)) if (index % 4 === 0) game.reveal(row, index);
    });
    const test = async (page) => {
      await chooseFile(page, `${'long'.repeat(40)}.txt`, writeCode(game));
      await shows(page, '#counts', 'unneeded guesses');
      await viewOf(page);
      const marks = await page.$$eval('#marks b', (all) =>
        all.map((mark) => mark.getBoundingClientRect().toJSON()).sort((a, b) => a.left - b.left),
      );
      assert.ok(marks.length > 8, `${marks.length} marks`);
      assert.ok(marks.slice(1).every(({ left }, n) => left > marks[n].right - 0.1));
      const width = await page.$eval('spam-sweeper >>> [part~=cell]', (box) => box.offsetWidth);
      assert.ok(width >= 20, `${width} px`);
      assert.ok((await isInSight(page, '#name')) && (await isInSight(page, '#later')));
      await assertSound(page);
    };
    await visit(url('analyse.html'), test, PHONE);
  });

  it('says which format drops the rules, and which is not on offer', () =>
    visit(addressOf({ board: '+.*/...' }, [['reveal', 0, 0]]), async (page) => {
      const offers = await offersOf(page);
      assert.equal(offers['RAWVF replay'], 'Not on offer: RAWVF holds only classic games.');
      assert.match(offers['MBF board'], /drops the moves and the Spamsweeper rules/);
      assert.equal(offers.Link, page.url());
    }));
});

inEachBrowser('Analyse, with boards and text', (visit, browser) => {
  it('reads each paste, and keeps the game on each board', () =>
    visit(url('analyse.html'), async (page) => {
      await shows(page, '#advice', 'is safe');
      await paste(page, '*...\n....\n...*');
      await shows(page, '#view', '3 × 4, 2 mines');
      await clickCell(page, 1, 1);
      const view = await viewOf(page);
      await paste(page, '*....\n....*');
      await shows(page, '#view', '2 × 5, 2 mines');
      await clickCell(page, 0, 1);
      await page.reload();
      assert.deepEqual(await viewOf(page), ['?1???', '?????']);
      await page.click('#recent li:nth-child(2) a');
      await shows(page, '#view', '3 × 4');
      assert.deepEqual(await viewOf(page), view);
    }));

  it('takes a second paste in the place of one that it refused', () =>
    visit(url('analyse.html'), async (page) => {
      await page.click('#paste');
      await paste(page, 'Mines: 3\n11??\n?k??');
      await page.click('dialog .main');
      await shows(page, 'dialog [role=alert]', '"k" is not a cell of a position');
      await paste(page, 'Mines left: 2\n1F??\n????');
      await page.click('dialog .main');
      await shows(page, '#name', 'Your position');
      assert.equal(await drawn(page), '1FHH/HHHH&mines=3');
    }));

  it('says that a link is broken, and shows something else', () =>
    visit(at('game=ss2-broken'), async (page) => {
      await shows(page, '#note', 'That link could not be read. The share code is cut short');
      await shows(page, '#name', 'An example position');
    }));

  if (browser !== 'chrome') return;

  it('takes a file that is dragged in from outside the window, anywhere (Chromium)', () =>
    visit(url('analyse.html'), async (page) => {
      const { width, height } = page.viewport();
      const points = [
        [5, 5],
        [width / 2, height / 2],
        [width - 30, height - 5],
      ];
      for (const [n, [x, y]] of points.entries()) {
        await dropFiles(page, [fileOf(`${n}.avf`, SAMPLES.AVF)], { x, y });
        await shows(page, '#name', `${n}.avf`);
      }
      assert.equal(await page.$('.dropping'), null);
    }));

  it('keeps the error of a bad file when a good one is dropped with it (Chromium)', () =>
    visit(url('analyse.html'), async (page) => {
      await dropFiles(page, [fileOf('bad.txt', 'hello'), fileOf('good.avf', SAMPLES.AVF)]);
      await shows(page, '#name', 'good.avf');
      await shows(page, '#note', 'bad.txt could not be read.');
    }));

  it('takes F and Ctrl+Z with Caps Lock, and on a Cyrillic layout (Chromium)', () =>
    visit(POSITION, async (page) => {
      const session = await page.createCDPSession();
      const press = (key, code, modifiers) =>
        session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, modifiers });
      await page.focus(cell(1, 0));
      for (const [flag, undo] of ['FZ', 'ая']) {
        await press(flag, 'KeyF');
        assert.equal(await drawn(page), '11HH/FHHH/HHHH&mines=3');
        await press(undo, 'KeyZ', 2);
        assert.equal(await drawn(page), '11HH/HHHH/HHHH&mines=3');
      }
    }));

  it('saves the moves just played, under the name of the board (Chromium)', () =>
    visit(url('analyse.html'), async (page) => {
      const downloadPath = join(folder, 'downloads');
      mkdirSync(downloadPath);
      const session = await page.browser().target().createCDPSession();
      const browserContextId = page.browserContext().id;
      await session.send('Browser.setDownloadBehavior', {
        behavior: 'allow',
        downloadPath,
        browserContextId,
        eventsEnabled: true,
      });
      const saved = new Promise((resolve) => {
        session.on('Browser.downloadProgress', ({ state }) => state === 'completed' && resolve());
      });
      await chooseFile(page, 'my board.txt', '*...\n....\n...*');
      await shows(page, '#name', 'my board.txt');
      await clickCell(page, 1, 1);
      await page.click('#share');
      await page.click('[aria-label="Save: RAWVF replay"]');
      await saved;
      const [name] = readdirSync(downloadPath);
      assert.match(name, /^my-board-\d{4}-\d\d-\d\d-\d{6}\.rawvf$/);
      assert.deepEqual(readGame(readFileSync(join(downloadPath, name))).moves, [
        { action: 'reveal', row: 1, column: 1, timeMs: 0 },
      ]);
    }));
});

inEachBrowser('Analyse, with a position', (visit) => {
  it('shows the odds and the next step as keys change it, and keeps it', () =>
    visit(POSITION, async (page) => {
      await shows(page, '#advice', 'Row 1, column 3 is safe');
      await shows(page, cell(1, 0), '50%');
      await page.focus(cell(0, 0));
      for (const key of ['ArrowRight', '3']) await page.keyboard.press(key);
      await shows(page, '#advice', 'Row 1, column 3 is a mine');
      await shows(page, cell(0, 2), '100%');
      await page.reload();
      await shows(page, '#advice', 'is a mine');
      assert.equal(await drawn(page), '13HH/HHHH/HHHH&mines=3');
    }));

  it('is painted by a quick drag of the mouse, which Undo takes back whole', () =>
    visit(POSITION, async (page) => {
      await page.click('[name=mark][value=F]');
      await page.hover(cell(2, 0));
      await page.mouse.down();
      await page.hover(cell(2, 2));
      await page.mouse.up();
      await page.hover(cell(2, 3));
      assert.equal(await drawn(page), '11HH/HHHH/FFFH&mines=3');
      await withControl(page, 'z');
      assert.equal(await drawn(page), '11HH/HHHH/HHHH&mines=3');
    }));

  it('is drawn from nothing by touch, at a size of its own', () =>
    visit(
      url('analyse.html'),
      async (page) => {
        await page.tap('#draw');
        await shows(page, '#name', 'Your position');
        await page.tap(cell(1, 1));
        await page.waitForFunction(() => location.hash.includes('H1H'));
        for (const [id, value] of Object.entries({ rows: '2', columns: '12', mines: '4' })) {
          await retype(page, `#${id}`, value);
        }
        assert.equal(await drawn(page), 'HHHHHHHHHHHH/H1HHHHHHHHHH&mines=4');
        await shows(page, cell(0, 0), '20%');
        await assertSound(page);
      },
      { ...PHONE, hasTouch: true },
    ));

  it('loses its total to another size, but no cell, even after a reload', () =>
    visit(at('position=HHHH/HHHH/HH11&mines=3'), async (page) => {
      for (const rows of ['1', '3']) {
        await page.reload();
        await retype(page, '#rows', rows);
        await page.keyboard.press('Tab');
      }
      assert.equal(await drawn(page), 'HHHH/HHHH/HH11');
      await page.click('#undo');
      assert.equal(await drawn(page), 'HHHH');
    }));

  it('keeps only the start of a long name from a link', () =>
    visit(at(`position=11HH/HHHH&mines=3&name=${'n'.repeat(5000)}`), async (page) => {
      await shows(page, '#name', 'nnn');
      const stored = await page.evaluate(() => Object.values(localStorage).join(''));
      assert.deepEqual([(await textOf(page, '#name')).length, /n{101}/.test(stored)], [100, false]);
    }));

  it('points at a number that cannot be right, counting from 1, and shows no odds', () =>
    visit(at('position=41HH/HHHH&mines=3'), async (page) => {
      await shows(
        page,
        '#advice',
        'The 4 in row 1, column 1 cannot be right with the cells around it',
      );
      assert.ok(await page.$(`${cell(0, 0)}.fault`));
      assert.doesNotMatch(await textOf(page, 'table'), /%/);
    }));

  it('gives a step with no total, says what it assumed, and takes the counter', () =>
    visit(at('position=11HH/FHHH/HHHH'), async (page) => {
      await shows(page, '#advice', 'Row 1, column 3 is safe');
      await shows(page, cell(2, 0), '20%');
      await shows(page, '#assumed', 'With no total, the odds assume that 20% of cells are mines.');
      await page.click('#correct-assumed');
      await page.keyboard.type('0');
      await shows(page, '#advice', 'needs at least 1.');
      assert.ok(await page.$('#mines[aria-invalid=true]'));
      await retype(page, '#counter', '3');
      await shows(page, cell(2, 0), '50%');
      assert.deepEqual([await valueOf(page, '#mines'), await page.$('#assumed')], ['4', null]);
    }));

  it("says when it assumes a level's total, and when a line was not understood", () =>
    visit(POSITION, async (page) => {
      const grid = ['1????????', ...Array(8).fill('?????????')].join('\n');
      // A field has the focus, and must not take the position for a number.
      await page.focus('#mines');
      await paste(page, grid);
      await shows(page, cell(0, 1), '33%');
      await page.reload();
      await shows(page, '#assumed', 'No total was given, so 10 mines are assumed');
      assert.equal(await valueOf(page, '#mines'), '10');
      await paste(page, `Minen: 20\n${grid}`);
      await shows(page, '#note', '“Minen: 20” was not understood, so no total is assumed.');
      assert.equal(await valueOf(page, '#mines'), '');
    }));

  it('calls no cell certain by a wall that is a cut, and names no cell beyond one', () =>
    visit(at('position=H10&mines=1'), async (page) => {
      await shows(page, '#advice', 'Row 1, column 1 is a mine');
      await page.click('[name=cut][value=top]');
      await shows(page, '#advice', 'Row 1, column 1 is a good guess');
      await shows(page, cell(0, 0), '50%');
      await page.focus(cell(0, 1));
      await page.keyboard.press('2');
      await page.reload();
      await shows(page, '#advice', 'is a mine That follows from the 2 outlined cells.');
      assert.ok(await page.$('#mines:disabled'));
    }));

  it('offers the cut that its numbers need', () =>
    visit(at('position=20H/10H'), async (page) => {
      await shows(page, '#advice', 'unless the board goes on at the top and left.');
      await page.click('#goes-on');
      await shows(page, '#advice', 'is safe');
      assert.equal(await drawn(page), '20H/10H&cut=top-left');
    }));

  it('shows a far step on a phone, with the numbers of its row and column', () => {
    const rows = Array.from({ length: 30 }, (_, row) => 'H'.repeat(29) + (row === 29 ? '0' : 'H'));
    const test = async (page) => {
      await shows(page, '#advice', 'Row 29, column 29 is safe');
      const seen = await page.$$eval('.next, .of-step', (boxes) =>
        boxes.map((box) => {
          const { x, y, width, height } = box.getBoundingClientRect();
          return box.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        }),
      );
      assert.deepEqual(seen, [true, true, true]);
    };
    return visit(at(`position=${rows.join('/')}`), test, PHONE);
  });

  it('tells the step of one too large to edit, and makes its tags once the dialog is open', () =>
    visit(POSITION, async (page) => {
      const grid = Array.from(
        { length: 200 },
        (_, row) => (row === 0 ? '0' : '?') + '?'.repeat(199),
      ).join('\n');
      await paste(page, grid);
      await shows(page, '#advice', 'is safe That follows from row 1, column 1.');
      await paste(page, `Mines: 900\n${grid}`);
      await viewOf(page);
      const offers = await offersOf(page);
      assert.match(offers['Tag for a diagram'], /^<spam-sweeper readonly .{19000,20000}…$/);
    }));

  it('has the coach say why, about the same cell', () =>
    visit(POSITION, async (page) => {
      await shows(page, '#advice', 'Row 1, column 3');
      await page.click('#why');
      await shows(page, 'spam-sweeper', 'Clue A must have a mine in the dotted cells.');
      assert.deepEqual(await placesOf(page, 'cell-hint'), [[0, 2]]);
    }));

  it('gives a link, the text, and tags that show the position on a page', () =>
    visit(POSITION, async (page) => {
      const offers = await offersOf(page);
      assert.deepEqual([offers.Link, offers.Text], [POSITION, 'Mines: 3\n11??\n????\n????']);
      const script = `<script src="${url('spam-sweeper.js')}"></script>`;
      tags.body = script + offers['Tag for a diagram'] + offers['Tag for an exercise'];
      await page.goto(`${origin}/tags`);
      for (const game of ['[readonly]', '[practice]']) {
        assert.deepEqual(await viewOf(page, game), ['11??', '????', '????']);
        assert.equal((await stateOf(page, game)).mines, 3);
      }
    }));
});
