// Positions in load(), and moves as data.
import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { cell, click, frame, message, part, play, spoken, thrown, waitUntil } from './helpers.js';

const MADE_UP = /hidden (cans|mines) are made up/;

async function loaded(text, attributes = '') {
  const game = await play(attributes);
  await game.load(text);
  await game.updateComplete;
  return game;
}

describe('a loaded position', () => {
  it('shows as it was typed, says that its mines are made up, and gives exact odds', async () => {
    const game = await loaded('Mines: 3\n1 1 . .\n. . . .\n. . . .', 'controls="hint odds"');
    expect(game.view()).to.eql(['11??', '????', '????']);
    expect(message(game)).to.match(MADE_UP);
    await waitUntil(() => MADE_UP.test(spoken(game)));
    await click(part(game, 'odds'));
    await waitUntil(() => cell(game, 1, 0).textContent === '50%');
    expect(game.play(await game.showHint())).to.equal(true);
    expect(game.state.status).to.equal('playing');
    game.newGame();
    await game.updateComplete;
    expect(message(game)).not.to.match(MADE_UP);
  });

  it('keeps a wrong flag under classic rules, and a defused can under spam rules', async () => {
    const flagged = await loaded('Mines: 1\n01F\n01?\n011');
    expect([flagged.state.rules, ...flagged.view()]).to.eql(['classic', '01F', '01?', '011']);
    const defused = await loaded('Mines: 2\nS1??\n11??', 'rules="classic"');
    expect([defused.state.rules, ...defused.view()]).to.eql(['spam', 'S1??', '11??']);
  });

  it("takes its level's total where it has none, and says so", async () => {
    const game = await loaded(['1????????', ...Array(8).fill('?'.repeat(9))].join('\n'));
    expect(game.state).to.include({ rows: 9, mines: 10, revealed: 1 });
    expect(message(game)).to.contain('No total was given, so the level’s 10 is assumed.');
  });

  it('has flags for its known mines, whichever marks it is written with', async () => {
    for (const rows of ['01*??/012??/001??', '01*../012../001..', '01Mxx/012xx/001xx']) {
      const game = await loaded(`Mines: 3\n${rows.replaceAll('/', '\n')}`);
      expect(game.view(), rows).to.eql(['01F??', '012??', '001??']);
    }
  });

  for (const [text, code, cause] of [
    ['...../11211/00000', 'invalid-input', /3 × 5 position needs its total/],
    ['Mines: 1\n1k\nkk', 'invalid-input', /line 2.*"k" is not a cell of a position/],
    ['Mines: 1\n1*?\n*??', 'invalid-input', /line 2.*fit no meaning of "\*"/],
    ['Minen: 1\n1?\n??', 'invalid-input', /"Minen: 1" was not understood/],
    ['Mines: 1\n⬜🟦\n🟦🟦', 'invalid-input', /line 2.*"⬜" is not a cell of a position/],
    ['Mines: 4\n1?\n??', 'impossible', /total/],
    ['Mines: 1\n4?\n??', 'impossible', /numbers.*row 0, column 0/],
  ]) {
    it(`${JSON.stringify(text)} is refused with its cause, and the game stays`, async () => {
      const game = await play();
      game.reveal(0, 1);
      const before = game.view();
      const error = await game.load(text).catch((error) => error);
      expect([error.code, game.view()]).to.eql([code, before]);
      expect(error.message).to.match(cause);
    });
  }

  it('of a million cells lets frames be drawn, and gives way to a new game', async () => {
    const large = new Game({ size: 1000, mines: 150_000, seed: 1 });
    large.reveal(500, 500);
    const text = `Mines: 150000\n${large.view().join('\n')}`;
    const game = await loaded('Mines: 1\n1?\n??');
    let frames = 0;
    let isDone = false;
    const loading = game.load(text).finally(() => (isDone = true));
    for (; !isDone; frames++) await frame();
    await loading;
    expect([frames > 1, game.state.rows]).to.eql([true, 1000]);

    const overtaken = game.load(text);
    game.newGame();
    await overtaken;
    expect(game.state.rows).to.equal(12);
  });
});

describe('play()', () => {
  it('wins a game from hints alone, and lifts a wrong flag on the way', async () => {
    const game = await play('board="*_w/___" rules="classic"');
    const actions = [];
    for (let hint = await game.showHint(); hint; hint = await game.showHint()) {
      actions.push(`${hint.action} ${game.play(hint)}`);
    }
    expect([...actions, game.state.status]).to.eql(['flag true', 'reveal true', 'won']);
  });

  it('refuses what is no move', async () => {
    const game = await play();
    const moves = [null, { action: 'open', row: 0, column: 0 }, { action: 'flag', row: 9 }];
    expect(moves.map((move) => thrown(() => game.play(move)).code)).to.eql(
      Array(3).fill('invalid-move'),
    );
  });
});
