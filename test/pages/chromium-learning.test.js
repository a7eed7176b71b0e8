// Drills and reviews by touch, on a phone that is held either way.
import assert from 'node:assert/strict';
import { Game } from 'spam-sweeper/engine';
import { hint, probabilities } from 'spam-sweeper/solver';
import { passTime, positionOn, rightMove, untilOtherBoard, wrongMove } from '../support/drills.js';
import { waitInGame } from '../support/pages.js';
import { APP, cellAt, onPhone, WHOLE_PAGE } from '../support/phone.js';
import { assertSound, serveSite, shows, textOf } from '../support/site.js';

const { url } = await serveSite();
const SCREENS = [
  [360, 640],
  [640, 360],
];

/** What would need scrolling, or lies under something else. */
const hiddenParts = (page) =>
  page.$eval('spam-sweeper', ({ shadowRoot }) => {
    const [board, message] = ['board', 'message'].map((name) =>
      shadowRoot.querySelector(`[part=${name}]`),
    );
    const scrolls = (box) =>
      box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
    const [a, b] = [board, message].map((each) => each.getBoundingClientRect());
    const overlap = a.right > b.left + 1 && a.left < b.right && a.bottom > b.top + 1;
    const parts = {
      page: scrolls(document.documentElement),
      board: scrolls(board),
      message: scrolls(message),
      overlap,
    };
    return Object.keys(parts).filter((name) => parts[name]);
  });

async function tapMove(phone, { action, row, column }) {
  const mode = await phone.inGame(({ state }) => state.mode);
  if (mode !== action) {
    const { x, y, width, height } = await phone.boxOf('[part~=mode]');
    // On the name of the other mode.
    const point = [x + width * (action === 'flag' ? 0.75 : 0.25), y + height / 2];
    await Promise.all([phone.fingers('touchStart', point), phone.lift()]);
  }
  await passTime(phone.page);
  await phone.tap(cellAt(row, column));
}

async function openDrills(phone, [width, height], hash = '') {
  await phone.page.setViewport({ width, height, isMobile: true, hasTouch: true });
  await phone.page.goto(url(`drills.html${hash}`));
  await phone.settle();
}

onPhone('twenty drills are played by touch at 360 px, with a reload', async (phone) => {
  const { page } = phone;
  await openDrills(phone, SCREENS[0]);
  for (let n = 0; n < 20; n++) {
    const before = await positionOn(page);
    if (n % 4 === 1) {
      await tapMove(phone, await wrongMove(page));
      await shows(page, '#outcome', 'Not that one');
      await phone.settle();
    }
    assert.deepEqual(await hiddenParts(page), [], before.view.join('/'));
    if (n === 9) {
      await assertSound(page, 'a missed drill');
      const rating = await textOf(page, '#rating');
      await phone.reload();
      assert.deepEqual([await positionOn(page), await textOf(page, '#rating')], [before, rating]);
    }
    await tapMove(phone, await rightMove(page));
    await untilOtherBoard(page, before);
  }
  assert.equal(await textOf(page, '#mistakes'), 'Your mistakes (5)');
  await page.tap('#rating');
  const counts = [...(await textOf(page, '.kinds')).matchAll(/(\d+) of (\d+)/g)];
  assert.deepEqual(
    [1, 2].map((at) => counts.reduce((sum, count) => sum + Number(count[at]), 0)),
    [15, 20],
  );
  await assertSound(page, 'the progress');
  await page.tap('#weakest');
  await shows(page, '#outcome', 'This practice is not rated');
});

onPhone('a drill and its step need no scrolling on a phone held sideways', async (phone) => {
  for (const kind of ['hidden', 'chain', 'count', 'guess']) {
    await openDrills(phone, SCREENS[1], `#kind=${kind}`);
    await phone.page.tap('#show');
    await waitInGame(phone.page, '.cell-hint');
    assert.deepEqual(await hiddenParts(phone.page), [], kind);
  }
});

/** An expert game that is lost by a needless guess beside the numbers. */
function lostByGuess(seed) {
  const game = new Game({ level: 'expert', seed, firstClick: 'marked' });
  game.play({ action: 'reveal', ...game.state.start });
  for (
    let step;
    game.moves.length < 60 && (step = hint({ view: game.view(), mines: 99 })).kind !== 'guess';
  )
    game.play(step);
  const before = { view: game.view(), mines: 99 };
  const at = probabilities(before).findLastIndex(
    (risk, n) => risk > 0.3 && risk < 1 && game.layout().join('')[n] === '*',
  );
  return { moves: game.moves, before, guess: [Math.floor(at / 30), at % 30] };
}

const liesIn = (inner, outer) =>
  inner.left >= outer.left - 1 &&
  inner.right <= outer.right + 1 &&
  inner.top >= outer.top - 1 &&
  inner.bottom <= outer.bottom + 1;

for (const screen of SCREENS) {
  onPhone(
    `at ${screen.join(' × ')} a review of expert keeps the board as it was played, and has Try it`,
    async (phone) => {
      const { page } = phone;
      for (const seed of [1, 4, 5]) {
        const { moves, before, guess } = lostByGuess(seed);
        await phone.open(
          `${WHOLE_PAGE}<spam-sweeper ${APP} level="expert" first-click="marked" seed="${seed}"></spam-sweeper>`,
          screen,
        );
        await phone.inGame((game, played) => played.forEach((move) => game.play(move)), moves);
        await phone.settle();
        const isTurned = () => phone.boxOf('.turned').then(Boolean);
        const wasTurned = await isTurned();
        await phone.inGame((game, cell) => game.reveal(...cell), guess);
        await phone.settle();
        await phone.tap('[part=toolbar] [part~=review]');
        await waitInGame(page, '#review-next:not([aria-disabled])');
        await phone.tap('#review-next');
        await waitInGame(page, '#review-try');
        const isInView = async (selector) =>
          liesIn(await phone.boxOf(selector), await phone.boxOf('[part=board]'));
        assert.deepEqual([await isTurned(), await isInView('.cell-move')], [wasTurned, true]);

        await phone.tap('#review-try');
        const { row, column, action } = hint(before);
        if (action === 'flag') await phone.tap('#review-mode');
        await phone.inGame(
          ({ shadowRoot }, cell) =>
            shadowRoot.querySelector(cell).scrollIntoView({ block: 'center', inline: 'center' }),
          cellAt(row, column),
        );
        await page.waitForFunction((since) => Date.now() > since + 300, {}, Date.now());
        await phone.tap(cellAt(row, column));
        await shows(page, 'spam-sweeper', 'Right: that is certain');
        await phone.tap('#review-answer');
        await shows(page, 'spam-sweeper', 'was safe instead');
        const parts = await hiddenParts(page);
        assert.deepEqual(
          {
            seed,
            inView: await isInView(`.cell-hint[tabindex="0"]`),
            parts: parts.filter((name) => name !== 'board'),
          },
          { seed, inView: true, parts: [] },
        );
      }
      assert.deepEqual(await phone.violations(), []);
    },
  );
}
