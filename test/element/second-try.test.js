// "Try it" in a review, and what the coach knows after a loss that was taken back.
import { expect } from '@open-wc/testing';
import {
  all,
  cell,
  click,
  message,
  named,
  part,
  places,
  play,
  press,
  says,
  waitUntil,
} from './helpers.js';
import { openMenu, violationsOf } from './menu-helpers.js';
import { countsOf } from './storage-helpers.js';

/** 1-1 at the left wall: only (1,2) and (0,2) are certain, and both are safe. */
const BOARD = 'board="__../*.../...*"';

async function atFirstMoment(game) {
  await game.updateComplete;
  part(game, 'review').click();
  await says(game, /^Review(?!ing)/);
  await click(named(game, 'Next moment'));
  await says(game, /^1 of/);
  return game;
}

async function lostByGuess(more = '') {
  const game = await play(`${BOARD} ${more}`);
  game.reveal(1, 0);
  return atFirstMoment(game);
}

describe('Try it', () => {
  it('comes before the answer, judges each try, and changes no game and no record', async () => {
    const game = await lostByGuess('storage-key="k"');
    const before = [game.save(), await game.records(), game.heard.length];
    expect([message(game).includes('safe'), places(game, 'cell-hint')]).to.eql([false, []]);
    await click(named(game, 'Try it'));
    await says(game, /^Find a certain step/);
    await click(cell(game, 2, 0));
    await says(game, /^Not played: that is a guess/);
    await click(cell(game, 1, 2), { key: 'Shift' });
    await says(game, /^Not played: that cell is safe/);
    await click(cell(game, 0, 2));
    await says(game, /^Right/);
    expect(places(game, 'cell-safe')).to.eql(['0,2']);
    expect(await violationsOf(game)).to.eql([]);

    await click(named(game, 'Answer'));
    await says(game, /The ticked cell was safe instead/);
    await click(cell(game, 2, 0));
    expect(message(game)).to.include('The ticked cell was safe instead');
    expect([game.save(), await game.records(), game.heard.length]).to.eql(before);
  });

  it('works by keys alone', async () => {
    const game = await lostByGuess();
    named(game, 'Try it').focus();
    await press('Enter', 'ArrowRight', 'ArrowRight', 'Enter');
    await says(game, /^Right/);
    await press('Tab', 'Tab', 'Enter');
    await says(game, /The ticked cell/);
    expect(game.shadowRoot.activeElement.id).to.equal('review-next');
  });

  it('takes a flag on a certain mine under classic rules', async () => {
    const game = await play('board="*_/__/.*/.." rules="classic"');
    game.reveal(0, 0);
    await atFirstMoment(game);
    await click(named(game, 'Try it'));
    await click(cell(game, 0, 0), { button: 'right' });
    await says(game, /^Right/);
  });

  it('in a past game leaves the mode and the board of the game under way as they were', async () => {
    const game = await play(`${BOARD} controls="mode menu new"`);
    game.reveal(1, 0);
    game.newGame();
    game.reveal(1, 2);
    await openMenu(game, 'Statistics');
    const view = game.view();
    all(game, '#past-0')[0].click();
    await says(game, /^Game of/);
    await click(named(game, 'Next moment'));
    await waitUntil(() => named(game, 'Try it'));
    await click(named(game, 'Try it'));
    await click(all(game, '#review-mode')[0]);
    // In the game under way this cell is open.
    await click(cell(game, 1, 2));
    await says(game, /^Not played: that cell is safe/);
    await press('Escape');
    await waitUntil(() => game.state.mode === 'reveal');
    expect([game.view(), await countsOf(game)]).to.eql([view, '0 of 1']);
  });

  it('leaves a new game in the mode that the page set', async () => {
    const game = await play(BOARD);
    await click(part(game, 'mode'));
    game.reveal(1, 0);
    await atFirstMoment(game);
    await click(named(game, 'Try it'));
    await click(part(game, 'new'));
    await game.updateComplete;
    expect(game.state).to.include({ status: 'ready', mode: 'reveal' });
  });

  it('is not offered on a board that takes no move', async () => {
    const game = await lostByGuess('readonly controls="review"');
    expect([named(game, 'Try it'), message(game).includes('was safe instead')]).to.eql([
      undefined,
      true,
    ]);
  });
});

describe('after a loss that was taken back', () => {
  it('the hint and the odds know the mine, and no hint opens it', async () => {
    const game = await play('rules="classic" board="__*/__." controls="hint odds"');
    game.reveal(0, 2);
    game.undo();
    const first = await game.showHint();
    expect(first).to.include({ kind: 'mine', row: 0, column: 2 });
    expect(message(game)).to.include('You saw that in the loss that you took back.');
    game.play(first);
    expect(await game.showHint()).to.include({ kind: 'safe', row: 1, column: 2, risk: 0 });
    await click(part(game, 'odds'));
    await waitUntil(() => cell(game, 1, 2).textContent === '0%');
  });

  it('no hint guesses a mine that the loss has shown', async () => {
    for (let seed = 0; seed < 12; seed++) {
      const game = await play(
        `size="5" mines="8" first-click="any" rules="classic" seed="${seed}"`,
      );
      for (let n = 0; game.state.status !== 'lost'; n++) game.reveal(Math.floor(n / 5), n % 5);
      game.undo();
      for (let hint; (hint = await game.showHint());) game.play(hint);
      expect(game.state.status, `seed ${seed}`).to.equal('won');
    }
  });

  it('the review has that loss after a reload, and calls the defuse proven', async () => {
    const first = await play('board="__*/__." storage-key="k"');
    first.reveal(0, 2);
    first.undo();
    const second = await play('board="__*/__." storage-key="k"');
    second.flag(0, 2);
    const game = await atFirstMoment(await play('board="__*/__." storage-key="k"'));
    expect(message(game)).to.match(
      /forced guess.*at 50% risk. The move lost, and you took it back/,
    );
    expect((await game.review()).map(({ verdict }) => verdict)).to.eql(['proven']);
  });
});
