// Each game counts once, under the kind of board that it was begun on.
import { expect } from '@open-wc/testing';
import { click, part, play } from './helpers.js';
import { countsOf, errorsOf, nameOf, win } from './storage-helpers.js';

const RANDOM = 'storage-key="k" size="4" mines="2"';
const MARKED = 'storage-key="k" first-click="marked"';
const today = () => new Date().toISOString().slice(0, 10);
const begin = (game) => game.reveal(game.state.start.row, game.state.start.column);

describe('a game', () => {
  it('that is left for the daily puzzle is a loss in free play, and not a daily one', async () => {
    const game = await play(MARKED);
    begin(game);
    game.seed = 'daily';
    begin(game);
    const daily = await countsOf(game);
    game.seed = null;
    expect({ daily, free: await countsOf(game) }).to.eql({ daily: '0 of 0', free: '0 of 1' });
  });

  it('of practice does not count once it is taken back with practice off', async () => {
    const game = await play(`${RANDOM} practice`);
    game.reveal(0, 0);
    game.practice = false;
    await click(part(game, 'new'));
    await click(part(game, 'take-back'));
    expect([(await win(game)).status, await countsOf(game)]).to.eql(['won', '0 of 0']);
  });

  it('of practice does not count after a reload with practice off', async () => {
    (await play(`${RANDOM} practice`)).reveal(0, 0);
    const game = await play(RANDOM);
    expect([(await win(game)).status, await countsOf(game)]).to.eql(['won', '0 of 0']);
  });

  it("on a seed that is spelt as today's date leaves the daily puzzle's first attempt", async () => {
    await win(await play(`${RANDOM} seed="${today()}"`));
    const daily = await play(`${RANDOM} seed="daily"`);
    expect(daily.state).to.include({ attempt: 1, status: 'ready' });
    await win(daily);
    expect(await daily.records()).to.include({ won: 1, streak: 1 });
  });
});

describe('the tallies', () => {
  it('outlast a tab on 1.0.0 that rewrites its records', async () => {
    await win(await play(RANDOM));
    const best = { 'spam 9x9/10 opening': 7000 };
    localStorage['k:records'] = JSON.stringify({ version: 1, best, attempts: {} });
    expect({
      counts: await countsOf(await play(RANDOM)),
      itsBest: (await play('storage-key="k" level="beginner"')).state.bestMs,
    }).to.eql({ counts: '1 of 1', itsBest: 7000 });
  });

  it('keep the daily streak through forty other seeds', async () => {
    const game = await play(`${RANDOM} seed="daily"`);
    await win(game);
    for (let seed = 0; seed < 40; seed++) await win(Object.assign(game, { seed }));
    const first = await countsOf(Object.assign(game, { seed: 0 }));
    game.seed = 'daily';
    expect({ first, streak: (await game.records()).streak }).to.eql({ first: '1 of 1', streak: 1 });
  });

  it('and every other entry keep the fields that a later release has added', async () => {
    const game = await play(`${RANDOM} seed="1"`);
    await win(game);
    const names = Object.keys(localStorage).filter((name) => !/:(game-|result-)/.test(name));
    for (const name of names) {
      localStorage[name] = JSON.stringify({ ...JSON.parse(localStorage[name]), later: 7 });
    }
    game.newGame();
    await win(game);
    expect(names.sort().map((name) => [name, JSON.parse(localStorage[name]).later])).to.eql(
      ['attempts', 'game', 'tallies'].map((entry) => [nameOf(entry), 7]),
    );
  });
});

describe('an entry with values of the wrong type', () => {
  const tally = { played: 1, won: 1, streak: 1, bestStreak: 1, recent: [] };
  for (const damage of [{ played: 'x' }, { recent: [null] }]) {
    it(`is set aside, and costs no other kind of board: ${JSON.stringify(damage)}`, async () => {
      const kinds = { 'spam 4x4/2 opening': { ...tally, ...damage }, 'spam 4x4/3 opening': tally };
      const text = JSON.stringify({ version: 1, best: {}, attempts: {}, kinds });
      localStorage['k:records'] = text;
      const game = await play(RANDOM);
      await win(game);
      expect({
        damaged: await countsOf(game),
        other: await countsOf(Object.assign(game, { mines: 3 })),
        errors: errorsOf(game),
        setAside: localStorage[nameOf('old-records:unread-1')],
      }).to.eql({ damaged: '1 of 1', other: '1 of 1', errors: ['error:storage'], setAside: text });
    });
  }

  it('is set aside where the last game is missing from it', async () => {
    const first = await play(RANDOM);
    first.reveal(0, 0);
    await click(part(first, 'new'));
    const name = Object.keys(localStorage).find((each) => each.endsWith(':previous'));
    const { origin, ...rest } = JSON.parse(localStorage[name]);
    localStorage[name] = JSON.stringify({ ...rest, origin: [origin] });
    const game = await play(RANDOM);
    expect({
      offered: Boolean(part(game, 'take-back')),
      errors: errorsOf(game),
      setAside: `${name}:unread-1` in localStorage,
    }).to.eql({ offered: false, errors: ['error:storage'], setAside: true });
  });
});

describe('entries that are not ours to change', () => {
  for (const text of [
    'level 7',
    '{"version":1,"score":7}',
    '{"version":2,"signature":"","steps":[]}',
  ]) {
    it(`stay as they are under the bare key: ${text}`, async () => {
      Object.assign(localStorage, { k: text, 'k:menu': text, 'k:records': text });
      const game = await play(`${RANDOM} controls="menu"`);
      await win(game);
      expect({
        entries: [localStorage.k, localStorage['k:menu'], localStorage['k:records']],
        errors: errorsOf(game),
        resumed: (await play(RANDOM)).state.status,
      }).to.eql({ entries: [text, text, text], errors: [], resumed: 'won' });
    });
  }

  for (const entry of ['game', 'tallies', 'attempts', 'previous', 'menu']) {
    it(`stay as a newer release wrote them: ${entry}`, async () => {
      localStorage[nameOf(entry)] = '{"version":2}';
      const game = await play(`${RANDOM} seed="1" controls="menu new"`);
      game.reveal(0, 0);
      await click(part(game, 'new'));
      await win(game);
      expect({
        text: localStorage[nameOf(entry)],
        errors: errorsOf(game),
        counts: await countsOf(game),
      }).to.eql({ text: '{"version":2}', errors: ['error:storage'], counts: '1 of 2' });
    });
  }
});
