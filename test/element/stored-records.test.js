// Each game counts once, under the kind of board that it was begun on.
import { expect } from '@open-wc/testing';
import { click, part, play } from './helpers.js';
import { countsOf, errorsOf, fillStorage, headName, nameOf, win } from './storage-helpers.js';

const RANDOM = 'storage-key="k" size="4" mines="2"';
const MARKED = 'storage-key="k" first-click="marked"';
const today = () => new Date().toISOString().slice(0, 10);
const begin = (game) => game.reveal(game.state.start.row, game.state.start.column);

describe('a game', () => {
  it('that is left for the daily puzzle is no loss, and can be gone back to', async () => {
    const game = await play(MARKED);
    begin(game);
    const view = game.view();
    game.seed = 'daily';
    begin(game);
    const daily = await countsOf(game);
    game.seed = null;
    expect([daily, await countsOf(game), game.view()]).to.eql(['0 of 0', '0 of 0', view]);
  });

  it('that is left for the daily puzzle with no key is a loss in free play', async () => {
    const game = await play('first-click="marked"');
    begin(game);
    begin(Object.assign(game, { seed: 'daily' }));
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
    const names = Object.keys(localStorage).filter((name) => !/-0$|:result-/.test(name));
    for (const name of names) {
      localStorage[name] = JSON.stringify({ ...JSON.parse(localStorage[name]), later: 7 });
    }
    game.newGame();
    await win(game);
    expect(names.sort().map((name) => [name, JSON.parse(localStorage[name]).later])).to.eql(
      [nameOf('attempts'), headName(), nameOf('tallies')].map((name) => [name, 7]),
    );
  });
});

describe('a file of records', () => {
  async function wins(game, count) {
    for (let n = 0; n < count; n++) {
      game.newGame();
      await win(game);
    }
    return game;
  }

  it('from full storage counts its games once, after there was room for them and a reload', async () => {
    const first = await play(RANDOM);
    const makeRoom = fillStorage();
    const file = await (await wins(first, 3)).exportRecords();
    makeRoom();
    first.remove();
    const game = await play(RANDOM);
    await game.importRecords(file);
    expect(await countsOf(game)).to.equal('3 of 3');
  });

  it('from before the key was set counts its games once', async () => {
    const game = await wins(await play('size="4" mines="2"'), 3);
    const file = await game.exportRecords();
    game.storageKey = 'k';
    await game.updateComplete;
    await game.importRecords(file);
    expect(await countsOf(await play(RANDOM))).to.equal('3 of 3');
  });

  it('brings back the games that a reload forgot, beside those played since', async () => {
    const first = await wins(await play(RANDOM), 1);
    const makeRoom = fillStorage();
    const file = await (await wins(first, 12)).exportRecords();
    first.remove();
    makeRoom();
    const game = await wins(await play(RANDOM), 5);
    await game.importRecords(file);
    expect(await game.records()).to.include({ played: 18, streak: 18 });
  });

  it('that is imported before the key is set is kept under it', async () => {
    const file = await (await wins(await play('size="4" mines="2"'), 2)).exportRecords();
    const game = await play('size="4" mines="2"');
    await game.importRecords(file);
    game.storageKey = 'k';
    await game.updateComplete;
    expect(await countsOf(await play(RANDOM))).to.equal('2 of 2');
  });

  it('makes one streak of the long ones of two browsers', async () => {
    const other = await wins(await play('size="4" mines="2"'), 60);
    const game = await wins(await play(RANDOM), 60);
    await game.importRecords(await other.exportRecords());
    expect(await game.records()).to.include({ streak: 120, bestStreak: 120 });
  });

  for (const endedAt of ['12', '2027-03-09', '2027-03-09T10:00', '2027-02-30T10:00Z']) {
    it(`is damaged where a game ended at "${endedAt}"`, async () => {
      const game = await wins(await play(RANDOM), 1);
      const file = (await game.exportRecords()).replace(
        /"endedAt":"[^"]*"/,
        `"endedAt":"${endedAt}"`,
      );
      const error = await game.importRecords(file).catch((error) => error);
      expect(error).to.include({ code: 'invalid-input', subject: 'text' });
    });
  }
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
    const name = Object.keys(localStorage).find((each) => each.endsWith('-previous'));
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

  for (const entry of [
    'HEAD',
    'HEAD-previous',
    'game',
    'tallies',
    'attempts',
    'previous',
    'menu',
  ]) {
    it(`stay as a newer release wrote them: ${entry}`, async () => {
      const attributes = `${RANDOM} seed="1" controls="menu new"`;
      (await play(attributes)).newGame();
      const name = entry.startsWith('HEAD') ? entry.replace('HEAD', headName()) : nameOf(entry);
      localStorage.clear();
      localStorage[name] = '{"version":2}';
      const game = await play(attributes);
      game.reveal(0, 0);
      await click(part(game, 'new'));
      await win(game);
      expect({
        text: localStorage[name],
        errors: errorsOf(game),
        counts: await countsOf(game),
      }).to.eql({ text: '{"version":2}', errors: ['error:storage'], counts: '1 of 2' });
    });
  }
});
