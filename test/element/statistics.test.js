// The figures that a regular player looks for, and clearing them.
import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { withClockStopped } from './fake-clock.js';
import {
  all,
  cell,
  click,
  message,
  named,
  part,
  passTime,
  play,
  press,
  says,
  textOf,
  waitUntil,
} from './helpers.js';
import { figuresIn, openMenu, tabText, violationsOf } from './menu-helpers.js';

const APP = 'level="beginner" rules="classic" controls="clock menu retry new" storage-key="k"';

afterEach(() => localStorage.clear());

/** Not `toFixed`, which rounds 19 / 40 down. */
const hundredths = (value) =>
  value.toLocaleString('en', { minimumFractionDigits: 2, maximumFractionDigits: 2 });

/** Ends the game after so many seconds, and gives its 3BV/s. */
async function finish(game, seconds, symbol = '.') {
  await withClockStopped(async () => {
    const { row = 4, column = 4 } = game.state.start ?? {};
    game.reveal(row, column);
    passTime(seconds * 1000);
    for (const [row, cells] of Game.restore(game.save()).layout().entries()) {
      [...cells].forEach((each, column) => each === symbol && game.reveal(row, column));
    }
  });
  await game.updateComplete;
  return game.stats().bbbvPerSecond;
}

/** A time of null is a loss. */
async function afterGames(...times) {
  const game = await play(APP);
  const speeds = [];
  for (const seconds of times) {
    game.newGame();
    const speed = await finish(game, seconds ?? 1, seconds ? '.' : '*');
    if (seconds) speeds.push(speed);
  }
  return { game, speeds };
}

describe('Statistics', () => {
  it('has the share won, the average, the best speed, and a chart that falls with the times', async () => {
    const { game, speeds } = await afterGames(50, null, 40, 45, 25, 20);
    await openMenu(game, 'Statistics');
    expect(figuresIn(part(game, 'panel'))).to.include({
      'Win rate': '83%',
      'Average time': '0:36.00',
      'Best 3BV/s': hundredths(Math.max(...speeds)),
    });
    const heights = [...all(game, '.chart polyline')[0].points].map(({ y }) => y);
    expect(heights)
      .to.have.length(5)
      .and.eql(heights.toSorted((a, b) => a - b));
    expect(all(game, '.chart small').map(textOf)).to.eql(['0:50.00', '0:20.00']);
    expect(await violationsOf(game)).to.eql([]);
  });

  it('asks before it clears, and Escape keeps the records', async () => {
    const { game } = await afterGames(30);
    await openMenu(game, 'Statistics');
    const ask = async () => {
      named(game, 'Clear these').focus();
      await press('Enter');
      await waitUntil(() => game.shadowRoot.activeElement === named(game, 'Keep them'));
    };
    await ask();
    expect(await violationsOf(game)).to.eql([]);
    await press('Escape');
    await waitUntil(() => named(game, 'Clear these'));
    expect((await game.records()).played).to.equal(1);
    await ask();
    await press('Shift+Tab', 'Enter');
    await waitUntil(() => named(game, 'Export') && /were cleared/.test(tabText(game)));
    expect(figuresIn(part(game, 'panel'))).to.include({ Played: '0', 'Best time': '–' });
  });
});

describe('clearRecords()', () => {
  it('empties the records and the best time, and tells the page', async () => {
    const { game } = await afterGames(30);
    await game.clearRecords();
    expect(await game.records()).to.eql({
      played: 0,
      won: 0,
      streak: 0,
      bestStreak: 0,
      bestMs: null,
      recent: [],
      days: {},
    });
    expect([game.state.bestMs, game.heard.at(-1)]).to.eql([null, 'change:restore']);
  });
});

describe('the summary', () => {
  it('of a classic game has its 3BV/s, which Help explains', async () => {
    const { game, speeds } = await afterGames(30);
    expect(figuresIn(part(game, 'summary'))['3BV/s']).to.equal(hundredths(speeds[0]));
    await click(cell(game, 0, 0));
    await press('?');
    await says(game, /3BV is the fewest/);
    await click(named(game, 'Summary'));
    await waitUntil(() => part(game, 'summary'));
    expect(textOf(part(game, 'summary')))
      .to.include('A new best time!')
      .and.not.include('Keys');
    await openMenu(game, 'Help');
    expect(tabText(game)).to.match(/3BV is the fewest.*3BV\/s is your speed/);
  });

  it('of a retry speaks of no help, also after a reload', async () => {
    const { game: first } = await afterGames(null);
    await click(part(first, 'retry'));
    await waitUntil(() => first.state.status === 'ready');
    first.remove();
    const game = await play(APP);
    await finish(game, 10);
    expect(message(game)).to.include('A board played again sets no best time');
    expect((await game.shareText()).split('\n')[1]).to.equal('Won in 0:10 · Played again');
  });
});

describe('a crowded hard board', () => {
  it('that is refused at a corner points to the middle, which deals it', async () => {
    const game = await play('size="9" mines="60" difficulty="hard" seed="a"');
    await click(cell(game, 0, 0));
    await says(game, /from that cell\. Try one in the middle/);
    await click(cell(game, 4, 4));
    await waitUntil(() => game.state.status === 'playing');
  });
});
