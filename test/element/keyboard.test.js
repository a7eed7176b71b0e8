import { expect } from '@open-wc/testing';
import { hint } from 'spam-sweeper/solver';
import {
  all,
  BOARD,
  cell,
  classic,
  drive,
  focused,
  mount,
  movesOf,
  play,
  press,
  spoken,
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
