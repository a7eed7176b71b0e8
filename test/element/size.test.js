import { expect, fixture } from '@open-wc/testing';
import {
  all,
  cell,
  centre,
  click,
  focused,
  frame,
  mount,
  movesOf,
  part,
  placeOf,
  play,
  press,
  scrollBoard,
  waitUntil,
} from './helpers.js';

const inside = (style, attributes = '') =>
  mount(`<div style="${style}"><spam-sweeper ${attributes}></spam-sweeper></div>`);
const pitch = (game) => all(game, '[role=gridcell]')[0].getBoundingClientRect().width;
const scrolls = (element) =>
  element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;

function cornersShown(game) {
  const board = part(game, 'board');
  const { left, top } = board.getBoundingClientRect();
  const points = [
    [left + 3, top + 3],
    [left + board.clientWidth - 3, top + board.clientHeight - 3],
  ];
  return points.map((point) => placeOf(game.shadowRoot.elementFromPoint(...point)));
}

describe('size', () => {
  it('fits the default board on a 360 px phone', async () => {
    const game = await inside('width:344px');
    expect({ offsetWidth: game.offsetWidth, scrolls: scrolls(part(game, 'board')) }).to.eql({
      offsetWidth: 344,
      scrolls: false,
    });
    expect(pitch(game)).to.be.within(24, 28);
  });

  for (const layout of [
    'display:block',
    'display:flex',
    'display:grid',
    'display:grid;place-items:center',
    'display:flex;flex-direction:column;align-items:start',
  ]) {
    it(`stops shrinking at 24 px and scrolls inside, in ${layout}`, async () => {
      const game = await inside(`width:400px;${layout}`, 'level="expert"');
      expect({
        pitch: pitch(game),
        boardScrolls: scrolls(part(game, 'board')),
        parentScrolls: scrolls(game.parentElement),
      }).to.eql({ pitch: 24, boardScrolls: true, parentScrolls: false });
    });
  }

  it('follows its container, and a height that the page gives it', async () => {
    const game = await inside('width:1080px', 'level="expert"');
    expect({ pitch: pitch(game), cells: all(game, '[role=gridcell]').length }).to.eql({
      pitch: 34,
      cells: 480,
    });
    game.parentElement.style.width = '870px';
    game.style.height = '300px';
    expect({ shrunk: pitch(game) <= 28, offsetHeight: part(game, 'frame').offsetHeight }).to.eql({
      shrunk: true,
      offsetHeight: 300,
    });
  });

  it('draws only a window of a large board, with true indices', async () => {
    const game = await play('size="1000" rules="classic"');
    expect(part(game, 'board').getAttribute('aria-rowcount')).to.equal('1000');
    expect(cornersShown(game)[1]).to.match(/^2\d,4\d$/);
    await scrollBoard(game, 24 * 500, 24 * 700);
    expect(cornersShown(game)[0]).to.equal('700,500');
    expect(all(game, '[role=gridcell]').length).to.be.below(1800);
    await click(cell(game, 705, 505), { button: 'right' });
    await scrollBoard(game, 1e6, 1e6);
    expect({ moves: movesOf(game), lastShown: cornersShown(game)[1] }).to.eql({
      moves: ['flag 705,505'],
      lastShown: '999,999',
    });
  });

  it('keeps the cursor mounted and focused wherever the player scrolls', async () => {
    const game = await play('size="300" rules="classic"');
    await scrollBoard(game, 2400, 2400);
    await click(cell(game, 105, 105), { button: 'right' });
    const element = cell(game, 105, 105);
    for (const offset of [0, 6000, 0, 2400, 7000]) {
      await scrollBoard(game, offset, offset);
      expect(game.shadowRoot.activeElement === element, `at ${offset}`).to.equal(true);
    }
    await scrollBoard(game, 2400, 2400);
    await press('ArrowRight');
    await frame();
    const { x, y } = cell(game, 105, 106).getBoundingClientRect();
    expect({
      focused: focused(game),
      onScreen: placeOf(game.shadowRoot.elementFromPoint(x + 9, y + 9)),
    }).to.eql({ focused: '105,106', onScreen: '105,106' });
    await press('Control+End');
    await frame();
    expect({ focused: focused(game), lastShown: cornersShown(game)[1] }).to.eql({
      focused: '299,299',
      lastShown: '299,299',
    });
  });

  it('keeps the focus when the board shrinks under it', async () => {
    const game = await play('size="300"');
    cell(game, 20, 20).focus();
    game.size = 5;
    await game.updateComplete;
    expect(focused(game)).to.equal('4,4');
  });

  it('draws the cells of many games only as they come near, and shifts nothing', async () => {
    const first = await mount('<spam-sweeper style="display:block"></spam-sweeper>'.repeat(20));
    const last = first.parentElement.lastChild;
    await last.updateComplete;
    const cells = () => all(last, '[role=gridcell]').length;
    expect({ cells: cells(), mines: last.state.mines, height: last.offsetHeight }).to.eql({
      cells: 1,
      mines: 20,
      height: first.offsetHeight,
    });
    last.scrollIntoView();
    await waitUntil(() => cells() === 144);
  });

  it('keeps the place of many games at once, and then draws each in its turn', async () => {
    const tags = ['', 'controls="clock"', 'controls="none"', 'seed="daily"', 'size="100"'];
    tags.push('controls="counter clock mode hint odds undo pause new"', 'readonly board="_*"');
    const box = await fixture('<div style="width:340px"></div>');
    box.innerHTML = tags.map((tag) => `<spam-sweeper ${tag}></spam-sweeper>`).join('');
    const games = [...box.children];
    const look = () => ({
      heights: games.map(({ offsetHeight }) => offsetHeight),
      buttons: all(games[0], 'button').length,
    });
    // Only microtasks pass, so no game has had its turn.
    while (!games.every(({ hasUpdated }) => hasUpdated)) await Promise.resolve();
    const { heights, buttons } = look();
    expect(buttons).to.equal(0);
    await Promise.all(games.map(({ updateComplete }) => updateComplete));
    expect(look()).to.eql({ heights, buttons: 3 });
    expect(all(games[0], '[role=gridcell]').length).to.equal(144);
  });

  it('fits each of many games as it fits one', async () => {
    const tag = '<spam-sweeper fit level="expert" style="width:200px;height:260px"></spam-sweeper>';
    const look = (game) => part(game, 'frame').getAttribute('style');
    const alone = await mount(tag);
    await waitUntil(() => look(alone));
    const games = [...(await mount(tag.repeat(6))).parentElement.children];
    games.at(-1).scrollIntoView();
    await games.at(-1).updateComplete;
    await waitUntil(() => all(games.at(-1), '[role=gridcell]').length === 480);
    expect(look(games.at(-1))).to.equal(look(alone));
  });

  it('puts a far hint in the middle of the view', async () => {
    const game = await inside('width:600px', 'size="200" seed="far"');
    game.reveal(100, 100);
    await game.showHint();
    await waitUntil(() => part(game, 'cell-hint'));
    const [board, hinted] = ['board', 'cell-hint'].map((name) => centre(part(game, name)));
    expect(Math.hypot(board[0] - hinted[0], board[1] - hinted[1])).to.be.below(80);
  });

  it('brings a far start cell into view without moving the page', async () => {
    const game = await inside('padding-top:2000px', 'size="500" seed="far" first-click="marked"');
    const [board, start] = ['board', 'cell-start'].map((name) =>
      part(game, name).getBoundingClientRect(),
    );
    expect({
      rowInView: start.top >= board.top && start.bottom <= board.bottom,
      columnInView: start.right <= board.right,
      scrollY,
    }).to.eql({ rowInView: true, columnInView: true, scrollY: 0 });
  });
});
