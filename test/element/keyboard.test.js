import { expect } from '@open-wc/testing';
import { hint } from 'spam-sweeper/solver';
import {
  all,
  BOARD,
  cell,
  classic,
  click,
  drive,
  focused,
  mount,
  movesOf,
  play,
  press,
  spoken,
  to,
  waitUntil,
} from './helpers.js';

const between = (attributes) => mount(`<input><spam-sweeper ${attributes}></spam-sweeper><input>`);

describe('the keyboard', () => {
  it('finds one tab stop in the grid, and is never taken from the page', async () => {
    const game = await between(`board="${BOARD}" controls="none"`);
    game.previousElementSibling.focus();
    game.newGame();
    game.reveal(0, 1);
    await game.showHint();
    expect(document.activeElement === game.previousElementSibling).to.equal(true);
    await press('Tab', 'Control+End', 'Tab');
    expect(document.activeElement === game.nextElementSibling).to.equal(true);
    await press('Shift+Tab');
    expect({
      focused: focused(game),
      tabStops: all(game, '[tabindex="0"], [role=grid] button').length,
    }).to.eql({ focused: '3,4', tabStops: 1 });
  });

  it('moves the cursor without wrapping', async () => {
    const game = await classic();
    cell(game, 0, 0).focus();
    const route = {
      ArrowLeft: '0,0',
      ArrowUp: '0,0',
      End: '0,4',
      ArrowRight: '0,4',
      ArrowDown: '1,4',
      Home: '1,0',
      PageDown: '3,0',
      PageUp: '0,0',
      'Control+End': '3,4',
      'Control+Home': '0,0',
    };
    for (const [key, place] of Object.entries(route)) {
      await press(key);
      expect(focused(game), key).to.equal(place);
    }
  });

  it('reveals, chords, flags and switches the mode', async () => {
    const game = await classic();
    cell(game, 0, 0).focus();
    await press(
      'f',
      'F',
      'Shift+Enter',
      'ArrowRight',
      'Enter',
      'Enter',
      'Control+End',
      ' ',
      'Enter',
    );
    expect(movesOf(game)).to.eql([
      'flag 0,0',
      'flag 0,0',
      'flag 0,0',
      'reveal 0,1',
      'chord 0,1',
      'flag 3,4',
    ]);
  });

  it('ignores auto-repeat for Enter, F and Space', async () => {
    const game = await classic();
    cell(game, 1, 1).focus();
    for (const key of ['f', ' ', 'Enter'])
      await drive(...['down', 'down', 'up'].map((what) => ['keyboard', what, key]));
    expect({ moves: movesOf(game), mode: game.state.mode }).to.eql({
      moves: ['flag 1,1', 'flag 1,1'],
      mode: 'flag',
    });
  });

  it('leaves other keys, and all keys outside the grid, to the page', async () => {
    const game = await between(`board="${BOARD}"`);
    const keydown = (target, init) =>
      target.dispatchEvent(
        new KeyboardEvent('keydown', { bubbles: true, cancelable: true, composed: true, ...init }),
      );
    const others = [
      { key: 'f', ctrlKey: true },
      { key: 'f', metaKey: true },
      { key: 'ArrowLeft', altKey: true },
      { key: 'Escape' },
      { key: 'm' },
    ];
    expect(others.every((init) => keydown(cell(game, 0, 0), init))).to.equal(true);
    game.nextElementSibling.focus();
    await press('f', ' ');
    expect({ value: game.nextElementSibling.value, heard: game.heard }).to.eql({
      value: 'f ',
      heard: ['change:new'],
    });
  });

  it('wins a whole game, reading nothing but accessible names', async () => {
    const game = await between('size="6" mines="6" seed="names" no-guess controls="none"');
    const symbols = { Hidden: '?', Empty: '0', Defused: 'S' };
    const read = (element) => /^(\w+), row (\d+), column (\d+)$/.exec(element.ariaLabel).slice(1);
    game.previousElementSibling.focus();
    await press('Tab', 'Enter');
    await game.updateComplete;
    while (!/defused\./.test(spoken(game))) {
      const view = Array(6).fill('');
      for (const [state, row] of all(game, '[role=gridcell]').map(read))
        view[row - 1] += symbols[state] ?? state;
      const step = hint({ view, mines: 6 });
      const [, row, column] = read(game.shadowRoot.activeElement);
      const walk = (by, back, on) => Array(Math.abs(by)).fill(by < 0 ? back : on);
      await press(
        ...walk(step.row + 1 - row, 'ArrowUp', 'ArrowDown'),
        ...walk(step.column + 1 - column, 'ArrowLeft', 'ArrowRight'),
        step.kind === 'mine' ? 'f' : 'Enter',
      );
    }
    expect(game.state.status).to.equal('won');
  });

  it('can walk a finished board, which names the mistakes', async () => {
    const game = await classic();
    cell(game, 0, 1).focus();
    await press('f', 'ArrowLeft', 'Enter', 'ArrowRight');
    expect(
      [cell(game, 0, 0), game.shadowRoot.activeElement, cell(game, 2, 3)].map(
        ({ ariaLabel }) => ariaLabel,
      ),
    ).to.eql([
      'Exploded mine, row 1, column 1',
      'Wrong flag, row 1, column 2',
      'Mine, row 3, column 4',
    ]);
  });

  it('hears one summary for each action, afresh even when it repeats', async () => {
    const game = await play();
    cell(game, 0, 1).focus();
    const said = [];
    const nodes = new Set();
    for (const keys of [
      ['Enter'],
      ['ArrowDown', 'Enter'],
      ['Control+End', 'Home', 'Enter'],
      [' '],
      ['Control+Home', 'Enter'],
    ]) {
      await press(...keys);
      said.push(spoken(game));
      nodes.add(all(game, '[role=status] span')[0]);
    }
    expect(said).to.eql([
      'Opened: 1.',
      'Opened: 1.',
      'Opened 8 cells.',
      'Defuse mode',
      'Defused. 1 can left.',
    ]);
    expect({
      size: nodes.size,
      liveRegions: all(game, '[role=status], [aria-live], [role=alert]').length,
    }).to.eql({ size: 5, liveRegions: 1 });
  });
});

describe('N', () => {
  it('starts a new game only after the end, and only where New Game is on', async () => {
    for (const [controls, last] of [
      ['new', 'ready'],
      ['hint', 'lost'],
    ]) {
      const game = await classic(`controls="${controls}"`);
      await click(cell(game, 0, 1));
      await press('n');
      expect(game.state.status).to.equal('playing');
      await click(cell(game, 0, 0));
      await press('n');
      expect(game.state.status).to.equal(last);
      game.remove();
    }
  });
});

describe('F', () => {
  async function pointingAt(row, column) {
    const game = await classic();
    await click(cell(game, 0, 1));
    await drive(to(cell(game, row, column)));
    return game;
  }

  it('acts under the mouse until an arrow is pressed, and again once the mouse moves', async () => {
    const game = await pointingAt(2, 3);
    await press('f', 'ArrowUp', 'f');
    await drive(to(cell(game, 0, 0)));
    await press('f');
    expect(movesOf(game).slice(1)).to.eql(['flag 2,3', 'flag 1,3', 'flag 0,0']);
  });

  it('acts at the cursor once the mouse has left, as Enter and Shift+Enter always do', async () => {
    const game = await pointingAt(2, 3);
    await press('Enter', 'Shift+Enter');
    await drive(['mouse', 'move', 900, 700]);
    await press('f');
    expect(movesOf(game).slice(1)).to.eql(['chord 0,1', 'flag 0,1', 'flag 0,1']);
  });

  it('acts on the cell that a hint has just named', async () => {
    const game = await play('board="*_/__/../.*"');
    await click(cell(game, 0, 1));
    await drive(to(cell(game, 3, 0)));
    await press('h');
    await waitUntil(() => focused(game) === '0,0');
    await press('f');
    expect(movesOf(game).at(-1)).to.equal('flag 0,0');
  });
});
