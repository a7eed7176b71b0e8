import { expect } from '@open-wc/testing';
import { all, BOARD, cell, click, drive, focused, liesInside, message } from './helpers.js';
import { mount, movesOf, named, part, play, press, textOf, touch, waitUntil } from './helpers.js';
import { chooseLevel, field, figuresIn, openMenu, pick, tabText } from './menu-helpers.js';
import { actionsOf, violationsOf } from './menu-helpers.js';
import { errorsOf, headName, nameOf, win } from './storage-helpers.js';

await import('/dist/locales/all.js');

const MENU = 'controls="counter clock mode menu new" storage-key="k" lang="en"';
const TABS = ['Board', 'Statistics', 'Settings', 'Help'];
const focusedPart = (game) => game.shadowRoot.activeElement?.getAttribute('part');
const cardsOf = (game) => all(game, '.cards label').map(textOf);

describe('the menu', () => {
  it('moves nothing, pauses the game but not its stored copy, and gives the focus back', async () => {
    const game = await play(MENU);
    game.reveal(5, 5);
    const { offsetHeight } = game;
    await openMenu(game);
    expect({
      paused: game.state.paused,
      height: game.offsetHeight,
      stored: JSON.parse(localStorage[headName()]).paused,
      expanded: part(game, 'menu').ariaExpanded,
    }).to.eql({ paused: true, height: offsetHeight, stored: false, expanded: 'true' });
    await press('Escape');
    expect({
      paused: game.state.paused,
      focus: focusedPart(game),
      expanded: part(game, 'menu').ariaExpanded,
    }).to.eql({ paused: false, focus: 'button menu', expanded: 'false' });
  });

  for (const button of ['Close', 'Menu']) {
    it(`gives the keys back to the board after a click on ${button}`, async () => {
      const game = await play(MENU);
      await click(cell(game, 1, 1));
      await openMenu(game);
      await click(named(game, button));
      await press('ArrowDown', ' ');
      expect({ at: focused(game), mode: game.state.mode }).to.eql({ at: '2,1', mode: 'flag' });
    });
  }

  it('makes the other buttons inert, and Escape then closes it before the review', async () => {
    const game = await play(
      `board="${`${'*.'.repeat(6)}/`.repeat(12)}" controls="hint share menu new"`,
    );
    game.reveal(1, 1);
    game.reveal(0, 0);
    await game.updateComplete;
    await click(part(game, 'review'));
    await waitUntil(() => /Press ›/.test(message(game)));
    await openMenu(game);
    const actions = actionsOf(game);
    for (const name of ['review', 'share', 'new']) await click(part(game, name));
    part(game, 'menu').focus();
    await press('ArrowRight', 'Escape');
    expect({ actions, panels: all(game, 'dialog').length }).to.eql({ actions: [], panels: 0 });
    expect(message(game)).to.match(/^Review/);
    await press('Escape');
    expect(message(game)).to.match(/^Game Over/);
  });

  it('stays open for the Escape that ends a composition', async () => {
    const game = await play(MENU);
    await openMenu(game);
    const init = { key: 'Escape', isComposing: true, bubbles: true };
    game.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', init));
    await game.updateComplete;
    expect(part(game, 'panel').open).to.equal(true);
  });

  it('has usable room on a board of two rows, in a box that clips, and moves nothing', async () => {
    const game = await mount(
      `<div style="overflow:hidden"><spam-sweeper rows="2" ${MENU}></spam-sweeper></div>`,
    );
    const { offsetHeight } = game;
    await openMenu(game);
    const content = all(game, '[role=tabpanel]')[0];
    expect({
      height: game.offsetHeight,
      scrolls: content.scrollHeight > content.clientHeight,
    }).to.eql({ height: offsetHeight, scrolls: false });
    await drive(['mouse', 'click', 1000, 700]);
    await waitUntil(() => !part(game, 'panel'), 'a click beside it did not close it');
    await chooseLevel(game, 'Beginner');
    expect({ rows: game.state.rows, at: focused(game) }).to.eql({ rows: 9, at: '0,0' });
  });

  it('works by keyboard alone', async () => {
    const game = await mount(`<input><spam-sweeper ${MENU}></spam-sweeper>`);
    game.previousElementSibling.focus();
    await press('Tab', 'Tab', 'Enter');
    await waitUntil(() => game.shadowRoot.activeElement.role === 'tab');
    const visited = [];
    for (const key of ['ArrowRight', 'End', 'ArrowRight', 'ArrowLeft', 'ArrowLeft']) {
      await press(key);
      visited.push(textOf(all(game, '[aria-selected=true]')[0]));
    }
    expect(visited).to.eql(['Statistics', 'Help', 'Board', 'Help', 'Settings']);
    await press(
      'Tab',
      'ArrowRight',
      'Tab',
      'Tab',
      ' ',
      'Shift+Tab',
      'Shift+Tab',
      'Shift+Tab',
      'Home',
    );
    await press(
      'Tab',
      'ArrowDown',
      'Tab',
      'Tab',
      'ArrowRight',
      'Tab',
      'ArrowRight',
      'Tab',
      'Tab',
      'Tab',
      'Enter',
    );
    await waitUntil(() => !part(game, 'panel'));
    expect({
      ...game.state,
      at: focused(game),
      clocks: all(game, '[part=clock]').length,
    }).to.include({
      rows: 9,
      rules: 'classic',
      difficulty: 'easy',
      at: '0,0',
      clocks: 0,
    });
  });

  for (const scheme of ['light', 'dark']) {
    it(`passes axe on every tab in ${scheme}`, async () => {
      const game = await mount(
        `<div style="color-scheme:${scheme};background:Canvas"><spam-sweeper size="11" ${MENU}></spam-sweeper></div>`,
      );
      await win(game);
      await chooseLevel(game, 'Intermediate');
      await win(game);
      await openMenu(game);
      await click(named(game, 'Custom'));
      await press('x', 'Enter');
      for (const tab of TABS) {
        await click(named(game, tab, '[role=tab]'));
        expect(await violationsOf(game), tab).to.eql([]);
      }
    });
  }

  for (const language of 'en ar de es fr it pl pt ru'.split(' ')) {
    it(`cuts nothing off at 320 px in ${language}`, async () => {
      const game = await play(
        `lang="${language}" style="width:320px" no-guess controls="clock mode menu"`,
      );
      await win(game);
      const isCut = (each) =>
        each.scrollWidth > each.clientWidth + 1 && getComputedStyle(each).display !== 'inline';
      const cutIn = (name) => all(game, `[part=${name}] *`).filter(isCut).map(textOf);
      expect(cutIn('summary')).to.eql([]);
      await openMenu(game);
      for (const tab of all(game, '[role=tab]')) {
        await click(tab);
        expect(cutIn('panel')).to.eql([]);
      }
      expect(new Set(all(game, '[role=tab]').map(({ offsetTop }) => offsetTop)).size).to.equal(1);
    });
  }
});

describe('the Board tab', () => {
  it("starts a level over the page's settings, until the page changes them", async () => {
    const game = await play(`${MENU} size="11"`);
    await openMenu(game);
    await pick(game, 'Expert');
    await pick(game, 'Easy');
    await click(named(game, 'Start'));
    expect({ size: game.size, level: game.level }).to.eql({ size: 11, level: undefined });
    expect((await play(`${MENU} size="11"`)).state).to.include({
      columns: 30,
      mines: 99,
      difficulty: 'easy',
    });
    game.size = 8;
    expect(game.state).to.include({ columns: 8, difficulty: null });
    expect((await play(`${MENU} size="11"`)).state.columns).to.equal(11);
  });

  it('shows the level that 1.1.0 stored as chosen', async () => {
    const choice = { size: null, level: 'expert', rows: null, columns: null, mines: null };
    localStorage['k:menu'] = JSON.stringify({
      version: 1,
      page: 'spam 12x12/20 opening',
      choice,
      cellSize: 0,
    });
    const game = await play(MENU);
    await openMenu(game);
    expect(all(game, '[name=size]:checked').map(({ value }) => value)).to.eql(['expert']);
  });

  it('has a card for each level, with its best time under the rules that are picked', async () => {
    const game = await play(MENU);
    await win(game, 58_000);
    await openMenu(game);
    expect(cardsOf(game)).to.eql([
      'Default 12 × 12, 20 cans Best 0:58',
      'Beginner 9 × 9, 10 cans',
      'Intermediate 16 × 16, 40 cans',
      'Expert 16 × 30, 99 cans',
    ]);
    await pick(game, 'Classic');
    expect(cardsOf(game)[0]).to.equal('Default 12 × 12, 20 mines');
  });

  it('offers classic rules and remembers them, unless the page has set its rules', async () => {
    const game = await play(MENU);
    await chooseLevel(game, 'Classic');
    expect([game.rules, game.state.rules, (await play(MENU)).state.rules]).to.eql([
      undefined,
      'classic',
      'classic',
    ]);
    const set = await play(`${MENU} rules="spam"`);
    set.scrollIntoView();
    await openMenu(set);
    expect({ rules: set.state.rules, offers: all(set, '[name=rules]').length }).to.eql({
      rules: 'spam',
      offers: 0,
    });
  });

  it('offers only the same board again beside a seed', async () => {
    const game = await play(`${MENU} seed="1"`);
    game.reveal(5, 5);
    await openMenu(game);
    expect(tabText(game)).to.equal('Puzzle 12 × 12, 20 cans · Spamsweeper Play this board again');
    await click(named(game, 'Play this'));
    await waitUntil(() => game.state.attempt === 2);
    expect(focused(game)).to.equal('5,5');
  });
});

describe('a custom size', () => {
  async function start(game, texts) {
    for (const [name, text] of Object.entries(texts)) {
      await click(field(game, name));
      field(game, name).select();
      await press('Backspace');
      await drive(...[...text].map((character) => ['keyboard', 'sendCharacter', character]));
    }
    await press('Enter');
    await game.updateComplete;
  }

  async function custom(attributes = MENU) {
    const game = await play(attributes);
    game.reveal(5, 5);
    await openMenu(game);
    await click(all(game, '.links [aria-expanded]')[0]);
    return game;
  }

  const faultOf = (game) =>
    `${all(game, '[aria-invalid=true]').map(({ name }) => name)}: ${textOf(all(game, '[role=alert]')[0])}`;

  for (const [rows, columns, mines] of [
    ['١٠', '１１', '१२'],
    [' ۱۰ ', '\u200f11', '๑๒'],
    ['𝟏𝟎', '𝟙𝟙', '012'],
  ]) {
    it(`takes the digits ${rows}, ${columns} and ${mines}`, async () => {
      const game = await custom();
      await start(game, { rows, columns, mines });
      expect(game.state).to.include({ rows: 10, columns: 11, mines: 12, status: 'ready' });
    });
  }

  it('is refused beside its field with the range, and costs no game', async () => {
    const game = await custom();
    const view = game.view();
    const faults = [];
    for (const texts of [
      { rows: '' },
      { rows: '1e2' },
      { rows: '5', columns: '1001' },
      { columns: '5', mines: '25' },
      { mines: '0' },
      { rows: '1', columns: '1' },
    ]) {
      await start(game, texts);
      faults.push(faultOf(game));
    }
    expect(faults).to.eql([
      'rows: Enter a number from 1 to 1000.',
      'rows: Enter a number from 1 to 1000.',
      'columns: Enter a number from 1 to 1000.',
      'mines: This size takes 1 to 24 cans.',
      'mines: This size takes 1 to 24 cans.',
      'columns: Enter a number from 2 to 1000.',
    ]);
    expect({
      view: game.view(),
      inSight: liesInside(all(game, '[role=alert]')[0], all(game, '[role=tabpanel]')[0]),
    }).to.eql({ view, inSight: true });
    await start(game, { rows: '15', columns: '12', mines: '20' });
    await click(part(game, 'take-back'));
    expect({ view: (await play(MENU)).view(), paused: game.state.paused }).to.eql({
      view,
      paused: false,
    });
  });

  it("is refused in the player's language", async () => {
    const game = await custom('controls="menu" lang="ar"');
    await start(game, { rows: '١٠', columns: '１０', mines: '500' });
    expect(faultOf(game)).to.match(/^mines: [^a-z]+99[^a-z]*$/);
  });

  it('is refused where no board of that logic can be dealt', async () => {
    const game = await custom();
    await pick(game, 'Easy');
    await start(game, { rows: '5', columns: '5', mines: '24' });
    await waitUntil(() => /^mines: No .*cans/.test(faultOf(game)));
    expect({ rows: game.state.rows, errors: errorsOf(game) }).to.eql({ rows: 12, errors: [] });
    await start(game, { mines: '4' });
    await waitUntil(() => game.state.rows === 5);
  });
});

describe('the Statistics tab', () => {
  it('names its board, and leads to the other kinds that were played', async () => {
    const game = await play(MENU);
    await win(game, 3_725_000);
    await openMenu(game);
    await pick(game, 'Intermediate');
    await pick(game, 'Classic');
    await pick(game, 'Medium');
    await click(named(game, 'Start'));
    await openMenu(game, 'Statistics');
    const heading = () => textOf(all(game, '#kind')[0]);
    expect(heading()).to.equal('Intermediate Classic · No guessing, medium');
    await click(named(game, '12 × 12, 20 cans Spamsweeper Won 1 of 1'));
    expect({ heading: heading(), ...figuresIn(part(game, 'panel')) }).to.eql({
      heading: '12 × 12, 20 cans Spamsweeper',
      Played: '1',
      Won: '1',
      'Win rate': '100%',
      'Best time': '1:02:05',
      'Average time': '1:02:05',
      Streak: '1',
      'Best streak': '1',
    });
  });

  it('does not give away the seed', async () => {
    const game = await play(`${MENU} seed="secret"`);
    await win(game);
    await openMenu(game, 'Statistics');
    expect(game.shadowRoot.innerHTML).not.to.include('secret');
    expect(tabText(game)).to.match(/^Puzzle 12 × 12, 20 cans/);
  });
});

describe('the Settings tab', () => {
  async function choosing(attributes, ...choices) {
    const game = await play(`${MENU} ${attributes}`);
    await openMenu(game, 'Settings');
    for (const words of choices) await pick(game, words);
    await press('Escape');
    await game.updateComplete;
    return game;
  }

  it('is remembered, and changes no attribute or property', async () => {
    const first = await choosing(`board="${BOARD}"`, '44', 'Show the clock', 'Off');
    expect([first.longPress, first.controls]).to.eql([undefined, 'counter clock mode menu new']);
    first.remove();
    const game = await play(`${MENU} board="${BOARD}"`);
    await touch(cell(game, 1, 1), 2000);
    expect({
      cell: cell(game, 0, 0).offsetWidth,
      clocks: all(game, '[part=clock]').length,
      moves: movesOf(game),
    }).to.eql({
      cell: 44,
      clocks: 0,
      moves: ['reveal 1,1'],
    });
  });

  it('keeps what another tab has chosen meanwhile', async () => {
    const other = await play(`${MENU} size="2" mines="1"`);
    await choosing('size="2" mines="1"', '56');
    await openMenu(other, 'Settings');
    await pick(other, 'Show the clock');
    expect(JSON.parse(localStorage[nameOf('menu')])).to.eql({
      version: 1,
      cellSize: 56,
      hidesClock: true,
    });
  });

  it('sets how long a long press is', async () => {
    const game = await choosing(`board="${BOARD}" rules="classic"`, 'Long$');
    await touch(cell(game, 1, 1), 600);
    await touch(cell(game, 0, 0), 800);
    expect(movesOf(game)).to.eql(['reveal 1,1', 'flag 0,0']);
  });

  for (const [rules, mark] of Object.entries({ spam: 'S', classic: 'F' })) {
    it(`lets a number mark its certain mines under ${rules} rules, each as a move`, async () => {
      const tag = `board="*_*../___../....*" rules="${rules}"`;
      const plain = await play(tag);
      await click(cell(plain, 0, 1));
      expect(movesOf(plain)).to.eql(['chord 0,1']);
      plain.remove();
      const game = await choosing(tag, 'A number');
      await click(cell(game, 1, 2));
      await click(cell(game, 0, 1));
      expect({ moves: movesOf(game), row: game.view()[0], assisted: game.state.assisted }).to.eql({
        moves: ['chord 1,2', 'flag 0,0', 'flag 0,2'],
        row: `${mark}2${mark}??`,
        assisted: false,
      });
    });
  }
});

describe('the Help tab', () => {
  it('lists no keys for a touch screen, and does for a mouse', async () => {
    const game = await play(MENU);
    await openMenu(game, 'Help');
    expect(tabText(game)).to.match(/Click a cell.*Right-click or Shift-click.*Arrows move/);
    await touch(named(game, 'Help', '[role=tab]'));
    await waitUntil(() => /Tap a cell.*Hold a can/.test(tabText(game)));
    expect(tabText(game)).not.to.match(/Click a|-click|Arrows|Enter|Keys|mouse/);
  });
});
