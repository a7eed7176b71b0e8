// What `fit` makes of a phone, and of the smallest frames.
import assert from 'node:assert/strict';
import { waitInGame } from '../support/pages.js';
import { APP, cellAt, onPhone, WHOLE_PAGE } from '../support/phone.js';

const MODE = '[part~=mode]';
const MESSAGE = '[part=message]';
const app = (more = '') => `${WHOLE_PAGE}<spam-sweeper ${APP} ${more}></spam-sweeper>`;

const overlap = (a, b) =>
  a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;
const isInside = ({ left, top, right, bottom }, [width, height]) =>
  left >= 0 && top >= 0 && right <= width && bottom <= height;

for (const box of [
  [360, 640],
  [390, 740],
  [390, 844],
]) {
  for (const level of ['', 'level="expert"']) {
    onPhone(
      `${box.join(' × ')} has a wide mode button, no empty band and a board that stays ${level}`,
      async (phone) => {
        await phone.open(app(`${level} seed="a"`), box);
        const [mode, first] = [await phone.boxOf(MODE), await phone.boxOf(cellAt(5, 5))];
        assert.ok(
          mode.width > box[0] - 20 && mode.height >= 48 && mode.bottom > box[1] - 10,
          JSON.stringify(mode),
        );
        const words = await phone.inGame(({ shadowRoot }) => {
          const button = shadowRoot.querySelector('[part~=mode]');
          return [getComputedStyle(button, '::after').content, button.innerText];
        });
        assert.deepEqual(words, ['"Reveal"', 'Defuse']);

        await phone.tap(cellAt(5, 5));
        const pieces = await Promise.all(
          ['[part=toolbar]', '[part=board]', MESSAGE, MODE].map((each) => phone.boxOf(each)),
        );
        const bands = pieces
          .filter(Boolean)
          .map(({ top }, n, all) => top - (all[n - 1]?.bottom ?? 0));
        assert.ok(Math.max(...bands) < 40, `bands of ${bands.join()} px`);
        // Only a board that can use the room takes it from the instructions.
        assert.equal(pieces[2] === null, level !== '');

        for (const control of [MODE, '[part~=hint]']) {
          await phone.tap(control);
          assert.deepEqual(await phone.boxOf(cellAt(5, 5)), first, control);
        }
        await waitInGame(phone.page, '.cell-hint');
        assert.deepEqual([await phone.boxOf(cellAt(5, 5)), await phone.boxOf(MODE)], [first, mode]);
        assert.equal(await phone.inGame(({ state }) => state.mode), 'flag');
        assert.deepEqual(await phone.violations(), []);
      },
    );
  }
}

onPhone(
  'a message over the board hides no cell that it is about, and can be put away by key',
  async (phone) => {
    await phone.open(app('level="expert" seed="a" rules="classic"'), [390, 740]);
    assert.notEqual(await phone.boxOf('.aside > .hide'), null);
    await phone.tap(cellAt(5, 5));
    for (const column of [0, 15, 29]) {
      await phone.inGame(
        (game, column) => game.highlight([{ row: 3, column }], 'This one'),
        column,
      );
      await phone.settle();
      assert.equal(
        overlap(await phone.boxOf(MESSAGE), await phone.boxOf(cellAt(3, column))),
        false,
        `column ${column}`,
      );
    }
    await phone.page.keyboard.press('Tab');
    await phone.page.keyboard.press('Enter');
    await phone.settle();
    assert.equal(await phone.boxOf(MESSAGE), null);
    await phone.page.keyboard.press('h');
    await waitInGame(phone.page, '.cell-hint');
    assert.notEqual(await phone.boxOf(MESSAGE), null);
  },
);

onPhone('a tap on the name of a mode picks that mode, whichever is on', async (phone) => {
  for (const [dir, shares] of [
    ['ltr', [0.25, 0.75, 0.75, 0.25]],
    ['rtl', [0.75, 0.25, 0.25, 0.75]],
  ]) {
    await phone.open(app(`dir="${dir}"`), [360, 640]);
    const { x, y, width } = await phone.boxOf(MODE);
    const modes = [];
    for (const share of shares) {
      await phone.page.touchscreen.tap(x + share * width, y + 20);
      await phone.settle();
      modes.push(await phone.inGame(({ state }) => state.mode));
    }
    assert.deepEqual(modes, ['reveal', 'flag', 'flag', 'reveal'], dir);
  }
});

onPhone('a theme that comes later leaves the board whole', async (phone) => {
  await phone.open(app(), [360, 540]);
  await phone.page.addStyleTag({ url: '/dist/themes/nineties.css' });
  await phone.settle();
  assert.equal(
    (await phone.boxOf('[role=rowgroup]')).height,
    (await phone.boxOf('[part=board]')).height,
  );
});

onPhone('a phone on its side keeps the mode button among the others', async (phone) => {
  await phone.open(app(), [640, 360]);
  const [mode, hint] = [await phone.boxOf(MODE), await phone.boxOf('[part~=hint]')];
  assert.equal(mode.top, hint.top);
});

for (const [box, body] of [
  [[728, 90], app()],
  [[320, 100], app()],
  [[640, 360], '<spam-sweeper controls="counter clock mode hint menu new"></spam-sweeper>'],
]) {
  onPhone(`the menu's buttons need no scrolling in ${box.join(' × ')}`, async (phone) => {
    await phone.open(body, box);
    await phone.tap('[part~=menu]');
    await waitInGame(phone.page, '[part=panel][open]');
    for (const button of [':first-child', '.primary']) {
      assert.ok(isInside(await phone.boxOf(`.actions > ${button}`), box), button);
    }
  });
}

for (const box of [
  [300, 250],
  [160, 600],
]) {
  onPhone(
    `${box.join(' × ')} shows the whole result, and the rows and columns in view`,
    async (phone) => {
      const board = `*${'.'.repeat(11)}/${`${'.*'.repeat(6)}/`.repeat(11)}`;
      await phone.open(app(`rules="classic" board="${board}"`), box);
      await waitInGame(phone.page, '.edges > p');
      const label = (await phone.boxOf('.edges > p')) ?? (await phone.boxOf('.edges > .short'));
      assert.ok(isInside(label, box) && label.height >= 12, JSON.stringify(label));
      await phone.tap(cellAt(0, 2));
      await phone.tap(cellAt(0, 0));
      await waitInGame(phone.page, '.summary-opener');
      await phone.settle();
      const [result, message] = [await phone.boxOf('[part=result]'), await phone.boxOf(MESSAGE)];
      assert.ok(
        result.bottom <= message.bottom && isInside(message, box),
        JSON.stringify([result, message]),
      );
    },
  );
}
