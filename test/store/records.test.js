import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Area, areaWith, figuresOf, parts, play, Tab } from './tabs.js';

const SMALL = { size: 4, mines: 2 };
const DAILY = { ...SMALL, seed: 'daily' };
const DAY_MS = 86_400_000;

test('a round has a result only if it has begun, is its own first end, and is no practice', () => {
  const { round } = new Tab(new Area(), DAILY).session;
  const endedAt = new Date(0);
  assert.equal(parts.resultOf(round, endedAt), null);
  round.game.reveal(0, 0);
  const { setup, won, unfinished } = parts.resultOf(round, endedAt);
  assert.deepEqual([setup, won, unfinished], [round.setup, false, true]);
  for (const change of [
    { practice: true },
    { hasEnded: true },
    { attempt: 2 },
    { kind: 'loaded' },
  ]) {
    assert.equal(parts.resultOf({ ...round, ...change }, endedAt), null, JSON.stringify(change));
  }
});

test("the player's choice lies over the page's settings, and changes none of them", () => {
  const tab = new Tab(new Area(), SMALL);
  tab.send({ type: 'new', by: 'player', choice: { rules: 'classic' } });
  const { round, page } = tab.session;
  assert.deepEqual([round.setup.settings.rules, page.board.settings.rules], ['classic', 'spam']);
});

test('a game that a closed page gave up is lost once another starts on its board', () => {
  const area = new Area();
  const first = new Tab(area, SMALL);
  first.step();
  first.send({ type: 'new', by: 'page' });
  first.close();
  new Tab(area, { size: 5 }).step();
  assert.deepEqual(figuresOf(new Tab(area, SMALL)), [0, 0, 0, 0]);
  assert.deepEqual(figuresOf(new Tab(area, SMALL).finish('win')), [2, 1, 1, 1]);
});

test('a game that one tab has left counts as another tab ends it', () => {
  const area = new Area();
  const playing = play(new Tab(area, SMALL), ...Array(60).fill('win'));
  playing.send({ type: 'new', by: 'player' });
  playing.step();
  const choosing = new Tab(area, SMALL);
  choosing.send({ type: 'new', by: 'player', choice: { mines: 3 } });
  choosing.step();
  assert.deepEqual(figuresOf(playing), [61, 60, 0, 60]);
  assert.deepEqual(figuresOf(playing.finish('win')), [61, 61, 61, 61]);
});

test('the game that New Game replaced outlasts a visit in which the autosave never came', () => {
  const area = new Area();
  const first = new Tab(area, SMALL, { late: true });
  first.step();
  const { view } = first;
  first.send({ type: 'new', by: 'player' });
  assert.deepEqual(new Tab(area, SMALL).view, view);
});

test('a game that is left under one key does not count under another', () => {
  const tab = new Tab(new Area(), SMALL);
  tab.step();
  Object.assign(tab, { storageKey: 'other', mines: 3 }).finish('win');
  assert.deepEqual(figuresOf(Object.assign(tab, { mines: 2 })), [0, 0, 0, 0]);
});

test('a daily puzzle that was played under one key is a first attempt under another', () => {
  const tab = new Tab(new Area(), DAILY).finish('win');
  tab.send({ type: 'new', by: 'page' });
  Object.assign(tab, { storageKey: 'other' }).finish('win');
  assert.deepEqual([tab.session.round.attempt, figuresOf(tab)], [1, [1, 1, 1, 1]]);
});

test('a game that goes on as practice after a reload is no loss', () => {
  const area = new Area();
  const first = new Tab(area, SMALL);
  first.step();
  first.close();
  new Tab(area, { ...SMALL, practice: true }).finish('win');
  assert.deepEqual(figuresOf(play(new Tab(area, SMALL), 'win')), [1, 1, 1, 1]);
});

test("the visit's results are kept under a key that comes later", () => {
  const area = new Area();
  const tab = play(new Tab(area, { ...SMALL, storageKey: null }), 'lose', 'win');
  Object.assign(tab, { storageKey: 'k' }).store.sync();
  assert.deepEqual(figuresOf(new Tab(area, SMALL)), [2, 1, 1, 1]);
});

test('a bot leaves a bounded number of entries, and after a minute none of its results', (t) => {
  t.mock.timers.enable({ apis: ['Date'] });
  const area = new Area();
  const results = () => Object.keys(area).filter((name) => name.includes(':result-')).length;
  play(new Tab(area, SMALL), ...Array(230).fill('win'));
  assert.equal(results(), 100);
  t.mock.timers.tick(61_000);
  assert.deepEqual([figuresOf(new Tab(area, SMALL)), results()], [[230, 230, 230, 230], 0]);
});

const oldGame = (endedAt, won) => ({ endedAt, won, assisted: false, elapsedMs: 900, bbbv: 3 });
const oldRecords = (fields) => JSON.stringify({ version: 1, best: {}, attempts: {}, ...fields });

test("a daily streak of 1.1.0 goes on, and that day's attempt stays used", (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-03-02T12:00Z') });
  const signature = 'spam 4x4/2 opening seed 2027-03-02';
  const recent = [oldGame('2027-03-02T08:00:00.000Z', true)];
  const tally = { played: 90, won: 80, streak: 70, bestStreak: 70, day: '2027-03-02', recent };
  const area = areaWith({
    'k:records': oldRecords({
      attempts: { [signature]: 1 },
      ended: [`2027-03-02 1 ${signature}`],
      kinds: { 'daily spam 4x4/2 opening seed ': tally },
    }),
  });
  for (const late of [true, false, false]) {
    const tab = new Tab(area, DAILY, { late });
    assert.deepEqual(
      [figuresOf(tab), tab.records.recent, tab.session.round.attempt],
      [[90, 80, 70, 70], recent, 2],
    );
  }
  t.mock.timers.tick(DAY_MS);
  assert.deepEqual(figuresOf(new Tab(area, DAILY).finish('win')), [91, 81, 71, 71]);
});

test('what a tab on 1.1.0 records after the upgrade is added to the rest', (t) => {
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-03-02T12:00Z') });
  const kinds = (endedAt, played) => ({
    'spam 4x4/2 opening': {
      played,
      won: played,
      streak: played,
      bestStreak: played,
      recent: Array.from({ length: played }, () => oldGame(endedAt, true)),
    },
  });
  const area = areaWith({
    'k:records': oldRecords({ kinds: kinds('2027-03-01T08:00:00.000Z', 3) }),
  });
  play(new Tab(area, SMALL), 'win');
  area['k:records'] = oldRecords({ kinds: kinds('2027-03-02T13:00:00.000Z', 1) });
  assert.deepEqual(figuresOf(new Tab(area, SMALL)), [5, 5, 5, 5]);
  assert.equal(area['k:records'], undefined);
});

function pathsIn(value, path = []) {
  const children = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

test('a wrong value anywhere in any entry throws nothing, and gives whole figures', () => {
  const stored = new Area();
  play(new Tab(stored, DAILY), 'win');
  const tab = new Tab(stored, SMALL);
  tab.send({ type: 'new', by: 'player', choice: { mines: 3 } });
  tab.finish('win').send({ type: 'new', by: 'player' });
  tab.step();
  tab.send({ type: 'new', by: 'player' });
  const places = Object.entries(stored).flatMap(([name, text]) =>
    pathsIn(JSON.parse(text)).map((path) => ({ name, path })),
  );
  assert.ok(places.length > 150, `only ${places.length} places`);
  for (const { name, path } of places) {
    for (const wrong of [null, 'x', -1, [null], {}]) {
      const entry = JSON.parse(stored[name]);
      path.slice(0, -1).reduce((value, key) => value[key], entry)[path.at(-1)] = wrong;
      const damaged = new Tab(areaWith({ ...stored, [name]: JSON.stringify(entry) }), SMALL);
      damaged.send({ type: 'take-back' });
      const figures = figuresOf(damaged.finish('win'));
      assert.ok(figures.every(Number.isInteger), `${name} ${path} = ${wrong}: ${figures}`);
    }
  }
});
