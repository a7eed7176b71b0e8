// On a board that scrolls, nothing is played by accident.
import { expect } from '@open-wc/testing';
import { all, cell, centre, click, down, drive, fingers, focused, frame } from './helpers.js';
import { inChromium, liesInside, mount, movesOf, part, passTime, press } from './helpers.js';
import { scrollBoard, scrollEnd, to, touch, up, waitUntil, withTimersHeld } from './helpers.js';

const arrow = (game, side) => all(game, `.edges .${side} button`)[0];
const offsetOf = (game) => [part(game, 'board').scrollLeft, part(game, 'board').scrollTop];
const boardStill = (game) => scrollEnd(() => offsetOf(game).join());

async function large(width = 640, attributes = 'size="100"') {
  const game = await mount(
    `<div style="width:${width}px"><spam-sweeper rules="classic" ${attributes}></spam-sweeper></div>`,
  );
  await waitUntil(() => all(game, '.edges i').length > 0);
  await frame().then(frame);
  return game;
}

describe('the edges of a board that scrolls', () => {
  it('show on which sides there is more, and the rows and columns in view', async () => {
    const game = await mount(
      '<div style="width:640px"><spam-sweeper size="100"></spam-sweeper></div>',
    );
    const sides = () => all(game, '.edges i').map(({ className }) => className);
    await waitUntil(() => sides().length > 0);
    expect(sides()).to.eql(['bottom', 'right']);
    await scrollBoard(game, 1e4, 240);
    expect(sides()).to.eql(['top', 'left', 'bottom']);
    expect(all(game, '.edges')[0].textContent).to.match(/Rows 11–\d+ · Columns \d+–100/);
    game.size = 9;
    await frame();
    expect(sides()).to.eql([]);
  });

  for (const [device, pressOn] of Object.entries({ mouse: click, touch })) {
    it(`have arrows that scroll by ${device}, and play nothing`, async () => {
      const game = await large();
      const steps = [];
      for (const side of ['right', 'bottom', 'left', 'top']) {
        const before = offsetOf(game);
        await pressOn(arrow(game, side));
        await waitUntil(() => offsetOf(game).join() !== before.join(), side);
        await boardStill(game);
        steps.push(
          offsetOf(game)
            .map((now, n) => Math.sign(now - before[n]))
            .join(),
        );
      }
      expect({ steps, moves: movesOf(game) }).to.eql({
        steps: ['1,0', '0,1', '-1,0', '0,-1'],
        moves: [],
      });
    });
  }

  it('go with the board when a setting is invalid', async () => {
    const game = await large();
    game.size = 0;
    await waitUntil(() => all(game, '.edges').length === 0);
  });

  it('keep an arrow for a while at its edge, so that one press too many plays nothing', async () => {
    const game = await large(700, 'level="expert"');
    const point = centre(arrow(game, 'right'));
    await withTimersHeld(async () => {
      await drive(['mouse', 'click', ...point]);
      while (all(game, '.at-end').length === 0) await frame();
      passTime(2000);
      await drive(['mouse', 'click', ...point]);
      passTime(4000);
      await drive(['mouse', 'click', ...point]);
      await drive(['mouse', 'move', 0, 0]);
      passTime(3000);
    });
    await game.updateComplete;
    expect({ moves: movesOf(game), stays: Boolean(arrow(game, 'right')) }).to.eql({
      moves: [],
      stays: false,
    });
  });

  it('keep their label and the cursor off the arrows, also in a narrow card', async () => {
    const game = await large(240);
    await click(cell(game, 1, 1), { button: 'right' });
    await scrollBoard(game, 1500, 1500);
    const label = all(game, '.edges p')[0].getBoundingClientRect();
    expect(label.bottom).to.be.at.most(centre(arrow(game, 'top'))[1] - 12);
    await press('ArrowUp', 'ArrowUp', 'ArrowUp');
    const [row, column] = focused(game).split(',').map(Number);
    const { top } = cell(game, row, column).getBoundingClientRect();
    expect(top - part(game, 'board').getBoundingClientRect().top).to.be.at.least(23);
  });
});

describe('the mouse on a board that scrolls', () => {
  it('pans by a drag, and plays nothing', async () => {
    const game = await large();
    const [x, y] = centre(cell(game, 15, 15));
    await drive(
      ['mouse', 'move', x, y],
      down(),
      ['mouse', 'move', x - 200, y - 120, { steps: 4 }],
      up(),
    );
    await drive(['mouse', 'move', x, y]);
    expect({ offset: offsetOf(game), moves: movesOf(game) }).to.eql({
      offset: [200, 120],
      moves: [],
    });
  });

  it('plays nothing by a drag towards an edge that has no more', async () => {
    const game = await large();
    await drive(to(cell(game, 2, 2)), down(), to(cell(game, 8, 8)), up());
    expect(movesOf(game)).to.eql([]);
  });

  it('plays nothing by a press and then the wheel', async () => {
    const game = await large();
    await drive(to(cell(game, 8, 8)), down(), ['mouse', 'wheel', { deltaY: 200 }]);
    await waitUntil(() => offsetOf(game)[1] > 0);
    await drive(up());
    expect(movesOf(game)).to.eql([]);
  });

  it('still plays a click that slips a little, and a flag that slides into a chord', async () => {
    const game = await large();
    const [x, y] = centre(cell(game, 8, 8));
    await drive(['mouse', 'move', x, y], down(), ['mouse', 'move', x + 3, y + 3], up());
    await drive(
      to(cell(game, 20, 20)),
      down('right'),
      to(cell(game, 8, 8)),
      down(),
      up(),
      up('right'),
    );
    expect([movesOf(game)[0], movesOf(game).at(-1)]).to.eql(['reveal 8,8', 'chord 8,8']);
  });
});

describe('a finger on a board that scrolls', () => {
  it('flags by a long press as it lifts, with the cue before that', async () => {
    const game = await large();
    await withTimersHeld(async () => {
      const landed = new Promise((resolve) =>
        addEventListener('pointerdown', resolve, { once: true }),
      );
      await drive(['touchscreen', 'touchStart', ...centre(cell(game, 8, 8))]);
      await landed;
      passTime(500);
      expect({ cues: all(game, '.cue')[0].getAnimations().length, moves: movesOf(game) }).to.eql({
        cues: 1,
        moves: [],
      });
      await drive(['touchscreen', 'touchEnd']);
    });
    await frame();
    expect(movesOf(game)).to.eql(['flag 8,8']);
  });

  inChromium('plays nothing if it rests and then pans', async () => {
    const game = await large();
    const [x, y] = centre(cell(game, 15, 15));
    await withTimersHeld(async () => {
      await drive(fingers('touchStart', [x, y]));
      passTime(900);
      await drive(
        ...[30, 60, 90].map((by) => fingers('touchMove', [x, y - by])),
        fingers('touchEnd'),
      );
    });
    await waitUntil(() => offsetOf(game)[1] > 0);
    await boardStill(game);
    expect(movesOf(game)).to.eql([]);
  });
});

describe('the place on a board that scrolls', () => {
  it('stays when the cells change size', async () => {
    const game = await large();
    await scrollBoard(game, 1200, 1200);
    await click(cell(game, 70, 73), { button: 'right' });
    game.style.setProperty('--sweeper-min-cell-size', '50px');
    game.style.setProperty('--sweeper-max-height', '400px');
    await frame().then(frame);
    expect(liesInside(cell(game, 70, 73), part(game, 'board'))).to.equal(true);
  });

  it('returns to a marked start that a press has missed', async () => {
    const game = await large(640, 'size="100" first-click="marked" seed="1"');
    const { row, column } = game.state.start;
    await scrollBoard(game, column < 50 ? 2400 : 0, row < 50 ? 2400 : 0);
    await click(part(game, 'board'));
    await frame();
    expect(liesInside(part(game, 'cell-start'), part(game, 'board'))).to.equal(true);
  });
});
