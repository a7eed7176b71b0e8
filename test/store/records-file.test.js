// Records that are exported from one browser and imported into another.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { holds } from '../support/generators.js';
import { tenYearsOfDays } from '../support/ten-years.js';
import { Area, fakeDate, figuresOf, nameOf, parts, play, SmallArea, Tab } from './tabs.js';

const SMALL = { size: 4, mines: 2 };
const DAILY = { ...SMALL, seed: 'daily' };
const BOARDS = [SMALL, { ...SMALL, seed: 'a' }, DAILY];
const DAY_MS = 86_400_000;

const exported = (area) => parts.exportRecords(new Tab(area, SMALL).storage);

function importInto(area, text) {
  return parts.importRecords(new Tab(area, SMALL), text);
}

/** A code holds the layout, so it stays in the browser that played the game. */
const withoutCodes = (records) => ({
  ...records,
  recent: records.recent.map((game) => ({ ...game, code: undefined })),
});

const browsers = fc.nat(2);
const actions = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      browser: browsers,
      board: fc.constantFrom(...BOARDS),
      outcome: fc.constantFrom('win', 'win', 'lose'),
      waitMs: fc.constantFrom(1, 1000, DAY_MS),
    }),
  },
  fc.record({ exports: browsers }),
  fc.record({ imports: browsers, file: fc.nat() }),
);

/** What one browser that had played all the games in turn would have. */
function expectedOf(games, board) {
  const own = games.filter((game) => game.board === board);
  const counted = own.filter(
    ({ day }, n) => board !== DAILY || own.findIndex((other) => other.day === day) === n,
  );
  const wins = counted.map(({ outcome }) => outcome === 'win');
  const days = board === DAILY ? counted.map(({ day }, n) => [day, wins[n]]) : [];
  return { played: wins.length, won: wins.filter(Boolean).length, days, wins };
}

test('among three browsers each game counts once, and all agree after a full exchange', (t) => {
  const setDate = fakeDate(t, '2027-03-01T12:00Z');
  const orders = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
  holds(60, fc.array(actions, { maxLength: 40, size: 'max' }), orders, (sequence, order) => {
    const areas = [new Area(), new Area(), new Area()];
    const files = [];
    const games = [];
    for (const action of sequence) {
      if ('exports' in action) {
        files.push(exported(areas[action.exports]));
      } else if ('browser' in action) {
        setDate(Date.now() + action.waitMs);
        const tab = play(new Tab(areas[action.browser], action.board), action.outcome);
        games.push({ ...action, day: tab.day });
      } else if (files.length > 0) {
        importInto(areas[action.imports], files[action.file % files.length]);
      }
    }
    const last = areas.map(exported);
    areas.forEach((area, n) => {
      for (const from of order) importInto(area, last[(from + n) % 3]);
    });
    for (const board of BOARDS) {
      const [records, ...others] = areas.map((area) => withoutCodes(new Tab(area, board).records));
      assert.deepEqual(others, [records, records]);
      const { played, won, recent } = records;
      const days = Object.entries(records.days).map(([day, result]) => [day, result.won]);
      const wins = recent.map((game) => game.won).reverse();
      assert.deepEqual({ played, won, days, wins }, expectedOf(games, board));
      if (board !== DAILY) assert.equal(records.streak, played - 1 - wins.lastIndexOf(false));
    }
    for (const file of [...files, ...last]) {
      assert.deepEqual(importInto(areas[0], file), { games: 0, changed: false });
    }
  });
});

const visitActions = fc.oneof(
  { weight: 5, arbitrary: fc.record({ outcome: fc.constantFrom('win', 'win', 'win', 'lose') }) },
  { weight: 2, arbitrary: fc.constant({ exports: true }) },
  fc.record({ file: fc.nat() }),
  fc.record({ room: fc.constantFrom(0, 400, 1000, Infinity) }),
  fc.record({ reload: fc.record({ hasKey: fc.boolean(), late: fc.boolean() }) }),
  fc.constant({ setsKey: true }),
);

test('with full storage, reloads and a late key, each game that was kept anywhere counts once', (t) => {
  const setDate = fakeDate(t, '2027-03-01T12:00Z');
  const steps = fc.array(fc.tuple(fc.nat(1), visitActions), { maxLength: 45, size: 'max' });
  holds(200, steps, (sequence) => {
    const areas = [new SmallArea(), new SmallArea()];
    const tabs = areas.map((area) => new Tab(area, SMALL));
    const files = [];
    const played = [];
    for (const [n, action] of sequence) {
      const tab = tabs[n];
      setDate(Date.now() + 20_000);
      if (action.outcome) played.push(play(tab, action.outcome).session.round.id);
      if (action.exports) files.push(parts.exportRecords(tab.storage));
      if (action.setsKey) Object.assign(tab, { storageKey: 'k' }).store.sync();
      if ('room' in action) areas[n].leaveRoom(action.room);
      if (action.reload) {
        const { hasKey, late } = action.reload;
        tab.close();
        tabs[n] = new Tab(areas[n], { ...SMALL, storageKey: hasKey ? 'k' : null }, { late });
      }
      try {
        if ('file' in action && files.length > 0)
          parts.importRecords(tab, files[action.file % files.length]);
      } catch (error) {
        assert.equal(error.code, 'storage');
      }
    }
    const inVisits = tabs.map((tab) => parts.exportRecords(tab.storage));
    const inStorage = areas.map((area) => exported(area.leaveRoom(Infinity)));
    const all = [...files, ...inVisits, ...inStorage];
    const kept = played.filter((id) => all.some((file) => file.includes(`"id":"${id}"`)));
    for (const area of areas) {
      for (const file of all) importInto(area, file);
      const { played: count, won, streak, recent } = new Tab(area, SMALL).records;
      const wins = recent.map((game) => game.won);
      assert.deepEqual(
        { count, listed: recent.length, won, streak },
        {
          count: kept.length,
          listed: kept.length,
          won: wins.filter(Boolean).length,
          streak: [...wins, false].indexOf(false),
        },
      );
    }
  });
});

test('streaks of any length are exact among two browsers that take turns', (t) => {
  const setDate = fakeDate(t, '2027-03-01T12:00Z');
  const runs = fc.record({
    n: fc.nat(1),
    wins: fc.integer({ min: 20, max: 70 }),
    thenLoses: fc.boolean(),
  });
  holds(8, fc.array(runs, { minLength: 3, maxLength: 5 }), (sequence) => {
    const tabs = [0, 1].map(() => new Tab(new Area(), SMALL));
    let [streak, bestStreak] = [0, 0];
    // A best streak that a browser has shown stands, even if the other one lost a game meanwhile.
    const ownStreaks = [0, 0];
    for (const { n, wins, thenLoses } of sequence) {
      for (const outcome of [...Array(wins).fill('win'), ...(thenLoses ? ['lose'] : [])]) {
        setDate(Date.now() + 1000);
        play(tabs[n], outcome);
        streak = outcome === 'win' ? streak + 1 : 0;
        ownStreaks[n] = outcome === 'win' ? ownStreaks[n] + 1 : 0;
        bestStreak = Math.max(bestStreak, streak, ownStreaks[n]);
      }
    }
    const files = tabs.map((tab) => parts.exportRecords(tab.storage));
    tabs.forEach((tab, n) => {
      parts.importRecords(tab, files[1 - n]);
      assert.deepEqual(figuresOf(tab).slice(2), [streak, bestStreak]);
    });
  });
});

test('long streaks in files that list no ends are joined too', (t) => {
  const setDate = fakeDate(t, '2027-03-01T12:00Z');
  const area = new Area();
  for (const outcomes of [['lose', ...Array(60).fill('win')], Array(55).fill('win')]) {
    const tab = new Tab(new Area(), SMALL);
    for (const outcome of outcomes) {
      setDate(Date.now() + 1000);
      play(tab, outcome);
    }
    importInto(area, parts.exportRecords(tab.storage).replace(/,"ends":\[.*?\]/, ''));
  }
  // Five of the second browser's wins have no time, so they may have come before the loss.
  assert.deepEqual(figuresOf(new Tab(area, SMALL)), [116, 115, 110, 110]);
});

test('an old file neither brings back a streak that has ended nor cuts a long one short', (t) => {
  const setDate = fakeDate(t, '2027-03-01T12:00Z');
  const area = new Area();
  const files = [Array(70).fill('win'), ['lose'], Array(60).fill('win')].map((outcomes) => {
    setDate(Date.now() + 1000);
    play(new Tab(area, SMALL), ...outcomes);
    return exported(area);
  });
  for (const file of files) importInto(area, file);
  assert.deepEqual(figuresOf(new Tab(area, SMALL)), [131, 130, 60, 70]);
});

test('a file has the best times, and no layout or game under way', () => {
  const [here, there] = [new Area(), new Area()];
  const tab = play(new Tab(here, SMALL), 'win');
  tab.send({ type: 'new', by: 'page' });
  tab.step();
  const text = exported(here);
  assert.ok(!text.includes(tab.session.game.dealSeed) && !/layout|moves|ss2-/.test(text));
  assert.deepEqual(importInto(there, text), { games: 1, changed: true });
  assert.equal(new Tab(there, SMALL).state.bestMs, 200);
});

test('with no key, a file is of this visit and is added to it', () => {
  const [here, there] = [0, 1].map(() => new Tab(new Area(), { ...SMALL, storageKey: null }));
  for (const outcome of ['win', 'lose', 'win']) {
    parts.importRecords(there, parts.exportRecords(play(here, outcome).storage));
  }
  assert.deepEqual(figuresOf(play(there, 'win')).slice(0, 2), [4, 3]);
});

test('a file reads the same with a byte-order mark, CRLF, indentation or other offsets', () => {
  const source = new Area();
  play(new Tab(source, DAILY), 'win');
  const text = exported(source);
  const spread = JSON.stringify(JSON.parse(text), null, 2);
  for (const saved of [
    `\uFEFF${text}`,
    `${spread.replaceAll('\n', '\r\n')}\r\n`,
    text.replaceAll('Z"', '+00:00"'),
    text.replace(/T([\d:.]+)Z"/g, ' $1+0000"'),
  ]) {
    const area = new Area();
    importInto(area, saved);
    assert.equal(exported(area), text);
  }
});

test('a damaged, newer, foreign or huge file is refused by its cause, and changes nothing', () => {
  const area = new Area();
  play(new Tab(area, DAILY), 'win');
  const tab = play(new Tab(area, SMALL), 'win');
  const text = exported(area);
  const before = { ...area };
  const refusals = [
    [text.slice(0, -9), 'invalid-input', /cut short/],
    [text.replace('"version":1', '"version":2'), 'invalid-input', /version 2/],
    [text.replace('"won":1', '"won":5'), 'invalid-input', /"spam 4x4\/2 opening" has a wrong/],
    [text.replace(/"\d{4}-\d\d-\d\d":/, '"2027-02-30":'), 'invalid-input', /"daily spam 4x4/],
    [text.replace(/opening":\d+/, 'opening":-1'), 'invalid-input', /"best"/],
    [JSON.stringify(tab.session.game.save()), 'invalid-input', /not a file of records/],
    ['', 'invalid-input', /not a file of records/],
    [undefined, 'invalid-input', /must be text/],
    [text + ' '.repeat(10_000_000), 'limit', /10 MB/],
  ];
  for (const [file, code, message] of refusals) {
    assert.throws(() => parts.importRecords(tab, file), { code, message });
  }
  assert.deepEqual({ ...area }, before);
});

test('an import that storage has no room for is refused', () => {
  const full = new (class extends Area {
    setItem() {
      throw new DOMException('Full', 'QuotaExceededError');
    }
  })();
  assert.throws(() => importInto(full, tenYearsOfDays('2027-03-01')), { code: 'storage' });
});

test('ten years of days take under 300 kB, with all else that a daily puzzle stores', (t) => {
  const setDate = fakeDate(t, '2027-03-01T12:00Z');
  const area = new Area();
  importInto(area, tenYearsOfDays('2027-03-01'));
  const attempts = Array.from({ length: 3653 }, (_, n) => {
    const day = new Date(Date.now() - n * DAY_MS).toISOString().slice(0, 10);
    return [`daily spam 12x12/20 marked medium seed ${day}`, 1];
  });
  const settings = { seed: 'daily', firstClick: 'marked' };
  area[nameOf('attempts')] = JSON.stringify({
    version: 1,
    attempts: Object.fromEntries(attempts),
    left: [],
  });
  for (let n = 0; n < 50; n++) {
    setDate(Date.now() + DAY_MS);
    new Tab(area, settings).finish('win');
  }
  assert.equal(new Tab(area, settings).state.status, 'won');
  assert.deepEqual(figuresOf(new Tab(area, settings)), [3703, 3703, 3703, 3703]);
  const bytes = Buffer.byteLength(Object.entries(area).flat().join(''));
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 300_000, `${bytes} bytes`);
});
