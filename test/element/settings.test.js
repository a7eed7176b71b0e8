import { expect } from '@open-wc/testing';
import { SweeperError } from 'spam-sweeper';
import { BOARD, message, part, play, passTime, spoken, thrown } from './helpers.js';

describe('settings', () => {
  it('resolve together, in any order, as text or numbers', async () => {
    const game = await play('');
    Object.assign(game, { mines: '200', size: ' 20 ', rules: 'CLASSIC' });
    expect(game.state).to.include({ rows: 20, mines: 200, rules: 'classic' });
    expect({ mines: game.mines, attribute: game.getAttribute('mines') }).to.eql({
      mines: '200',
      attribute: null,
    });
    expect(game.heard).to.eql(['change:new', 'change:new']);
  });

  it('take the spellings of a server-rendered React page, where the hyphenated ones win', async () => {
    const game = await play(
      'firstClick="marked" noGuess longPress="5" long-press="7" storageKey=""',
    );
    expect(game).to.include({ firstClick: 'marked', noGuess: true, longPress: 7, storageKey: '' });
    game.setAttribute('longpress', '9');
    expect(game.longPress).to.equal(7);
    game.removeAttribute('long-press');
    game.removeAttribute('noguess');
    expect(game).to.include({ longPress: 9, noGuess: false });
  });

  it('take strings as JSON', async () => {
    const game = await play(`strings='{"new":"Again"}'`);
    expect(part(game, 'new').textContent).to.equal('Again');
    game.setAttribute('strings', '{new:1}');
    expect(game.error.message).to.match(/strings is "\{new:1\}".*JSON/);
  });

  it('return to the default when removed or emptied', async () => {
    const game = await play('size="5" mines="3" mode="flag" no-guess="FALSE"');
    expect({ size: game.size, noGuess: game.noGuess }).to.eql({ size: 5, noGuess: false });
    game.removeAttribute('size');
    game.removeAttribute('mode');
    game.setAttribute('mines', '');
    expect(game.state).to.include({ rows: 12, mines: 20, mode: 'reveal' });
  });

  it('restart the game only when the board changes by value', async () => {
    const game = await play('size="9" mines="10"');
    game.reveal(4, 4);
    Object.assign(game, {
      size: null,
      level: 'beginner',
      mines: '10',
      controls: 'new',
      longPress: 0,
      strings: {},
    });
    expect(game.state.status).not.to.equal('ready');
    game.board = BOARD.split('/');
    game.reveal(0, 1);
    game.board = BOARD.split('/');
    expect(game.state.revealed).to.equal(1);
  });

  it('write back the mode alone, which survives New Game', async () => {
    const game = await play('');
    expect(game.getAttributeNames()).to.eql([]);
    game.mode = 'flag';
    game.newGame();
    await game.updateComplete;
    expect({
      attribute: game.getAttribute('mode'),
      ariaPressed: part(game, 'mode').ariaPressed,
      customState: game.matches(':state(flag-mode)'),
    }).to.eql({ attribute: 'flag', ariaPressed: 'true', customState: true });
  });

  it('deal a seed again for New Game, and count the attempts that were started', async () => {
    const game = await play('seed="again"');
    game.reveal(5, 5);
    const view = game.view();
    game.newGame();
    game.newGame();
    game.reveal(5, 5);
    expect({ view: game.view(), attempt: game.state.attempt }).to.eql({ view, attempt: 2 });
    game.seed = 'another';
    expect(game.state.attempt).to.equal(1);
    game.seed = 'again';
    expect(game.state.attempt).to.equal(3);
  });

  for (const [attributes, pattern] of [
    ['size="abc"', /size is "abc".*1 to 1000/],
    ['size="5000"', /size is 5000.*1 to 1000/],
    ['size="3" mines="10"', /mines is 10.*only 9 cells/],
    ['rules="chess"', /rules is "chess".*spam, classic/],
    ['board="..*/.."', /board row 2.*2 cells/],
    ['mode="dig"', /mode is "dig".*reveal, flag/],
    ['long-press="-1"', /long-press is -1/],
    ['level="<img src=x>"', /level is "<img src=x>"/],
  ]) {
    it(`refuse ${attributes} with a message and an event`, async () => {
      const game = await play(attributes);
      expect(message(game)).to.match(pattern);
      expect({ heard: game.heard, state: game.state, code: game.error.code }).to.eql({
        heard: ['error:invalid-setting'],
        state: null,
        code: 'invalid-setting',
      });
      expect(game.shadowRoot.querySelector('[role=grid], img') === null).to.equal(true);
      expect(thrown(() => game.reveal(0, 0)) instanceof SweeperError).to.equal(true);
      for (const name of ['showHint', 'review', 'records', 'shareText']) {
        expect(await game[name]().catch(({ code }) => code), name).to.equal('invalid-setting');
      }
    });
  }

  it('lose no game, and no time, while one is invalid', async () => {
    const game = await play();
    game.reveal(0, 1);
    const before = game.state.elapsedMs;
    game.rules = 'chess';
    await game.updateComplete;
    expect({
      customState: game.matches(':state(invalid)'),
      spokeError: /chess/.test(spoken(game)),
    }).to.eql({ customState: true, spokeError: true });
    passTime(600);
    game.rules = null;
    expect({ error: game.error, topRow: game.view()[0] }).to.eql({ error: null, topRow: '?1???' });
    expect(game.state.elapsedMs - before).to.be.below(500);
    expect(game.heard.slice(-2)).to.eql(['error:invalid-setting', 'change:restore']);
  });
});

it('an invalid setting is named in the error, its event and what the methods throw', async () => {
  const game = await play('first-click="last"');
  const subjects = [game.error, game.heard.details[0], thrown(() => game.view())].map(
    ({ subject }) => subject,
  );
  expect(subjects).to.eql(Array(3).fill('first-click'));
});
