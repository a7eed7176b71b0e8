import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { cell, click, message, named, part, play, spoken, textOf, waitUntil } from './helpers.js';
import { field, openMenu, pick, tabText } from './menu-helpers.js';

const layoutOf = (game) => Game.restore(game.save()).layout();

const attempt = (game, row, column, options) =>
  click(cell(game, row, column), options).then(() => game.updateComplete);

/** A game of random settings that happens to have this layout, with these cells open. */
function snapshotOn(layout, opened, rules = 'spam') {
  const rows = layout.split('/');
  const size = { rows: rows.length, columns: rows[0].length, mines: layout.split('*').length - 1 };
  const game = new Game({ ...size, rules, noGuess: true, deal: () => rows });
  for (const [row, column] of opened) game.reveal(row, column);
  const snapshot = game.save();
  return { ...snapshot, settings: { ...snapshot.settings, noGuess: false } };
}

async function playOn(layout, opened, { rules, attributes = '' } = {}) {
  const game = await play(`forgiving ${attributes}`);
  game.restore(snapshotOn(layout, opened, rules));
  await game.updateComplete;
  return game;
}

/** Each of three cells is as likely to hold the one mine. Returns the one that does. */
async function openCorner(game) {
  await attempt(game, 0, 0);
  const at = layoutOf(game).join('').indexOf('*');
  return [Math.floor(at / 2), at % 2];
}

const TINY = 'size="2" mines="1"';
/** The top two cells share one mine, and nothing can tell which. */
const COIN_TOSS = ['*./../..', [[2, 0]]];

describe('forgiving', () => {
  afterEach(() => localStorage.clear());

  it('makes a forced guess right, keeps the view, and says so', async () => {
    const game = await playOn(...COIN_TOSS);
    await attempt(game, 0, 0);
    expect({ view: game.view(), layout: layoutOf(game), forgiven: game.state.forgiven }).to.eql({
      view: ['1?', '11', '00'],
      layout: ['.*', '..', '..'],
      forgiven: 1,
    });
    expect(message(game)).to.match(/^Guess forgiven You had to guess/);
    expect(spoken(game)).to.match(/^Guess forgiven\..*Opened/);
    expect(game.heard).not.to.include('lose');
  });

  it('forgives a defuse and a chord too, and the review calls them forced', async () => {
    const defused = await playOn(...COIN_TOSS);
    await attempt(defused, 0, 1, { button: 'right' });
    const chorded = await playOn(...COIN_TOSS, { rules: 'classic' });
    await attempt(chorded, 0, 1, { button: 'right' });
    expect(chorded.state.forgiven).to.equal(0);
    await attempt(chorded, 1, 0);
    for (const game of [defused, chorded]) {
      const { verdict, fatal } = (await game.review()).at(-1);
      expect([game.state.status, verdict, fatal]).to.eql(['won', 'forced', false]);
      expect(message(game)).to.match(/You had to guess/);
    }
  });

  it('never lets a player lose who follows the hints', async () => {
    for (const rules of ['spam', 'classic']) {
      const game = await play(`forgiving size="5" mines="11" first-click="any" rules="${rules}"`);
      for (let hint = await game.showHint(); hint; hint = await game.showHint()) {
        const button = hint.action === 'flag' ? 'right' : 'left';
        await attempt(game, hint.row, hint.column, { button });
      }
      expect(game.state.status).to.equal('won');
      game.remove();
    }
  });

  it('forgives any cell of a 50/50 of four, though other cells are far safer', async () => {
    const rows = [
      '******',
      '**..**',
      '*.*..*',
      '*..*.*',
      '**..**',
      '******',
      '......',
      '*.....',
      '......',
    ];
    const ring = [
      [1, 2],
      [1, 3],
      [2, 1],
      [2, 4],
      [3, 1],
      [3, 4],
      [4, 2],
      [4, 3],
    ];
    const game = await playOn(rows.join('/'), ring);
    rows.slice(0, 6).forEach((cells, row) => {
      for (const { index } of cells.matchAll(/\*/g)) {
        if (row !== index || row < 2 || row > 3) game.flag(row, index);
      }
    });
    await attempt(game, 3, 3);
    expect([game.state.status, game.state.forgiven]).to.eql(['playing', 1]);
  });

  const LOSSES = {
    'a mistake': ['*../.../...', [[2, 2]], [0, 0]],
    'a guess that was not needed': [
      '*..*/..../....',
      [
        [1, 0],
        [1, 1],
        [2, 0],
      ],
      [0, 0],
    ],
    'a bad guess': ['.*../*.../..../..../....', [[0, 0]], [0, 1]],
  };
  for (const [name, [layout, opened, fatal]] of Object.entries(LOSSES)) {
    it(`lets ${name} lose`, async () => {
      const game = await playOn(layout, opened, { rules: 'spam' });
      await attempt(game, ...fatal);
      expect([game.state.status, layoutOf(game).join('/')]).to.eql(['lost', layout]);
    });
  }

  it('helps no method, and changes nothing for a move that the page cancels', async () => {
    const game = await playOn(...COIN_TOSS);
    game.addEventListener('sweeper-before-move', (event) => event.preventDefault(), { once: true });
    await attempt(game, 0, 0);
    expect([layoutOf(game)[0], game.state.forgiven]).to.eql(['*.', 0]);
    expect(message(game)).not.to.match(/forgiven/);
    game.reveal(0, 0);
    expect(game.state.status).to.equal('lost');
  });

  it('forgives the guess that practice lets through', async () => {
    const game = await playOn(...COIN_TOSS, { attributes: 'practice' });
    await attempt(game, 0, 0);
    expect([game.state.status, game.state.forgiven]).to.eql(['playing', 1]);
  });

  it('has no effect with a seed, a fixed board or a no-guess deal', async () => {
    for (const attributes of ['seed="a"', 'seed="daily"', 'board="*./.."', 'no-guess']) {
      expect((await play(`forgiving ${attributes}`)).state).not.to.have.property('forgiven');
    }
  });

  it('leaves the layout of a loaded code as it is', async () => {
    const game = await playOn(...COIN_TOSS);
    await game.load(await game.shareCode());
    await attempt(game, 0, 0);
    expect(game.state.status).to.equal('lost');
  });

  it('gives its rule before the first move, and goes on forgiving in a retry', async () => {
    const retried = await play(`forgiving ${TINY} controls="retry"`);
    expect(message(retried)).to.match(/never loses, unless another is far safer/);
    const mine = await openCorner(retried);
    await click(part(retried, 'retry'));
    await waitUntil(() => retried.state.status === 'ready');
    await attempt(retried, 0, 0);
    await attempt(retried, ...mine);
    expect([retried.state.status, retried.state.forgiven]).to.eql(['playing', 1]);
  });

  it('plays the move as the mines lie where the count reaches its bound, and says so', async () => {
    const side = 81;
    const isClue = (n) => Math.floor(n / side) % 2 === 1 && (n % side) % 2 === 1;
    const cells = Array.from({ length: side * side }, (_, n) => n);
    const text = cells.map((n) => (!isClue(n) && (n * n + 3 * n) % 17 < 8 ? '*' : '.')).join('');
    const layout = text.match(new RegExp(`.{${side}}`, 'g')).join('/');
    const opened = cells.filter(isClue).map((n) => [Math.floor(n / side), n % side]);
    const game = await playOn(layout, opened);
    cell(game, 0, 0)?.scrollIntoView();
    part(game, 'board').scrollTo(0, 0);
    await waitUntil(() => cell(game, 0, 0));
    await attempt(game, 0, 0);
    expect(game.state.status).to.equal('lost');
    // The verdict on the loss has reached the bound too by now, and must not take the message's place.
    expect(message(game)).to.match(/too long to tell whether you had to guess/);
    expect(game.heard).not.to.include('error:limit');
  });

  it('comes back after a reload with its layout and its count, which the summary gives', async () => {
    const attributes = `forgiving ${TINY} storage-key="k" controls="menu share"`;
    const first = await play(attributes);
    await attempt(first, ...(await openCorner(first)));
    const [view, layout] = [first.view(), layoutOf(first)];
    first.remove();
    const game = await play(attributes);
    expect([game.view(), layoutOf(game), game.state.forgiven]).to.eql([view, layout, 1]);
    const at = layout.join('').indexOf('*');
    await attempt(game, Math.floor(at / 2), at % 2, { button: 'right' });
    await waitUntil(() => part(game, 'summary'));
    expect(textOf(part(game, 'summary'))).to.match(/Forgiving.*1 guess was forgiven\./);
    expect(await game.shareText()).to.match(/^.*Forgiving\n/);

    expect((await game.records()).won).to.equal(1);
    game.forgiving = false;
    expect([(await game.records()).played, game.state.bestMs]).to.eql([0, null]);
  });

  it('is a choice in the menu, in place of a grade, and is kept', async () => {
    const attributes = 'difficulty="easy" controls="menu" storage-key="k"';
    const first = await play(attributes);
    await openMenu(first);
    await pick(first, 'Forgive guesses');
    expect(field(first, 'logic').checked).to.equal(true);
    await click(named(first, 'Start'));
    await first.updateComplete;
    first.remove();

    const game = await play(attributes);
    expect([game.state.forgiven, game.state.difficulty]).to.eql([0, null]);
    await openMenu(game, 'Statistics');
    await waitUntil(() => /Forgiving/.test(tabText(game)));
    await click(named(game, 'Board', '[role=tab]'));
    await pick(game, 'Hard');
    expect(field(game, 'forgiving').checked).to.equal(false);
  });
});
