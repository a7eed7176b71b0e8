import { expect } from '@open-wc/testing';
import {
  BOARD,
  cell,
  centre,
  classic,
  click,
  down,
  drive,
  focused,
  frame,
  holding,
  mount,
  movesOf,
  part,
  places,
  play,
  press,
  to,
  up,
} from './helpers.js';

const AWAY = ['mouse', 'move', 900, 700];
const synthetic = (element, type, init) =>
  element.dispatchEvent(
    new PointerEvent(type, {
      bubbles: true,
      composed: true,
      cancelable: true,
      pointerType: 'mouse',
      ...init,
    }),
  );

describe('the mouse', () => {
  it('reveals on release, at the cell then under it, with a pressed look that follows', async () => {
    const game = await classic();
    await drive(to(cell(game, 0, 0)), down());
    expect({
      pressedCells: places(game, 'cell-pressed'),
      moves: movesOf(game),
      focused: focused(game),
    }).to.eql({ pressedCells: ['0,0'], moves: [], focused: '0,0' });
    await drive(to(cell(game, 1, 1)));
    await frame();
    expect(places(game, 'cell-pressed')).to.eql(['1,1']);
    await drive(up());
    expect({ pressedCells: places(game, 'cell-pressed'), moves: movesOf(game) }).to.eql({
      pressedCells: [],
      moves: ['reveal 1,1'],
    });
  });

  it('cancels when released off the board', async () => {
    const game = await classic();
    await drive(to(cell(game, 1, 1)), down(), AWAY);
    await frame();
    expect(places(game, 'cell-pressed')).to.eql([]);
    await drive(up());
    expect(movesOf(game)).to.eql([]);
  });

  it('ignores a drag that began elsewhere', async () => {
    const game = await classic();
    await drive(AWAY, down(), to(cell(game, 1, 1)), up());
    expect(movesOf(game)).to.eql([]);
  });

  it('flags on the right press, once', async () => {
    const game = await classic();
    await drive(to(cell(game, 0, 0)), down('right'));
    expect(movesOf(game)).to.eql(['flag 0,0']);
    await drive(up('right'));
    expect(movesOf(game)).to.eql(['flag 0,0']);
  });

  for (const presses of [
    ['left', 'right'],
    ['right', 'left'],
  ]) {
    for (const releases of [
      ['left', 'right'],
      ['right', 'left'],
    ]) {
      it(`chords once for down ${presses} and up ${releases}`, async () => {
        const game = await play('board="!..../._.../...*./....." rules="classic"');
        await drive(to(cell(game, 1, 1)), ...presses.map(down));
        await frame();
        expect(places(game, 'cell-pressed').length).to.equal(7);
        await drive(up(releases[0]), to(cell(game, 2, 3)), up(releases[1]));
        expect(movesOf(game).filter((move) => move !== 'flag 1,1')).to.eql(['chord 1,1']);
        expect(game.state.status).to.equal('playing');
      });
    }
  }

  it('chords by a left click while right is still held after a flag', async () => {
    const game = await play('board="*..../._.../...*./....." rules="classic"');
    await drive(
      to(cell(game, 0, 0)),
      down('right'),
      to(cell(game, 1, 1)),
      down(),
      up(),
      up('right'),
    );
    expect({ moves: movesOf(game), topRow: game.view()[0] }).to.eql({
      moves: ['flag 0,0', 'chord 1,1'],
      topRow: 'F1000',
    });
  });

  it('chords by the middle button, a click on a number, and a classic Shift-click', async () => {
    const game = await play('board="*..../._.../...*./....." rules="classic"');
    for (const how of [{ button: 'middle' }, {}, { key: 'Shift' }])
      await click(cell(game, 1, 1), how);
    expect(movesOf(game)).to.eql(Array(3).fill('chord 1,1'));
  });

  it('does no harm with a Shift-click on an open cell, and selects no text', async () => {
    const game = await mount(`<p>Some text</p><spam-sweeper board="${BOARD}"></spam-sweeper>`);
    await click(game.previousElementSibling);
    await click(cell(game, 1, 1));
    await click(cell(game, 1, 1), { key: 'Shift' });
    expect({ status: game.state.status, selection: String(getSelection()) }).to.eql({
      status: 'playing',
      selection: '',
    });
  });

  it('flags once for Ctrl-click, however a Mac reports it', async () => {
    const game = await classic();
    await drive(...holding('Control', to(cell(game, 0, 0)), down(), up()));
    // WebKit sends a context menu and a click; Firefox calls it the right button and never lifts it.
    const ctrl = { ctrlKey: true, buttons: 1, detail: 1 };
    for (const type of ['pointerdown', 'contextmenu', 'pointerup', 'click'])
      synthetic(cell(game, 0, 1), type, { ...ctrl, buttons: +/down/.test(type) });
    for (const type of ['pointerdown', 'contextmenu'])
      synthetic(cell(game, 0, 2), type, { ...ctrl, button: 2 });
    await click(cell(game, 1, 1));
    expect(movesOf(game)).to.eql(['flag 0,0', 'flag 0,1', 'flag 0,2', 'reveal 1,1']);
  });

  it('shows no menu on the board or between cells, and leaves the page its own', async () => {
    const game = await classic();
    const { right, top } = cell(game, 0, 0).getBoundingClientRect();
    const targets = [
      game.shadowRoot.elementFromPoint(right, top + 0.5),
      part(game, 'board'),
      part(game, 'message'),
      document.body,
    ];
    expect(targets.map((target) => synthetic(target, 'contextmenu'))).to.eql([
      false,
      false,
      true,
      true,
    ]);
  });

  it('leaves nothing pressed after a lost release', async () => {
    const game = await classic();
    for (const [type, init] of [
      ['pointermove', { button: -1, buttons: 0 }],
      ['pointercancel'],
      ['lostpointercapture'],
    ]) {
      synthetic(cell(game, 1, 1), 'pointerdown', { buttons: 1 });
      await game.updateComplete;
      expect(places(game, 'cell-pressed')).to.eql(['1,1']);
      synthetic(cell(game, 1, 1), type, init);
      synthetic(cell(game, 1, 1), 'pointerup');
      await game.updateComplete;
      expect({ pressedCells: places(game, 'cell-pressed'), moves: movesOf(game) }).to.eql({
        pressedCells: [],
        moves: [],
      });
    }
  });

  it('does not carry a press into a new game', async () => {
    const game = await classic();
    await drive(to(cell(game, 0, 0)), down());
    game.newGame();
    await drive(up());
    expect(movesOf(game)).to.eql([]);
  });

  it('counts each click of a double click', async () => {
    const game = await classic('mode="flag"');
    await drive(['mouse', 'click', ...centre(cell(game, 1, 1)), { count: 2 }]);
    expect(movesOf(game)).to.eql(['flag 1,1', 'flag 1,1']);
  });

  it('hands focus back to the grid after a click on a control', async () => {
    const game = await classic();
    await click(cell(game, 1, 1));
    await click(part(game, 'new'));
    await press(' ');
    expect({ focused: focused(game), lastEvents: game.heard.slice(-2) }).to.eql({
      focused: '1,1',
      lastEvents: ['change:new', 'change:mode'],
    });
  });

  it('takes a bare click, also straight after a real one', async () => {
    const game = await classic();
    cell(game, 0, 1).click();
    await click(cell(game, 0, 0), { button: 'right' });
    cell(game, 1, 1).click();
    expect(movesOf(game)).to.eql(['reveal 0,1', 'flag 0,0', 'reveal 1,1']);
  });
});
