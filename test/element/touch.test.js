import { expect } from '@open-wc/testing';
import {
  all,
  BOARD,
  cell,
  centre,
  classic,
  drive,
  fingers,
  frame,
  inChromium,
  mount,
  movesOf,
  part,
  places,
  play,
  passTime,
  scrollEnd,
  settled,
  to,
  touch,
  withTimersHeld,
  waitUntil,
} from './helpers.js';

const start = (element) => ['touchscreen', 'touchStart', ...centre(element)];
const at = (ms, [device, method, event]) => [device, method, { ...event, timestamp: ms / 1000 }];
const END = ['touchscreen', 'touchEnd'];

describe('touch', () => {
  it('wins a whole game alone', async () => {
    const game = await play();
    await touch(cell(game, 3, 0));
    await touch(cell(game, 0, 0), 600);
    await touch(part(game, 'mode'));
    await waitUntil(() => game.state.mode === 'flag');
    await touch(cell(game, 2, 3));
    expect({ moves: movesOf(game), status: game.state.status }).to.eql({
      moves: ['reveal 3,0', 'flag 0,0', 'flag 2,3'],
      status: 'won',
    });
  });

  it('acts once for a long press, while the finger is down, with a wide cue and a buzz', async () => {
    const game = await classic('long-press="150"');
    const buzzes = [];
    navigator.vibrate = (ms) => buzzes.push(ms);
    const cue = new Promise((resolve) =>
      game.addEventListener('sweeper-move', () =>
        queueMicrotask(() => resolve(all(game, '.cue')[0].getAnimations()[0])),
      ),
    );
    await drive(start(cell(game, 1, 1)));
    const reach = (await cue).effect
      .getKeyframes()
      .map(({ outlineOffset }) => parseInt(outlineOffset) || 0);
    expect({ reach: Math.max(...reach), buzzes, cueCentre: centre(all(game, '.cue')[0]) }).to.eql({
      reach: 40,
      buzzes: [30],
      cueCentre: centre(cell(game, 1, 1)),
    });
    await withTimersHeld(async () => {
      cell(game, 1, 1).dispatchEvent(
        new MouseEvent('contextmenu', { bubbles: true, cancelable: true }),
      );
      passTime(700);
      await drive(END);
      await frame().then(frame);
      passTime(100);
    });
    expect(movesOf(game)).to.eql(['flag 1,1']);
    delete navigator.vibrate;
  });

  inChromium('acts once for a long press that ends in a context menu, as on Android', async () => {
    const game = await classic();
    const menus = [];
    game.addEventListener('contextmenu', (event) => menus.push(event.defaultPrevented));
    const [x, y] = centre(cell(game, 1, 1));
    const emulate = (enabled) => ['devtools', 'Emulation.setEmitTouchEventsForMouse', { enabled }];
    const finger = (type) => [
      'devtools',
      'Input.emulateTouchFromMouseEvent',
      { type, x, y, button: 'left', clickCount: 1 },
    ];
    await drive(emulate(true), finger('mousePressed'));
    await waitUntil(() => menus.length > 0 && game.state.flags > 0, 'no menu').finally(() =>
      drive(finger('mouseReleased'))
        .then(frame)
        .then(frame)
        .then(() => drive(emulate(false))),
    );
    expect({ moves: movesOf(game), menusPrevented: menus.every(Boolean) }).to.eql({
      moves: ['flag 1,1'],
      menusPrevented: true,
    });
  });

  it('leaves nothing behind that makes a smaller board scroll', async () => {
    const game = await play('size="16" rules="classic" long-press="50"');
    await touch(cell(game, 15, 15), 700);
    await settled(game);
    game.size = 9;
    await game.updateComplete;
    expect(part(game, 'board').scrollHeight).to.equal(part(game, 'board').clientHeight);
  });

  it('reveals by a long press in flag mode', async () => {
    const game = await classic('mode="flag" long-press="100"');
    await touch(cell(game, 1, 1), 300);
    expect(movesOf(game)).to.eql(['reveal 1,1']);
  });

  it('treats a hold as a tap when long-press is 0', async () => {
    const game = await classic('long-press="0"');
    await touch(cell(game, 1, 1), 600);
    expect(movesOf(game)).to.eql(['reveal 1,1']);
  });

  it('changes no cell by a pan', async () => {
    const game = await classic('long-press="1500"');
    await withTimersHeld(async () => {
      await drive(
        start(cell(game, 0, 0)),
        ['touchscreen', 'touchMove', ...centre(cell(game, 2, 0))],
        END,
      );
      await frame();
      passTime(1600);
    });
    await game.updateComplete;
    expect({ moves: movesOf(game), pressedCells: places(game, 'cell-pressed') }).to.eql({
      moves: [],
      pressedCells: [],
    });
  });

  inChromium('changes no cell by a pinch or a cancelled touch', async () => {
    const game = await classic('long-press="800"');
    const [a, b] = [centre(cell(game, 0, 0)), centre(cell(game, 3, 4))];
    await withTimersHeld(async () => {
      const began = Date.now();
      await drive(at(began, fingers('touchStart', a)), at(began, fingers('touchStart', a, b)));
      passTime(900);
      const later = [fingers('touchEnd'), fingers('touchStart', a), fingers('touchCancel')];
      await drive(...later.map((step) => at(began + 900, step)));
      await frame();
      passTime(900);
    });
    await game.updateComplete;
    expect({ moves: movesOf(game), pressedCells: places(game, 'cell-pressed') }).to.eql({
      moves: [],
      pressedCells: [],
    });
  });

  it('allows panning and pinching, but no double-tap zoom', async () => {
    const game = await classic();
    expect(getComputedStyle(part(game, 'board')).touchAction).to.equal('manipulation');
  });

  const tallPage = () =>
    mount(`<div style="height:3000px"><spam-sweeper board="${BOARD}"></spam-sweeper></div>`);

  it('lets a wheel over a board that fits scroll the page', async () => {
    const game = await tallPage();
    await frame();
    await drive(to(cell(game, 1, 1)), ['mouse', 'wheel', { deltaY: 100 }]);
    await waitUntil(() => scrollY > 0, 'the page did not scroll');
    await scrollEnd(() => scrollY);
  });

  inChromium('lets a swipe over a board that fits scroll the page', async () => {
    const game = await tallPage();
    await frame();
    const [x, y] = centre(cell(game, 3, 1));
    await drive(
      fingers('touchStart', [x, y]),
      ...[30, 60, 90].map((by) => fingers('touchMove', [x, y - by])),
      fingers('touchEnd'),
    );
    await waitUntil(() => scrollY > 0, 'the page did not scroll');
    expect(movesOf(game)).to.eql([]);
  });
});
