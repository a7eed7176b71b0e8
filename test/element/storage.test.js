import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { BOARD, cell, click, message, part, play, passTime, waitUntil } from './helpers.js';
import { chooseLevel } from './menu-helpers.js';
import { errorsOf, fillStorage, headName, nameOf, win, readsDuring } from './storage-helpers.js';

const KEPT = `storage-key="k" board="${BOARD}" rules="classic"`;
const RANDOM = 'storage-key="k" size="4" mines="2"';
const fixtures = async (version) => (await fetch(`/test/fixtures/${version}/storage.json`)).json();
const released = [...(await fixtures('v1')), ...(await fixtures('v1.1'))];
const { setItem } = Storage.prototype;

describe('storage', () => {
  it('is not touched without a key', async () => {
    await win(await play('size="4" mines="2"'));
    expect(localStorage.length).to.equal(0);
  });

  for (const { name, attributes, entries, state, view } of released) {
    it(`opens what a release stored: ${name}`, async () => {
      Object.assign(localStorage, entries);
      const game = await play(`storage-key="k" ${attributes}`);
      expect({ heard: game.heard, state: game.state, view: game.view() }).to.eql({
        heard: ['change:restore'],
        state: { difficulty: null, ...state },
        view,
      });
    });
  }

  for (const { name, attributes, entries, view } of released) {
    it(`moves to our own names what a release stored: ${name}`, async () => {
      Object.assign(localStorage, entries);
      const { state } = await play(`storage-key="k" ${attributes}`);
      const second = await play(`storage-key="k" ${attributes}`);
      expect({
        state: { ...second.state, elapsedMs: 0 },
        view: second.view(),
        oldNames: Object.keys(localStorage).filter((each) => !each.startsWith(nameOf(''))),
      }).to.eql({ state: { ...state, elapsedMs: 0 }, view, oldNames: [] });
    });

    it(`opens with no room to move it what a release stored: ${name}`, async () => {
      Object.assign(localStorage, entries);
      Storage.prototype.setItem = () => JSON.parse('full');
      const game = await play(`storage-key="k" ${attributes}`);
      expect({ view: game.view(), stored: { ...localStorage } }).to.eql({ view, stored: entries });
    });
  }

  it('opens the records and the last game that 1.1.0 stored', async () => {
    const { attributes, entries, records, previousView } = released.find((each) => each.records);
    Object.assign(localStorage, entries);
    const game = await play(`storage-key="k" ${attributes}`);
    expect({ records: await game.records(), cell: cell(game, 0, 0).offsetWidth }).to.eql({
      records: { ...records, days: {} },
      cell: 44,
    });
    await click(part(game, 'take-back'));
    expect(game.view()).to.eql(previousView);
  });

  it('resumes every move, undo and pause, with no warning that the page is going', async () => {
    const first = await play(KEPT);
    first.reveal(0, 1);
    for (let n = 0; n < 251; n++) first.flag(3, n % 5);
    first.reveal(0, 0);
    first.undo();
    first.pause();
    const second = await play(KEPT);
    expect({ heard: second.heard, state: second.state, save: second.save() }).to.eql({
      heard: ['change:restore'],
      state: first.state,
      save: first.save(),
    });
  });

  it('resumes an unseeded game before and after its first reveal, and a no-guess one', async () => {
    for (const more of ['rules="classic"', 'no-guess']) {
      const first = await play(`storage-key="k" ${more}`);
      first.flag(0, 0);
      const second = await play(`storage-key="k" ${more}`);
      expect(second.view()).to.eql(first.view());
      second.reveal(5, 5);
      await second.updateComplete;
      expect((await play(`storage-key="k" ${more}`)).view()).to.eql(second.view());
    }
  });

  it('writes little for a move, however large the board and long the game', async () => {
    const game = await play('storage-key="k" size="1000" rules="classic"');
    game.reveal(500, 500);
    const lengths = [];
    Storage.prototype.setItem = function (key, text) {
      lengths.push(text.length);
      setItem.call(this, key, text);
    };
    for (let n = 0; n < 500; n++) game.flag(0, n);
    expect(Math.max(...lengths)).to.be.below(3000);
  });

  it('catches up after a write that failed, and when a key comes in mid-game', async () => {
    const game = await play(`board="${BOARD}" rules="classic"`);
    game.reveal(0, 1);
    game.storageKey = 'k';
    await game.updateComplete;
    expect((await play(KEPT)).state.revealed).to.equal(1);
    Storage.prototype.setItem = () => JSON.parse('full');
    game.flag(3, 0);
    Storage.prototype.setItem = setItem;
    game.flag(3, 1);
    expect((await play(KEPT)).state.flags).to.equal(2);
  });

  it('forgets the game at New Game, and keeps the attempts', async () => {
    const first = await play(KEPT);
    first.reveal(0, 0);
    first.newGame();
    expect((await play(KEPT)).state).to.include({ status: 'ready', attempt: 2 });
  });

  it("does not force another board's game, or yesterday's, on the page, nor wipe it by a visit", async () => {
    (await play('storage-key="k" seed="2020-01-01"')).reveal(5, 5);
    for (const other of ['seed="daily"', 'seed="2020-01-01" size="9"']) {
      const game = await play(`storage-key="k" ${other}`);
      expect(game.heard).to.eql(['change:new']);
      game.remove();
    }
    expect((await play('storage-key="k" seed="2020-01-01"')).state.status).to.equal('playing');
  });

  it('keeps the best time for each kind of board, and shows a new record', async () => {
    const game = await play(RANDOM);
    const { bestMs, elapsedMs } = await win(game);
    expect({ bestMs, saysRecord: /new best time/.test(message(game)) }).to.eql({
      bestMs: elapsedMs,
      saysRecord: true,
    });
    game.newGame();
    expect({
      bestMs: (await win(game, bestMs + 30)).bestMs,
      saysBest: /Best time: /.test(message(game)),
    }).to.eql({ bestMs, saysBest: true });
    game.mines = 3;
    expect(game.state.bestMs).to.equal(null);
  });

  it('sets no record for an assisted, restored, seeded or fixed board', async () => {
    const spoilers = [
      (game) => game.showHint(),
      (game) => game.restore(game.save()),
      (game) => (game.seed = 1),
      (game) => (game.board = '..*'),
    ];
    for (const spoil of spoilers) {
      const game = await play(RANDOM);
      game.newGame();
      await spoil(game);
      expect(await win(game)).to.include({ status: 'won', bestMs: null });
    }
  });

  it("lets two tabs keep each other's records, and the later move win", async () => {
    const tabs = [await play(RANDOM), await play(`${RANDOM} rules="spam" rows="5"`)];
    for (const tab of tabs) await win(tab);
    tabs[0].undo();
    tabs[1].undo();
    await tabs[0].showHint();
    tabs[0].pause();
    tabs[0].remove();
    expect(Object.keys(JSON.parse(localStorage.getItem(nameOf('tallies'))).best).length).to.equal(
      2,
    );
    expect((await play(`${RANDOM} rows="5"`)).view()).to.eql(tabs[1].view());
  });

  for (const [entry, text, findName] of [
    ['the head', '{oops', headName],
    ['the head', '{"version":0}', headName],
    ['the snapshot', '[]', () => `${headName()}-0`],
    ['a game that has no slot', '{oops', () => nameOf('game')],
    ['the tallies', '{"version":1,"best":7}', () => nameOf('tallies')],
  ]) {
    it(`reports ${text} in ${entry}, sets it aside and plays on`, async () => {
      (await play(KEPT)).reveal(0, 1);
      const name = findName();
      localStorage.setItem(name, text);
      const game = await play(KEPT);
      game.flag(3, 3);
      expect(game.heard.filter((event) => event === 'error:storage').length).to.equal(1);
      expect({
        setAside: localStorage.getItem(`${name}:unread-1`),
        flags: (await play(KEPT)).state.flags,
      }).to.eql({ setAside: text, flags: 1 });
    });
  }

  it('leaves a damaged value in place when there is no room to set it aside', async () => {
    (await play(KEPT)).reveal(0, 1);
    const name = headName();
    localStorage.setItem(name, '{oops');
    Storage.prototype.setItem = function (key, text) {
      if (key.includes('unread')) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
    (await play(KEPT)).reveal(0, 1);
    expect(localStorage.getItem(name)).to.equal('{oops');
  });

  for (const methods of [['setItem'], ['setItem', 'getItem']]) {
    it(`never stops play when ${methods.join(' and ')} throws, and says so once`, async () => {
      for (const method of methods) {
        Storage.prototype[method] = () => {
          throw new DOMException('denied', 'SecurityError');
        };
      }
      const game = await play(RANDOM);
      expect({
        status: (await win(game)).status,
        errors: game.heard.filter((event) => event === 'error:storage').length,
      }).to.eql({ status: 'won', errors: 1 });
    });
  }
});

describe('two pages with one key', () => {
  it('each find their own game where their boards differ, and share the records', async () => {
    const pages = ['level="beginner"', 'level="expert"', 'seed="a"'].map(
      (board) => `storage-key="k" ${board}`,
    );
    const views = [];
    for (const attributes of pages) {
      const game = await play(attributes);
      game.scrollIntoView();
      await click(cell(game, 4, 4));
      views.push(game.view());
      game.remove();
    }
    await win(await play(RANDOM));
    const again = [];
    for (const attributes of pages) again.push(await play(attributes));
    expect(again.map((game) => game.view())).to.eql(views);
    expect(Object.keys(JSON.parse(await again[0].exportRecords()).kinds)).to.eql([
      'spam 4x4/2 opening',
    ]);
  });

  it('each keep the game that New Game replaced', async () => {
    const attributes = 'storage-key="k" level="beginner"';
    const first = await play(attributes);
    first.reveal(4, 4);
    const view = first.view();
    await click(part(first, 'new'));
    first.remove();
    await win(await play(RANDOM));
    const game = await play(attributes);
    game.scrollIntoView();
    await click(part(game, 'take-back'));
    expect(game.view()).to.eql(view);
  });

  it('take up the newer game before they write, and drop a click aimed at the old one', async () => {
    const behind = await play(KEPT);
    behind.reveal(0, 1);
    const ahead = await play(KEPT);
    ahead.reveal(3, 0);
    await click(cell(behind, 0, 0));
    expect({ shown: behind.view(), stored: (await play(KEPT)).view() }).to.eql({
      shown: ahead.view(),
      stored: ahead.view(),
    });
  });

  it('write nothing when they only take up the newer game', async () => {
    const behind = await play(KEPT);
    behind.reveal(0, 1);
    (await play(KEPT)).reveal(3, 0);
    const stored = { ...localStorage };
    dispatchEvent(new StorageEvent('storage', { key: headName() }));
    expect({ event: behind.heard.at(-1), stored: { ...localStorage } }).to.eql({
      event: 'change:restore',
      stored,
    });
  });

  it('overwrite nothing with a move that changes nothing', async () => {
    const other = await play(RANDOM);
    (await play(KEPT)).reveal(0, 1);
    other.chord(0, 0);
    expect((await play(KEPT)).state.revealed).to.equal(1);
  });

  it('set no record with a game that was lost in the other', async () => {
    const attributes = 'storage-key="k" size="9" mines="30" controls="menu"';
    const loser = await play(attributes);
    loser.reveal(0, 0);
    const winner = await play(attributes);
    const at = Game.restore(loser.save()).layout().join('').indexOf('*');
    loser.reveal(Math.floor(at / 9), at % 9);
    await chooseLevel(loser, 'Beginner');
    loser.reveal(0, 0);
    expect(await win(winner)).to.include({ status: 'won', bestMs: null });
  });

  it('go on storing a hint and a pause after a mere visit', async () => {
    const game = await play(KEPT);
    game.reveal(0, 1);
    const visitor = await play(KEPT);
    passTime(20);
    visitor.remove();
    await game.showHint();
    game.pause();
    expect((await play(KEPT)).state).to.include({
      assisted: true,
      paused: true,
      elapsedMs: game.state.elapsedMs,
    });
  });
});

describe('a move', () => {
  it("reads nothing of the page's own under the bare key", async () => {
    localStorage.k = '{"score":7}';
    const game = await play(KEPT);
    expect(
      readsDuring(() => game.reveal(0, 1)).filter((name) => !name.startsWith(nameOf(''))),
    ).to.eql([]);
  });

  it('and a switch of mode read no records in mid-game', async () => {
    const game = await play('storage-key="k"');
    await win(game);
    game.newGame();
    game.reveal(5, 5);
    const names = readsDuring(() => {
      game.mode = 'flag';
      game.chord(5, 5);
    });
    expect([...new Set(names)]).to.eql([headName()]);
  });
});

describe('full storage', () => {
  it("is reported, also after a newer release's entry has been", async () => {
    localStorage[nameOf('tallies')] = '{"version":2}';
    const game = await play(RANDOM);
    fillStorage();
    await win(game);
    expect(errorsOf(game)).to.eql(['error:storage', 'error:storage']);
    expect(game.heard.details.findLast(({ code }) => code).message).to.match(
      /^Nothing can be kept/,
    );
  });

  it('claims one record, not one for each win, and writes it when there is room', async () => {
    const game = await play(RANDOM);
    Storage.prototype.setItem = () => JSON.parse('full');
    const { bestMs } = await win(game, 1);
    game.newGame();
    await win(game, bestMs + 30);
    expect(message(game)).to.match(/Best time: /);
    Storage.prototype.setItem = setItem;
    game.newGame();
    expect((await play(RANDOM)).state.bestMs).to.equal(bestMs);
  });

  it('keeps all of 1,900 moves in 30,000 characters', async () => {
    Storage.prototype.setItem = function (key, text) {
      const used = Object.entries({ ...localStorage, [key]: text })
        .flat()
        .join('').length;
      if (used > 30_000) throw new DOMException('full', 'QuotaExceededError');
      setItem.call(this, key, text);
    };
    const attributes = 'storage-key="k" size="50" rules="classic"';
    const game = await play(attributes);
    for (let n = 0; n < 1900; n++) game.flag(Math.floor(n / 50), n % 50);
    expect({
      flags: (await play(attributes)).state.flags,
      errors: game.heard.includes('error:storage'),
    }).to.eql({ flags: 1900, errors: false });
  });
});

describe('a best time', () => {
  const storeBest = (key, bestMs) =>
    localStorage.setItem(
      `${key}:records`,
      JSON.stringify({ version: 1, best: { 'spam 4x4/2 opening': bestMs }, attempts: {} }),
    );

  it('is not set by a win in one click', async () => {
    const game = await play('storage-key="k" rules="classic" size="3" mines="5"');
    await click(cell(game, 0, 0));
    expect(game.state).to.include({ status: 'won', bestMs: null });
  });

  it('of 0 gives way to the next win', async () => {
    storeBest('k', 0);
    const game = await play(RANDOM);
    expect(game.state.bestMs).to.equal(null);
    expect((await win(game, 20)).bestMs).to.be.at.least(19);
  });

  it('that goes with the key is announced', async () => {
    storeBest('k', 5000);
    const game = await play(RANDOM);
    game.storageKey = 'other';
    await game.updateComplete;
    expect(game.heard.details.map(({ state }) => state.bestMs)).to.eql([5000, null]);
  });
});

it('a reload keeps the verdict on a loss', async () => {
  (await play('storage-key="k" board="_./*."')).reveal(1, 0);
  const game = await play('storage-key="k" board="_./*."');
  await waitUntil(() => /forced guess/.test(message(game)));
});
