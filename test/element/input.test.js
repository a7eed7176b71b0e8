// Moves that the player did not mean.
import { expect } from '@open-wc/testing';
import {
  all,
  BOARD,
  cell,
  centre,
  classic,
  click,
  doubleClick,
  down,
  drive,
  fingers,
  focused,
  frame,
  inChromium,
  liesInside,
  message,
  mount,
  movesOf,
  named,
  part,
  play,
  press,
  scrollBoard,
  passTime,
  scrollEnd,
  spoken,
  to,
  touch,
  up,
  withTimersHeld,
  waitUntil,
} from './helpers.js';
import { actionsOf, openMenu } from './menu-helpers.js';
import { win } from './storage-helpers.js';

const TAG = `<spam-sweeper board="${BOARD}" rules="classic"></spam-sweeper>`;

describe('a touch', () => {
  async function flickThenTouch([x, y], [across, down], offset, holdMs) {
    const start = Date.now() / 1000;
    const at = (type, n) => {
      const step = fingers(type, ...(type === 'touchEnd' ? [] : [[x + n * across, y + n * down]]));
      step[2].timestamp = start + n * 0.016;
      return step;
    };
    await drive(
      at('touchStart', 0),
      ...[1, 2, 3, 4, 5, 6].map((n) => at('touchMove', n)),
      at('touchEnd', 6),
    );
    const released = offset();
    await waitUntil(() => offset() > released + 20, 'no glide');
    await withTimersHeld(async () => {
      await drive(fingers('touchStart', [x, y - 100]));
      passTime(holdMs);
      await drive(fingers('touchEnd'));
    });
    await scrollEnd(offset);
  }

  inChromium('that stops a gliding board plays nothing, and the next one plays', async () => {
    const game = await mount(
      '<div style="width:390px"><spam-sweeper rows="16" columns="200"></spam-sweeper></div>',
    );
    await frame();
    await flickThenTouch([330, 300], [-40, 0], () => part(game, 'board').scrollLeft, 0);
    expect(movesOf(game)).to.eql([]);
    await drive(fingers('touchStart', [200, 200]), fingers('touchEnd'));
    expect(movesOf(game).length).to.equal(1);
  });

  inChromium('that rests on a gliding page defuses nothing', async () => {
    const game = await mount(
      '<spam-sweeper rows="200" columns="12" style="--sweeper-max-height:9000px"></spam-sweeper>',
    );
    await frame();
    await flickThenTouch([200, 600], [0, -40], () => scrollY, 600);
    expect(movesOf(game)).to.eql([]);
  });
});

describe('the mode', () => {
  it("returns to the page's at the player's New Game", async () => {
    const modes = {};
    for (const attributes of ['', 'mode="flag"', 'rules="classic"']) {
      const game = await play(`size="3" ${attributes}`);
      await click(part(game, 'mode'));
      await click(part(game, 'new'));
      modes[attributes] = game.state.mode;
    }
    expect(modes).to.eql({ '': 'reveal', 'mode="flag"': 'flag', 'rules="classic"': 'reveal' });
  });

  it('is not switched by Space after the end', async () => {
    const game = await classic();
    await click(cell(game, 0, 0));
    await press(' ');
    expect({ mode: game.state.mode, buttons: all(game, '[part~=mode]').length }).to.eql({
      mode: 'reveal',
      buttons: 0,
    });
  });

  it('shows on the board and in the message, before the first move too', async () => {
    const game = await play();
    const look = () => getComputedStyle(part(game, 'board')).outlineStyle;
    expect(look()).to.equal('none');
    await touch(part(game, 'mode'));
    await waitUntil(() => /^Defuse mode/.test(message(game)));
    expect(look()).to.equal('solid');
  });
});

describe("the cursor's cell keeps the focus", () => {
  it('after a chord with two buttons', async () => {
    const game = await play('board="*..../._.../...*./....." rules="classic"');
    await drive(to(cell(game, 1, 1)), down(), down('right'), up(), up('right'));
    expect(focused(game)).to.equal('1,1');
  });

  it('after a click beside the cells, and an arrow then shows its ring', async () => {
    const game = await classic();
    await click(cell(game, 1, 1));
    const [, y] = centre(cell(game, 1, 1));
    await drive(['mouse', 'click', part(game, 'board').getBoundingClientRect().left + 5, y]);
    await press('ArrowDown');
    expect({ focused: focused(game), ring: cell(game, 2, 1).matches(':focus-visible') }).to.eql({
      focused: '2,1',
      ring: true,
    });
  });

  it('after a drag of the scrollbar', async () => {
    const game = await play('rows="100" columns="12"');
    cell(game, 2, 2).focus();
    const { right, top } = part(game, 'board').getBoundingClientRect();
    await drive(
      ['mouse', 'move', right - 4, top + 40],
      down(),
      ['mouse', 'move', right - 4, top + 200],
      up(),
    );
    expect(focused(game)).to.equal('2,2');
  });
});

describe('a cursor that is out of sight', () => {
  const scrolledAway = async () => {
    const game = await play('size="100" rules="classic"');
    cell(game, 2, 2).focus();
    await scrollBoard(game, 960, 960);
    return game;
  };

  for (const key of ['f', 'Enter']) {
    it(`is shown by the first ${key}, and played by the second`, async () => {
      const game = await scrolledAway();
      await press(key);
      expect({
        moves: movesOf(game),
        shown: liesInside(cell(game, 2, 2), part(game, 'board')),
      }).to.eql({ moves: [], shown: true });
      await press(key);
      expect(movesOf(game).length).to.equal(1);
    });
  }

  it('is not played when the page has scrolled either', async () => {
    const game = await mount(`<div style="height:3000px">${TAG}</div>`);
    cell(game, 0, 0).focus();
    scrollTo(0, 1000);
    await press('Enter');
    expect({ moves: movesOf(game), pageReturned: scrollY < 100 }).to.eql({
      moves: [],
      pageReturned: true,
    });
  });

  const underHeader = () =>
    mount(
      `<header style="position:sticky;top:0;z-index:1;height:90px"></header><div style="margin:300px 0 1500px">${TAG}</div>`,
    );

  it('is shown first when a header of the page covers it', async () => {
    const game = await underHeader();
    cell(game, 0, 0).focus();
    scrollBy(0, cell(game, 0, 0).getBoundingClientRect().top - 20);
    await press('Enter');
    expect(movesOf(game)).to.eql([]);
    expect(cell(game, 0, 0).getBoundingClientRect().top).to.be.above(90);
    await press('Enter');
    expect(movesOf(game)).to.eql(['reveal 0,0']);
  });

  it('is shown first also where the game is in a shadow root, and the header is not', async () => {
    const game = await underHeader();
    game.parentElement.attachShadow({ mode: 'closed' }).append(game);
    await game.updateComplete;
    cell(game, 0, 0).focus();
    scrollBy(0, cell(game, 0, 0).getBoundingClientRect().top - 20);
    await press('Enter');
    expect(movesOf(game)).to.eql([]);
    await press('Enter');
    expect(movesOf(game)).to.eql(['reveal 0,0']);
  });

  it('does not walk under such a header', async () => {
    const game = await underHeader();
    scrollBy(0, cell(game, 0, 0).getBoundingClientRect().top - 20);
    await click(cell(game, 3, 4));
    await press('ArrowUp', 'ArrowUp', 'ArrowUp');
    expect(cell(game, 0, 4).getBoundingClientRect().top).to.be.above(90);
  });

  it('gives way to the cells on screen for an arrow', async () => {
    const game = await scrolledAway();
    await press('ArrowDown');
    expect(focused(game)).to.match(/^4[12],4[01]$/);
    expect(part(game, 'board').scrollTop).to.equal(960);
  });

  it('does not hide the fatal cell', async () => {
    const game = await play('size="100" mines="9999" first-click="any" seed="1"');
    game.reveal(90, 90);
    await game.updateComplete;
    expect(liesInside(part(game, 'cell-exploded'), part(game, 'board'))).to.equal(true);
  });
});

describe('the page around the board', () => {
  it('can carry it along with a drag, which plays nothing', async () => {
    const game = await mount(`<div style="margin-left:400px">${TAG}</div>`);
    const track = game.parentElement;
    const [x, y] = centre(cell(game, 2, 3));
    track.onpointermove = ({ buttons, clientX }) =>
      buttons && (track.style.translate = `${clientX - x}px`);
    await drive(to(cell(game, 2, 3)), down(), ['mouse', 'move', x - 260, y, { steps: 8 }], up());
    expect({ moves: movesOf(game), carried: track.style.translate }).to.eql({
      moves: [],
      carried: '-260px',
    });
  });

  it('follows no link and ticks no box for a move or a button', async () => {
    for (const [open, close] of [
      ['<a href="#followed">', '</a>'],
      ['<label><input type="checkbox">', '</label>'],
    ]) {
      const game = await mount(open + TAG + close);
      await click(cell(game, 0, 1));
      await click(part(game, 'mode'));
      expect({
        moves: movesOf(game),
        hash: location.hash,
        ticked: !!document.querySelector(':checked'),
      }).to.eql({ moves: ['reveal 0,1'], hash: '', ticked: false });
    }
  });

  it('hears only the keys that the board leaves alone', async () => {
    const game = await mount(`<div>${TAG}</div>`);
    const heard = [];
    game.parentElement.onkeydown = game.parentElement.onkeyup = ({ type, key }) =>
      heard.push(`${type} ${key}`);
    cell(game, 1, 1).focus();
    await press('ArrowRight', 'Home', ' ', 'f', 'p');
    expect(heard).to.eql(['keydown p', 'keyup p']);
  });
});

describe('a slip on New Game', () => {
  afterEach(() => localStorage.clear());
  async function slip(attributes = '') {
    const game = await play(`controls="undo new" rules="classic" ${attributes}`);
    game.reveal(5, 5);
    const view = game.view();
    await click(part(game, 'new'));
    await click(part(game, 'new'));
    expect(game.state.status).to.equal('ready');
    return { game, view };
  }

  for (const [how, takeBack] of Object.entries({
    'its button': (game) => click(part(game, 'take-back')),
    Undo: (game) => click(part(game, 'undo')),
    'Ctrl+Z': () => press('Control+z'),
  })) {
    it(`is taken back by ${how}, with no mark on the game`, async () => {
      const { game, view } = await slip();
      expect(spoken(game)).to.match(/Back to last game/);
      await takeBack(game);
      expect(game.view()).to.eql(view);
      expect(game.state).to.include({ assisted: false, paused: false });
    });
  }

  it('is taken back after a reload, until the first move of the new game', async () => {
    const { game, view } = await slip('storage-key="k"');
    game.remove();
    const again = await play('rules="classic" storage-key="k"');
    await click(part(again, 'take-back'));
    expect(again.view()).to.eql(view);
    await click(part(again, 'new'));
    await click(cell(again, 0, 0));
    expect({
      offers: all(again, '[part~=take-back]').length,
      stored: localStorage.getItem('spam-sweeper:k:previous'),
    }).to.eql({ offers: 0, stored: null });
  });

  it('is not invited by a wide button', async () => {
    for (let width = 280; width <= 440; width += 20) {
      const game = await mount(
        `<div style="width:${width}px"><spam-sweeper controls="counter clock mode hint odds undo pause new"></spam-sweeper></div>`,
      );
      expect(part(game, 'new').offsetWidth, `at ${width}`).to.be.below(120);
    }
  });
});

describe('the second press of a double press', () => {
  const doubleTap = (element) => {
    const tap = ['touchscreen', 'tap', ...centre(element)];
    return withTimersHeld(() => drive(tap, tap).then(frame));
  };
  // The board reaches under the menu's buttons, and under the whole summary.
  const APP = 'size="14" controls="mode menu new" style="--sweeper-message-height:0px"';

  for (const [device, twice] of Object.entries({ mouse: doubleClick, touch: doubleTap })) {
    it(`by ${device} on Close or Start plays no cell, and keeps the last game`, async () => {
      const game = await play(APP);
      game.reveal(0, 0);
      for (const name of ['Close', 'Start']) {
        await openMenu(game);
        await twice(named(game, name));
        await waitUntil(() => !part(game, 'panel'));
      }
      expect({ moves: movesOf(game), offer: Boolean(part(game, 'take-back')) }).to.eql({
        moves: ['reveal 0,0'],
        offer: true,
      });
    });

    it(`by ${device} on the summary's New Game plays no cell`, async () => {
      const game = await play(APP);
      await win(game);
      await twice(named(game, 'New Game', '[part=summary] button'));
      await waitUntil(() => !part(game, 'summary'));
      expect(game.state.status).to.equal('ready');
    });
  }

  it('on the winning cell does not press the summary that opens over it', async () => {
    const withLastCanAt = (index) =>
      `${'_'.repeat(index)}*`
        .padEnd(14 * 14, '_')
        .match(/.{14}/g)
        .join('/');
    const game = await play(`${APP} board="${withLastCanAt(0)}" mode="flag"`);
    await click(cell(game, 0, 0));
    await waitUntil(() => part(game, 'summary'));
    const [x, y] = centre(named(game, 'Play this board again', '[part=summary] button'));
    const beneath = all(game, '[role=gridcell]').findIndex((each) => {
      const { right, bottom } = each.getBoundingClientRect();
      return right > x && bottom > y;
    });
    game.board = withLastCanAt(beneath);
    await game.updateComplete;
    const pressed = actionsOf(game);
    await drive(['mouse', 'click', x, y, { count: 2, delay: 100 }]);
    const under = game.shadowRoot.elementFromPoint(x, y).closest('[part=summary] button');
    expect({ status: game.state.status, isOnButton: under !== null, pressed }).to.eql({
      status: 'won',
      isOnButton: true,
      pressed: [],
    });
  });

  it('is not mistaken for a quick press elsewhere', async () => {
    const game = await play(APP);
    await openMenu(game);
    await click(named(game, 'Close'));
    await click(cell(game, 3, 3));
    expect(movesOf(game)).to.eql(['reveal 3,3']);
  });
});

describe('a click where four cells meet', () => {
  for (const radius of ['0.4em', '50%']) {
    it(`goes to one of them, with corners of ${radius}`, async () => {
      const game = await classic(`style="--sweeper-cell-radius:${radius}"`);
      const { right, bottom } = cell(game, 1, 1).getBoundingClientRect();
      await drive(['mouse', 'click', Math.round(right), Math.round(bottom)]);
      expect(movesOf(game).join()).to.match(/^reveal [12],[12]$/);
    });
  }
});

describe('the clock', () => {
  const HIDINGS = {
    'in a closed dialog': ['<dialog open>', (box, shown) => (box.open = shown)],
    'in a closed details element': ['<details open>', (box, shown) => (box.open = shown)],
    'under the hidden attribute': ['<div>', (box, shown) => (box.firstChild.hidden = !shown)],
    'hidden far below the screen': [
      '<div style="margin-top:5000px">',
      (box, shown) => (box.hidden = !shown),
    ],
  };
  for (const [where, [open, show]] of Object.entries(HIDINGS)) {
    it(`stands still ${where}, and goes on afterwards`, async () => {
      const game = await mount(open + TAG);
      game.reveal(1, 1);
      const secondsOf = async (shown) => {
        await frame().then(frame);
        show(game.parentElement, shown);
        await frame().then(frame).then(frame);
        const before = game.state.elapsedMs;
        passTime(10_000);
        return Math.round((game.state.elapsedMs - before) / 1000);
      };
      expect([await secondsOf(false), await secondsOf(true)]).to.eql([0, 10]);
    });
  }
});

describe('a chord with two buttons', () => {
  it('is one click when the right button lands first, which alone is still a click', async () => {
    const game = await play('board="!..../._.../...*./....." rules="classic"');
    await click(cell(game, 1, 1), { button: 'right' });
    await drive(down('right'), down(), up(), up('right'));
    expect(movesOf(game)).to.eql(['flag 1,1', 'chord 1,1']);
  });
});
