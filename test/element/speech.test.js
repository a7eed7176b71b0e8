// Playing by ear. test/speech has a whole game under a real screen reader.
import { expect } from '@open-wc/testing';
import {
  all,
  cell,
  focused,
  message,
  movesOf,
  part,
  play,
  press,
  spoken,
  waitUntil,
} from './helpers.js';

const POSITION = 'board="!_../._.*/...."';
async function at(row, column, attributes = POSITION) {
  const game = await play(attributes);
  cell(game, row, column).focus();
  return game;
}
const hears = (game, pattern) =>
  waitUntil(() => pattern.test(spoken(game)), `never heard ${pattern}`);

describe('speech', () => {
  it('gets the names of cells and not their text, the key help, and the time', async () => {
    const game = await at(0, 1);
    const texts = all(game, '[role=gridcell]').filter(({ textContent }) => textContent);
    expect(texts.map((each) => each.querySelector('[aria-hidden=true]').textContent)).to.eql([
      'S',
      '1',
      '1',
    ]);
    const help = game.shadowRoot.getElementById(cell(game, 0, 1).getAttribute('aria-describedby'));
    expect(help.textContent).to.match(/Enter opens.*\? for more/);
    expect(part(game, 'clock').ariaLabel).to.equal('Time 0:00');
  });

  it('tells of a chord that does nothing, and where the game was lost, with no 3BV', async () => {
    const game = await at(0, 1, 'board="*_../...*" controls="none"');
    await press('Enter');
    expect(spoken(game)).to.match(/^Nothing opened/);
    await press('ArrowLeft', 'Enter');
    expect(spoken(game)).to.equal('Game Over. Row 1, column 1. That was Spam. Time 0:00');
  });
});

describe('the key', () => {
  it('A says what is around the cursor', async () => {
    const game = await at(0, 1);
    await press('a');
    await hears(game, /Has all/);
    expect(spoken(game)).to.equal(
      '1, row 1, column 2. Has all its cans. Hidden: right, down left, down right. Defused: left.',
    );
  });

  it('J jumps between numbers, and a key that follows at once waits for it', async () => {
    const game = await at(0, 2);
    await press('j', 'f');
    await waitUntil(() => movesOf(game).length > 0);
    expect(movesOf(game)).to.eql(['flag 1,1']);
    await press('Shift+J');
    expect(focused(game)).to.equal('0,1');
  });

  it('T says the totals, and ? shows the keys', async () => {
    const game = await at(0, 0);
    await press('t');
    await hears(game, /^1 can left\. Time 0:00\.$/);
    await press('?');
    await hears(game, /H gives a hint\. F2 starts a new game\. After the end, N does too\.$/);
    expect(message(game)).to.match(/^Keys/);
  });

  it('H, P, undo and F2 work only where their controls are on', async () => {
    const causes = {};
    for (const controls of ['none', 'hint pause undo new']) {
      const game = await at(1, 0, `${POSITION} controls="${controls}"`);
      await game.showHint();
      await press('Enter', 'Control+z', 'p', 'p', 'h');
      await game.updateComplete;
      await press('F2');
      causes[controls] = game.heard.details.flatMap(({ cause }) => cause ?? []).slice(3);
    }
    expect(causes).to.eql({
      none: [],
      'hint pause undo new': ['undo', 'pause', 'resume', 'hint', 'new'],
    });
  });

  it('for A and undo is found on a Cyrillic layout, and gives away nothing in a pause', async () => {
    const game = await at(0, 1, `${POSITION} controls="undo"`);
    const type = (init) =>
      cell(game, 0, 1).dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, ...init }));
    game.reveal(1, 0);
    type({ key: 'я', code: 'KeyZ', ctrlKey: true });
    expect(game.heard.at(-1)).to.equal('change:undo');
    game.pause();
    type({ key: 'ф', code: 'KeyA' });
    await hears(game, /^Paused$/);
  });
});
