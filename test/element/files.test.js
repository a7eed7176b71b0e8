// Snapshots, files and share codes, as the element takes and gives them.
import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { readGame } from 'spam-sweeper/formats';
import { cell, click, part, places, play, thrown } from './helpers.js';
import './storage-helpers.js';

describe('restore and load', () => {
  it('replace the game but never the settings', async () => {
    const source = await play();
    source.reveal(0, 1);
    source.pause();
    const game = await play('size="5"');
    game.restore(JSON.parse(JSON.stringify(source.save())));
    expect({ view: game.view(), paused: game.state.paused, size: game.size }).to.eql({
      view: source.view(),
      paused: true,
      size: 5,
    });
    await game.load(await source.shareCode());
    expect(game.view()).to.eql(source.view());
    game.newGame();
    expect(game.state.rows).to.equal(5);
  });

  it('keep the own rules for a bare board, and show a replay after its last move', async () => {
    const game = await play('');
    await game.load(Uint8Array.of(2, 1, 0, 1, 0, 0));
    expect(game.state).to.include({ rules: 'spam', columns: 2 });
    await game.load('Board:\n*0\nEvents:\n0 lc (24 8)\n0 lr (24 8)\n');
    expect({
      rules: game.state.rules,
      status: game.state.status,
      heardWin: game.heard.includes('win'),
      hash: location.hash,
    }).to.eql({ rules: 'classic', status: 'won', heardWin: false, hash: '' });
  });

  it('judge a mid-game board by the own rules', async () => {
    const game = await play('');
    await game.load('*__');
    game.flag(0, 0);
    expect(game.state.status).to.equal('won');
    game.rules = 'classic';
    const { code, message } = await game.load('*__').catch((error) => error);
    expect({ code, saysComplete: message.includes('already complete') }).to.eql({
      code: 'invalid-input',
      saysComplete: true,
    });
  });

  it('leave the game untouched when refused', async () => {
    const game = await play();
    game.reveal(0, 1);
    const errors = [
      thrown(() => game.restore({ version: 9 })),
      ...(await Promise.all(
        ['..*\n..', '*w.'].map((text) => game.load(text).catch((error) => error)),
      )),
    ];
    expect({ codes: errors.map(({ code }) => code), revealed: game.state.revealed }).to.eql({
      codes: Array(3).fill('invalid-input'),
      revealed: 1,
    });
  });

  it('take effect in the order of the calls', async () => {
    const game = await play('');
    await Promise.all([game.load('*.'), game.load('*..')]);
    expect(game.state.columns).to.equal(3);
    await Promise.all([game.load('*.'), game.newGame()]);
    expect(game.state.columns).to.equal(12);
  });

  it('carry a no-guess game that is not dealt yet', async () => {
    const game = await play('no-guess first-click="marked"');
    const { board } = readGame(await game.shareCode());
    const other = await play('');
    other.restore(game.save());
    other.reveal(other.state.start.row, other.state.start.column);
    await other.updateComplete;
    expect(Game.restore(other.save()).layout()).to.eql(board.map((text) => text.replace('+', '.')));
  });
});

describe('a safe start', () => {
  const CROWDED = 'size="6" mines="25"';

  for (const more of ['', 'no-guess mines="5"', 'first-click="safe"', 'rules="classic"']) {
    it(`is marked in a code that is shared before the first move: ${more || 'by default'}`, async () => {
      const source = await play(`${more} ${CROWDED}`);
      const game = await play('');
      await game.load(await source.shareCode());
      await game.updateComplete;
      expect(game.state).to.include({ status: 'ready', mines: source.state.mines });
      part(game, 'cell-start').scrollIntoView();
      await click(part(game, 'cell-start'));
      expect(game.state.revealed).to.be.above(0);
    });
  }

  it('leaves a shared game its flags', async () => {
    const source = await play(`${CROWDED} rules="classic"`);
    source.flag(3, 3);
    const { board } = readGame(await source.shareCode());
    expect([/[!w]/.test(board[3][3]), board.join('').split('+').length]).to.eql([true, 2]);
  });

  it('is marked after the first reveal is undone, also after a reload', async () => {
    const first = await play(`storage-key="k" ${CROWDED} controls="undo"`);
    await click(cell(first, 1, 4));
    await click(part(first, 'undo'));
    first.remove();
    const game = await play(`storage-key="k" ${CROWDED}`);
    await click(cell(game, 5, 0));
    expect({ start: places(game, 'cell-start'), status: game.state.status }).to.eql({
      start: ['1,4'],
      status: 'playing',
    });
    expect(readGame(await game.shareCode()).board[1][4]).to.equal('+');
  });
});
