import { expect } from '@open-wc/testing';
import { all, cell, classic, movesOf, press, touch } from './helpers.js';
import { field, openMenu, pick, violationsOf } from './menu-helpers.js';

const withControls = (controls) => classic(`controls="${controls}" storage-key="k"`);

afterEach(() => {
  localStorage.clear();
  delete navigator.vibrate;
});

describe('Settings', () => {
  it('turn the long press off only where the mode has a button', async () => {
    const first = await withControls('mode menu');
    await openMenu(first, 'Settings');
    await pick(first, 'Off');
    first.remove();

    const game = await withControls('menu');
    await touch(cell(game, 0, 0), 500);
    expect(movesOf(game)).to.eql(['flag 0,0']);
    await openMenu(game, 'Settings');
    const offered = all(game, '[name=long-press]').map(({ value, checked }) => [value, checked]);
    expect(offered).to.eql([
      ['250', false],
      ['400', true],
      ['700', false],
    ]);
  });

  it('turn vibration off by key, for later visits too', async () => {
    const buzzes = [];
    navigator.vibrate = (ms) => buzzes.push(ms);
    const first = await withControls('menu');
    await openMenu(first, 'Settings');
    expect(await violationsOf(first)).to.eql([]);
    field(first, 'vibration').focus();
    await press(' ');
    first.remove();

    const game = await withControls('menu');
    await touch(cell(game, 0, 0), 500);
    expect({ moves: movesOf(game), buzzes }).to.eql({ moves: ['flag 0,0'], buzzes: [] });
  });
});
