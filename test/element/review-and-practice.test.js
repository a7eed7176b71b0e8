import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { grade } from 'spam-sweeper/solver';
import {
  all,
  cell,
  click,
  clickAndGoOn,
  liesInside,
  message,
  mount,
  movesOf,
  part,
  places,
  play,
  press,
  says,
  spoken,
  thrown,
  waitUntil,
} from './helpers.js';

const isCutOff = (game) => part(game, 'message').scrollHeight > part(game, 'message').clientHeight;
const PAIR = '__../*.../...*';

afterEach(() => localStorage.clear());

describe('difficulty', () => {
  for (const difficulty of ['easy', 'medium', 'hard']) {
    it(`deals a ${difficulty} board, which storage keeps apart from other grades`, async () => {
      const game = await play(`difficulty="${difficulty}" storage-key="k"`);
      await click(cell(game, 4, 4));
      await game.updateComplete;
      const again = await play(`difficulty="${difficulty}" storage-key="k"`);
      expect(again.state).to.include({ difficulty, status: 'playing' });
      expect(
        grade({ board: Game.restore(again.save()).layout(), start: { row: 4, column: 4 } }),
      ).to.include({ difficulty });
      expect((await play('no-guess storage-key="k"')).state.status).to.equal('ready');
    });
  }
});

describe('a review', () => {
  /** An unneeded guess that is lucky, a proven move, and a mistake. */
  async function finished(attributes = '') {
    const game = await play(`board="${PAIR}" ${attributes}`);
    expect(await game.review()).to.equal(null);
    game.reveal(2, 2);
    game.reveal(0, 2);
    game.reveal(1, 0);
    await game.updateComplete;
    return game;
  }

  it('is given to the page as plain judgements', async () => {
    const judged = await (await finished()).review();
    expect(judged.map(({ verdict }) => verdict)).to.eql(['unneeded', 'proven', 'mistake']);
    expect(Object.keys(judged[2])).to.eql(['index', 'move', 'verdict', 'risk', 'fatal']);
  });

  it('sums up, steps by pointer and keys through the boards as they were, and changes nothing', async () => {
    const game = await finished('storage-key="k"');
    const traces = () => ({
      save: game.save(),
      stored: { ...localStorage },
      heard: [...game.heard],
    });
    const before = traces();
    expect(part(game, 'review').getAttribute('part')).to.equal('button hint review');
    await click(part(game, 'review'));
    await says(game, /1 proven move, 1 lucky guess, 1 mistake/);
    await click(all(game, '#review-next')[0]);
    await says(game, /^1 of 2: unneeded guess.*You opened the \+ cell at \d+% risk\./);
    await click(all(game, '#review-answer')[0]);
    await says(game, /^1 of 2: unneeded guess The ticked cell was safe instead\. Clue A must/);
    expect({
      open: places(game, 'cell-open'),
      ticked: places(game, 'cell-safe'),
      cutOff: isCutOff(game),
    }).to.eql({ open: ['0,0', '0,1'], ticked: ['1,2'], cutOff: false });
    await press('ArrowRight');
    await says(game, /^2 of 2: a mistake/);
    await click(cell(game, 2, 0));
    await press('Escape');
    await says(game, /^Game Over/);
    expect(traces()).to.eql(before);
  });

  it('has a button of its own only after the game, also a loaded one', async () => {
    const source = await finished();
    const game = await play('controls="review"');
    expect(all(game, 'button').length).to.equal(0);
    await game.load(await source.shareCode());
    await game.updateComplete;
    await click(part(game, 'review'));
    await says(game, /1 mistake/);
  });

  it('of a long game shows its progress, and can be cancelled', async () => {
    const long = new Game({ size: 300, mines: 20_000, seed: 1 });
    long.reveal(0, 0);
    long
      .layout()
      .forEach((text, row) =>
        [...text.matchAll(/\*/g)].forEach(({ index }) => long.flag(row, index)),
      );
    const game = await play('');
    game.restore(long.save());
    await game.updateComplete;
    await clickAndGoOn(part(game, 'review'));
    await waitUntil(() => all(game, 'progress')[0]?.value > 0, 'no progress');
    await click(part(game, 'review'));
    expect({
      bars: all(game, 'progress').length,
      pressed: part(game, 'review').ariaPressed,
    }).to.eql({ bars: 0, pressed: 'false' });
  });
});

describe('an explanation', () => {
  it('letters two clues, dots the cells that they share, and gives both halves', async () => {
    const game = await mount(
      `<div style="width:344px"><spam-sweeper board="${PAIR}"></spam-sweeper></div>`,
    );
    await game.showHint();
    expect({
      letters: all(game, '[part~=cell-clue] .letter').map(
        (letter) => letter.offsetHeight > 0 && letter.dataset.letter,
      ),
      shared: places(game, 'cell-shared'),
      cutOff: isCutOff(game),
    }).to.eql({ letters: ['A', 'B'], shared: ['1,0', '1,1'], cutOff: false });
    expect(spoken(game)).to.match(
      /A must have a can.*all that B needs.*A is the 1 at row 1, column 1/,
    );
  });

  it('says when a mistake needed the total', async () => {
    const game = await play('board="_.../*..."');
    game.flag(0, 3);
    await says(game, /counting the cans proved it/);
  });
});

describe('practice', () => {
  const refusals = (game) =>
    game.heard.details.flatMap(({ verdict, risk }) =>
      verdict ? `${verdict} ${risk.toFixed(2)}` : [],
    );
  const attempt = async (game, ...args) => click(...args).then(() => game.updateComplete);

  it('refuses a mistake and an unneeded guess, says why, and gives no hint away', async () => {
    const game = await play('board="*_/__/.*/.." practice');
    await attempt(game, cell(game, 0, 0));
    expect(message(game)).to.match(/that is a can.*nowhere else/);
    game.board = PAIR;
    await game.updateComplete;
    await attempt(game, cell(game, 1, 0));
    expect(message(game)).to.match(/that is a guess.*50% chance/);
    expect({
      refusals: refusals(game),
      hints: places(game, 'cell-hint'),
      moved: game.heard.includes('move'),
    }).to.eql({ refusals: ['mistake 1.00', 'unneeded 0.50'], hints: [], moved: false });
    expect(game.state.assisted).to.equal(true);
  });

  it('refuses a classic flag that is not certain', async () => {
    const game = await play('board="_./*." rules="classic" practice');
    await attempt(game, cell(game, 1, 0), { button: 'right' });
    expect({ refusals: refusals(game), flags: game.state.flags }).to.eql({
      refusals: ['unneeded 0.67'],
      flags: 0,
    });
  });

  it('plays a first reveal, a forced guess, and any move by a method', async () => {
    const fresh = await play('practice');
    await attempt(fresh, cell(fresh, 3, 3));
    const forced = await play('board="_./*." practice');
    await attempt(forced, cell(forced, 1, 0));
    const scripted = await play('board="*_/__/.*" practice');
    scripted.reveal(0, 0);
    expect([fresh, forced, scripted].map(({ state }) => state.status)).to.eql([
      'playing',
      'lost',
      'lost',
    ]);
  });
});

describe('a readonly board', () => {
  it('may be complete, and with no controls is just that board', async () => {
    const game = await play('board="!__/___" readonly controls="none"');
    expect({ width: game.offsetWidth, height: game.offsetHeight }).to.eql({
      width: 3 * 34 + 8,
      height: 2 * 34 + 8,
    });
    expect(Game.restore(game.save()).view()).to.eql(game.view());
  });

  it('takes no move from the player, and has no buttons', async () => {
    const game = await play(`board="${PAIR}" readonly`);
    await click(cell(game, 1, 0));
    await press('ArrowRight', 'Enter', 'f', ' ', 'F2');
    expect({
      heard: game.heard,
      buttons: all(game, 'button').length,
      message: message(game),
    }).to.eql({ heard: ['change:new'], buttons: 0, message: '' });
    game.reveal(0, 2);
    expect(movesOf(game)).to.eql(['reveal 0,2']);
  });
});

describe('highlight', () => {
  it('outlines cells, scrolls to them, and shows text as text until the next move', async () => {
    const game = await play('size="100" readonly');
    game.highlight([{ row: 80, column: 70 }], '<b>Look</b> here');
    await game.updateComplete;
    expect({
      message: message(game),
      spoken: spoken(game),
      shown: liesInside(part(game, 'cell-clue'), part(game, 'board')),
    }).to.eql({ message: '<b>Look</b> here', spoken: '<b>Look</b> here', shown: true });
    game.reveal(80, 70);
    await game.updateComplete;
    expect({ message: message(game), clues: places(game, 'cell-clue') }).to.eql({
      message: '',
      clues: [],
    });
    expect(thrown(() => game.highlight([{ row: 100, column: 0 }])).code).to.equal('invalid-move');
  });
});

describe('the odds', () => {
  it('show on a classic flag, and are idle after the end', async () => {
    const game = await play('board="_w/*." rules="classic" controls="odds"');
    await click(part(game, 'odds'));
    await waitUntil(() => cell(game, 0, 1).textContent === '33%');
    expect(!!cell(game, 0, 1).querySelector('[part~=icon-flag]')).to.equal(true);
    await click(cell(game, 1, 0));
    expect(part(game, 'odds').ariaDisabled).to.equal('true');
  });

  it('say what they mean before the first reveal', async () => {
    const game = await play('controls="odds"');
    await click(part(game, 'odds'));
    await says(game, /chance of a can\. They appear after/);
  });

  it('stop counting when they are turned off', async () => {
    // Clues on every other cell are too many to count.
    const layout = new Game({ size: 60, mines: 900, seed: 1 }).layout();
    const board = layout
      .map((text, row) => text.replace(/\./g, (_, column) => (row % 2 && column % 2 ? '_' : '.')))
      .join('/');
    const game = await play(`board="${board}" controls="odds"`);
    for (let n = 0; n < 5; n++) part(game, 'odds').click();
    await waitUntil(() => game.heard.includes('error:limit'), 'no limit');
    await game.showHint().catch(() => {});
    expect(game.heard.filter((name) => name === 'error:limit').length).to.equal(1);
  });
});
