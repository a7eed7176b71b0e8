import { expect, fixture } from '@open-wc/testing';
import { BOARD, cell, click, listen, play, press, thrown } from './helpers.js';

describe('events', () => {
  it('come in order, as plain data with the state', async () => {
    const game = await play('board="*."');
    game.flag(0, 0);
    expect(game.heard).to.eql(['change:new', 'before-move', 'start', 'move', 'win', 'change:move']);
    const { details } = game.heard;
    expect(JSON.parse(JSON.stringify(details))).to.eql(details);
    expect(details[3]).to.eql({
      state: game.state,
      move: { action: 'flag', row: 0, column: 0 },
      source: 'api',
    });
    expect(details[4].stats).to.include({ bbbv: 1, clicks: 1, bbbvPerSecond: null });
  });

  it('name their source', async () => {
    const game = await play();
    await click(cell(game, 0, 1));
    await press('ArrowDown', 'Enter');
    expect(game.heard.details.flatMap(({ source }) => source ?? [])).to.eql([
      'pointer',
      'pointer',
      'keyboard',
      'keyboard',
    ]);
  });

  it('stop after the first for a move that changes nothing, and never start for a bad one', async () => {
    const game = await play();
    expect(game.chord(1, 1)).to.equal(false);
    expect(thrown(() => game.reveal(9, 0)).code).to.equal('invalid-move');
    expect(game.heard).to.eql(['change:new', 'before-move']);
  });

  it('let a listener cancel a move', async () => {
    const game = await play();
    game.addEventListener('sweeper-before-move', (event) => event.preventDefault());
    expect({ played: game.reveal(0, 0), status: game.state.status }).to.eql({
      played: false,
      status: 'ready',
    });
  });

  for (const [what, change] of [
    ['a method', (game) => game.newGame()],
    ['a setting', (game) => (game.board = '*.')],
    ['a bad setting', (game) => (game.rules = 'x')],
  ]) {
    it(`drop a move whose before-move listener changes the game by ${what}`, async () => {
      const game = await play();
      game.addEventListener('sweeper-before-move', () => change(game));
      expect(game.reveal(2, 3)).to.equal(false);
      expect(game.heard).not.to.include('move');
    });
  }

  it('queue behind before-move too, for listeners further up', async () => {
    const game = await play();
    game.addEventListener('sweeper-before-move', () => game.newGame());
    game.reveal(0, 1);
    expect(game.heard).to.eql(['change:new', 'before-move', 'change:new']);
  });

  it('never let newGame() in a listener swallow a win', async () => {
    const game = await play('board="*."');
    let seen;
    game.addEventListener('sweeper-move', () => {
      game.newGame();
      seen = game.state.status;
    });
    game.flag(0, 0);
    expect({ seen, laterEvents: game.heard.slice(3) }).to.eql({
      seen: 'ready',
      laterEvents: ['move', 'win', 'change:move', 'change:new'],
    });
    expect(game.heard.details[4].state.status).to.equal('won');
  });

  it('report each other cause once, and a restore as nothing more', async () => {
    const game = await play();
    game.reveal(0, 0);
    const lost = game.save();
    game.heard.length = 0;
    game.undo();
    game.pause();
    game.pause();
    game.resume();
    game.mode = 'flag';
    await game.showHint();
    game.restore(lost);
    expect(game.heard).to.eql(
      ['undo', 'pause', 'resume', 'mode', 'hint', 'restore'].map((cause) => `change:${cause}`),
    );
  });

  it('greet the first connection once, whatever happened before it, and no later one', async () => {
    const wrapper = await fixture('<div></div>');
    const game = Object.assign(document.createElement('spam-sweeper'), { size: 5 });
    const heard = listen(game);
    expect(game.state.rows).to.equal(5);
    game.board = BOARD;
    game.restore(game.save());
    for (let n = 0; n < 2; n++) {
      wrapper.append(game);
      await game.updateComplete;
    }
    expect(heard).to.eql(['change:restore']);
  });
});
