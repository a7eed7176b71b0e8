// explain(): the review's lesson for a move that has not been played.
import { expect } from '@open-wc/testing';
import { listen, message, places, play } from './helpers.js';

const ONE_TWO_ONE = 'board="_____/.*.*." rules="classic" readonly';
const reveal = (row, column) => ({ action: 'reveal', row, column });

describe('explain()', () => {
  it('marks a mistake and its clues, says why, and plays nothing', async () => {
    const game = await play(ONE_TWO_ONE);
    const [view, events] = [game.view(), listen(game)];
    const { verdict, risk } = await game.explain(reveal(1, 1));
    await game.updateComplete;
    expect({ verdict, risk, view: game.view() }).to.eql({ verdict: 'mistake', risk: 1, view });
    expect(message(game)).to.match(
      /^You opened the \+ cell at 100% risk. You should have flagged it. /,
    );
    expect(places(game, 'cell-move')).to.eql(['1,1']);
    expect(places(game, 'cell-clue')).to.eql(['0,1', '0,2', '0,3']);
    expect([game.state.assisted, events]).to.eql([true, ['change:hint']]);
  });

  it('agrees with the review of the game in which the move is then played', async () => {
    const game = await play('board="_./*." rules="classic"');
    const { verdict, risk, fatal } = await game.explain(reveal(1, 0));
    game.play(reveal(1, 0));
    expect((await game.review())[0]).to.include({ verdict, risk, fatal });
  });

  it('marks the number that a chord presses, until the next move', async () => {
    const game = await play('board="w_./*.." rules="classic"');
    await game.explain({ action: 'chord', row: 0, column: 1 });
    await game.updateComplete;
    expect([places(game, 'cell-move'), places(game, 'cell-wrong')]).to.eql([['0,1'], ['0,0']]);
    game.flag(0, 0);
    await game.updateComplete;
    expect(places(game, 'cell-move')).to.eql([]);
  });

  for (const [what, attributes, move] of [
    ['a classic flag', ONE_TWO_ONE, { action: 'flag', row: 1, column: 1 }],
    ['a move that changes nothing', ONE_TWO_ONE, reveal(0, 0)],
    ['a protected first reveal', 'size="4" mines="15"', reveal(0, 0)],
    ['a move on a board that is not dealt yet', 'level="beginner" no-guess', reveal(0, 0)],
  ]) {
    it(`gives null for ${what}, and changes nothing`, async () => {
      const game = await play(attributes);
      const events = listen(game);
      expect([await game.explain(move), game.state.assisted, events]).to.eql([null, false, []]);
    });
  }

  it('gives null if the game changes meanwhile, and refuses a cell off the board', async () => {
    const game = await play(ONE_TWO_ONE);
    const explained = game.explain(reveal(1, 1));
    game.reveal(1, 0);
    expect(await explained).to.equal(null);
    expect(await game.explain(reveal(2, 0)).catch(({ code }) => code)).to.equal('invalid-move');
  });
});
