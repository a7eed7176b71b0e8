// No gesture does two things, and none plays by accident.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { waitInGame } from '../support/pages.js';
import { APP, cellAt, onPhone, WHOLE_PAGE } from '../support/phone.js';

const SIDE = 9;
const EXPERT = 'level="expert" seed="tall"';

/** One can is defused, and the other is the last. */
function boardWithLastCan(row, column) {
  const cells = Array.from({ length: SIDE }, () => Array(SIDE).fill('.'));
  cells[(row + 4) % SIDE][column] = '!';
  cells[row][column] = '*';
  return cells.map((line) => line.join('')).join('/');
}

/** Runs in the page. With `covers`, the page answers the win with a button over everything. */
function listen(game, covers) {
  window.heard = [];
  for (const name of ['move', 'action']) {
    game.addEventListener(`sweeper-${name}`, () => window.heard.push(name));
  }
  game.addEventListener('sweeper-win', () => {
    if (!covers) return;
    const prize = document.body.appendChild(document.createElement('button'));
    prize.style.cssText = 'position:fixed;inset:0;width:100%;height:100%';
    prize.onclick = () => window.heard.push('prize');
  });
}

const lastMoves = fc.record({
  box: fc.oneof(
    fc.constantFrom([640, 360], [360, 640], [300, 250], [390, 844]),
    fc.tuple(fc.integer({ min: 280, max: 800 }), fc.integer({ min: 250, max: 800 })),
  ),
  row: fc.oneof(fc.nat(SIDE - 1), fc.integer({ min: 6, max: SIDE - 1 })),
  column: fc.nat(SIDE - 1),
  gesture: fc.constantFrom('tap', 'tap', 'hold'),
  covers: fc.constantFrom(false, false, true),
});

onPhone('the tap or hold that wins makes one move, and presses nothing else', async (phone) => {
  for (const move of fc.sample(lastMoves, { seed: 31, numRuns: 40 })) {
    const { box, row, column, gesture, covers } = move;
    const settings = gesture === 'tap' ? 'mode="flag"' : 'long-press="50"';
    const board = boardWithLastCan(row, column);
    await phone.open(
      `${WHOLE_PAGE}<spam-sweeper ${APP} ${settings} board="${board}"></spam-sweeper>`,
      box,
    );
    // Once play has begun, the summary's code is there and it opens at once.
    await phone.inGame((game, row, column) => game.reveal(row, (column + 1) % 9), row, column);
    await phone.inGame((game, row, column) => game.highlight([{ row, column }]), row, column);
    await phone.settle();
    await phone.inGame(listen, covers);
    if (gesture === 'tap') {
      await phone.tap(cellAt(row, column));
    } else {
      await phone.fingers('touchStart', await phone.middleOf(cellAt(row, column)));
      await waitInGame(phone.page, '[part=summary], .cell-pressed > *');
      await phone.lift();
    }
    const outcome = await phone.inGame(({ state, shadowRoot }) => ({
      heard: window.heard,
      status: state.status,
      hasSummary: shadowRoot.querySelector('[part=summary]') !== null,
    }));
    assert.deepEqual(
      { move, ...outcome },
      { move, heard: ['move'], status: 'won', hasSummary: true },
    );
  }
});

for (const [place, around] of Object.entries({
  'a page that scrolls': (tag) => tag,
  "a page's own scrolling box": (tag) =>
    `${WHOLE_PAGE}<div style="height:100%;overflow:auto">${tag}</div>`,
})) {
  onPhone(
    `in ${place}, a finger that rests shows its move, and plays it only by lifting`,
    async (phone) => {
      await phone.open(
        around(`<spam-sweeper ${EXPERT} rules="classic"></spam-sweeper>`),
        [800, 360],
      );
      const target = cellAt(8, 10);
      const flags = () => phone.inGame(({ state }) => state.flags);
      const rest = async () => {
        const point = await phone.middleOf(target);
        await phone.fingers('touchStart', point);
        await waitInGame(phone.page, `${target} [part~=icon-flag]`);
        return point;
      };

      await rest();
      await phone.inGame(({ shadowRoot }) =>
        Promise.all(shadowRoot.getAnimations().map(({ finished }) => finished)),
      );
      assert.deepEqual(
        { flags: await flags(), hasRing: (await phone.boxOf('.cue')) !== null },
        { flags: 0, hasRing: true },
      );
      await phone.lift();
      assert.deepEqual(
        { flags: await flags(), ring: await phone.boxOf('.cue') },
        { flags: 1, ring: null },
      );

      await phone.inGame((game) => game.newGame());
      await phone.settle();
      const [x, y] = await rest();
      for (const by of [20, 50, 80]) await phone.fingers('touchMove', [x, y - by]);
      await phone.lift();
      assert.ok((await phone.middleOf(target))[1] < y - 30, 'nothing scrolled');
      assert.deepEqual(
        { flags: await flags(), icon: await phone.boxOf(`${target} svg`) },
        { flags: 0, icon: null },
      );
    },
  );
}

onPhone(
  'a pinch zooms around the fingers, plays nothing, and outlasts a reload and a new game',
  async (phone) => {
    await phone.open(
      `${WHOLE_PAGE}<spam-sweeper ${APP} ${EXPERT} storage-key="k"></spam-sweeper>`,
      [360, 640],
    );
    const point = await phone.middleOf(cellAt(9, 12));
    const { name, size } = await phone.cellAt(point);
    await phone.pinch(point, 60, 120);
    assert.deepEqual(await phone.cellAt(point), { name, size: 2 * size });
    assert.deepEqual(
      await phone.inGame((game) => [game.stats().clicks, visualViewport.scale]),
      [0, 1],
    );
    await phone.reload();
    assert.deepEqual(await phone.cellAt(point), { name, size: 2 * size });
    await phone.tap('[part~=new]');
    assert.equal((await phone.cellAt(point)).size, 2 * size);

    await phone.pinch(point, 30, 240);
    assert.equal((await phone.cellAt(point)).size, 72);
    await phone.pinch(point, 240, 20);
    const [board, cells] = [
      await phone.boxOf('[part=board]'),
      await phone.boxOf('[role=rowgroup]'),
    ];
    assert.deepEqual([cells.width, cells.height], [board.width, board.height]);
    assert.ok(cells.height > 480, `the whole board is only ${cells.height} px high`);
  },
);

onPhone(
  'a pinch on a huge board keeps its place, and stops at cells that can be drawn',
  async (phone) => {
    await phone.open(`${WHOLE_PAGE}<spam-sweeper ${APP} size="500"></spam-sweeper>`, [360, 640]);
    await phone.inGame(({ shadowRoot }) =>
      shadowRoot.querySelector('[part=board]').scrollTo(4000, 4000),
    );
    await phone.settle();
    const point = await phone.middleOf(cellAt(208, 208));
    await phone.pinch(point, 240, 20);
    assert.deepEqual(await phone.cellAt(point), { name: 'Hidden, row 209, column 209', size: 8 });
    await phone.pinch(point, 40, 200);
    assert.deepEqual(await phone.cellAt(point), { name: 'Hidden, row 209, column 209', size: 40 });
  },
);

onPhone('a pinch whose second finger comes late plays nothing', async (phone) => {
  await phone.open(`${WHOLE_PAGE}<spam-sweeper ${APP}></spam-sweeper>`, [360, 640]);
  const [x, y] = await phone.middleOf(cellAt(5, 3));
  const { size } = await phone.cellAt([x, y]);
  await phone.fingers('touchStart', [x, y]);
  await waitInGame(phone.page, '.cell-pressed > *');
  await phone.fingers('touchStart', [x, y], [x + 60, y]);
  for (const gap of [90, 120]) await phone.fingers('touchMove', [x, y], [x + gap, y]);
  await phone.lift();
  assert.deepEqual(
    [(await phone.cellAt([x, y])).size, await phone.inGame((game) => game.stats().clicks)],
    [2 * size, 0],
  );
});

onPhone('without fit, a pinch zooms the page', async (phone) => {
  await phone.open('<spam-sweeper></spam-sweeper>', [360, 640]);
  const before = await phone.boxOf(cellAt(5, 5));
  await phone.pinch(await phone.middleOf(cellAt(5, 5)), 60, 200);
  await phone.page.waitForFunction(() => visualViewport.scale > 1);
  assert.equal((await phone.boxOf(cellAt(5, 5))).width, before.width);
});
