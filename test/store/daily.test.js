// The days of a daily puzzle: their settings, their games, and the streak that they make.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Area, fakeDate, figuresOf, parts, play, Tab } from './tabs.js';

const DAILY = { size: 4, mines: 2, seed: 'daily', firstClick: 'marked' };
const DAY_MS = 86_400_000;

function open(tab, day) {
  tab.store.sync();
  parts.openDay(tab.store, day ?? undefined);
  return tab;
}

function begun(tab) {
  tab.step();
  return tab;
}

/** Wins today's puzzle at each of these times, and gives the streak after each. */
const streaksAt = (area, setDate, times, settings = DAILY) =>
  times.map((time) => {
    setDate(time);
    return new Tab(area, settings).finish('win').records.streak;
  });

test('date plays that day, is refused unless the day exists and has come, and needs daily', (t) => {
  fakeDate(t, '2027-03-09T20:00Z');
  const outcomeOf = (settings) => {
    const { session, state } = new Tab(new Area(), { ...DAILY, ...settings });
    return session.error?.code ?? state.seed;
  };
  assert.equal(outcomeOf({ date: ' 2024-02-29 ' }), '2024-02-29');
  assert.equal(outcomeOf({ date: '' }), '2027-03-09');
  assert.equal(outcomeOf({ date: '2027-03-10', timeZone: 'Asia/Tokyo' }), '2027-03-10');
  assert.equal(outcomeOf({ date: 'soon', seed: 'a' }), 'a');
  for (const date of ['2027-03-10', '2027-02-29', '2026-13-01', '2027-3-1', 'today', new Date()]) {
    assert.equal(outcomeOf({ date }), 'invalid-setting', String(date));
  }
});

test('seven grades start on Monday, and only a daily puzzle takes them', (t) => {
  fakeDate(t, '2027-03-09T20:00Z');
  const week = ['easy', 'medium', 'hard', 'easy', 'easy', 'hard', 'medium'];
  const tabFor = (settings) => new Tab(new Area(), { seed: 'daily', ...settings });
  for (const difficulty of [week, week.join(' '), week.join(', ').toUpperCase()]) {
    const grades = week.map((_, n) => tabFor({ difficulty, date: `2027-03-0${n + 1}` }));
    assert.deepEqual(
      grades.map(({ state }) => state.difficulty),
      week,
    );
  }
  const refused = [
    { difficulty: week, seed: 'a' },
    { difficulty: week, seed: null },
    { difficulty: week.slice(1) },
    { difficulty: [...week.slice(1), 'tough'] },
    { difficulty: ',' },
  ];
  for (const settings of refused)
    assert.equal(tabFor(settings).session.error.code, 'invalid-setting');
});

test('the streak is the days won in a row, and only a first attempt counts', (t) => {
  const setDate = fakeDate(t, '2027-02-26T12:00Z');
  const area = new Area();
  const streaks = ['win', 'win', 'lose', 'win', null, 'win', 'win', 'win'].map((outcome) => {
    setDate(Date.now() + DAY_MS);
    const tab = new Tab(area, DAILY);
    return (outcome ? play(tab, outcome, 'win') : tab).records.streak;
  });
  assert.deepEqual(streaks, [1, 2, 0, 1, 1, 1, 2, 3]);
  assert.deepEqual(figuresOf(new Tab(area, DAILY)), [7, 6, 3, 3]);
});

test('a past day has a result and can set the best time, but never changes the streak', (t) => {
  const setDate = fakeDate(t, '2027-03-01T12:00Z');
  const area = new Area();
  streaksAt(area, setDate, ['2027-03-01T12:00Z', '2027-03-03T12:00Z']);
  const tab = new Tab(area, DAILY);
  begun(open(tab, '2027-03-02')).send({ type: 'assist' });
  tab.finish('win');
  open(tab, '2027-02-28').finish('lose');
  assert.deepEqual(figuresOf(tab), [4, 3, 1, 1]);
  assert.deepEqual(tab.records.days, {
    '2027-02-28': { won: false, assisted: false, elapsedMs: 100 },
    '2027-03-01': { won: true, assisted: false, elapsedMs: 200 },
    '2027-03-02': { won: true, assisted: true, elapsedMs: 200 },
    '2027-03-03': { won: true, assisted: false, elapsedMs: 200 },
  });
  assert.equal(tab.records.bestMs, 200);
  assert.deepEqual(new Tab(area, { size: 4 }).finish('win').records.days, {});
});

test('a game from before midnight is resumed for three hours, and counts for its own day', (t) => {
  const setDate = fakeDate(t, '2027-03-08T12:00Z');
  const area = new Area();
  streaksAt(area, setDate, ['2027-03-08T12:00Z']);
  setDate('2027-03-09T23:58Z');
  const { view } = begun(new Tab(area, DAILY));
  setDate('2027-03-10T02:58Z');
  const soon = new Tab(area, DAILY);
  assert.deepEqual([soon.day, soon.view, figuresOf(soon)], ['2027-03-09', view, [1, 1, 1, 1]]);
  soon.close();
  setDate('2027-03-10T02:59Z');
  const later = new Tab(area, DAILY);
  assert.equal(later.day, '2027-03-10');
  assert.deepEqual(figuresOf(later.finish('win')), [2, 2, 1, 1]);
  assert.deepEqual(open(later, '2027-03-09').view, view);
  assert.deepEqual(figuresOf(later.finish('win')), [3, 3, 3, 3]);
});

test("a reload shows today's puzzle once that has had a move, or yesterday's has ended", (t) => {
  const setDate = fakeDate(t, '2027-03-09T23:58Z');
  const [moved, ended, late] = [new Area(), new Area(), new Area()];
  const tab = begun(new Tab(moved, DAILY));
  new Tab(ended, DAILY).finish('win');
  setDate('2027-03-10T00:03Z');
  begun(open(tab, null));
  begun(open(new Tab(late, DAILY), '2027-03-09'));
  for (const area of [moved, ended, late]) assert.equal(new Tab(area, DAILY).day, '2027-03-10');
});

test("a move in yesterday's tab leaves today's game and result alone", (t) => {
  const setDate = fakeDate(t, '2027-03-09T20:00Z');
  const area = new Area();
  const yesterdays = begun(new Tab(area, DAILY));
  setDate('2027-03-10T08:00Z');
  const todays = begun(new Tab(area, DAILY));
  yesterdays.finish('win');
  assert.deepEqual(new Tab(area, DAILY).view, todays.view);
  todays.finish('win');
  yesterdays.send({ type: 'new', by: 'player' });
  assert.deepEqual([yesterdays.view, figuresOf(yesterdays)], [todays.view, [2, 2, 2, 2]]);
});

test("Defuse mode stays with its day's game", (t) => {
  fakeDate(t, '2027-03-09T20:00Z');
  const tab = begun(new Tab(new Area(), DAILY));
  tab.send({ type: 'toggle-mode' });
  assert.equal(open(tab, '2027-03-08').session.mode, 'reveal');
  assert.equal(open(tab, null).session.mode, 'flag');
  assert.equal(Object.assign(tab, { date: '2027-03-01' }).session.mode, 'reveal');
});

test('a day that is won early, from a link, counts for the streak', (t) => {
  const setDate = fakeDate(t, '2027-03-09T12:00');
  const area = new Area();
  const local = { ...DAILY, timeZone: 'local' };
  new Tab(area, local).finish('win');
  // By then it is the next day in the first time zone, wherever the test runs.
  setDate('2027-03-09T23:59:59');
  assert.equal(new Tab(area, { ...local, date: '2027-03-10' }).finish('win').records.streak, 2);
  assert.deepEqual(streaksAt(area, setDate, ['2027-03-11T12:00'], local), [3]);
});

test('two daily puzzles under one key each keep their game', (t) => {
  fakeDate(t, '2027-03-09T20:00Z');
  const area = new Area();
  const pages = [DAILY, { ...DAILY, size: 5 }];
  const views = pages.map((page) => begun(new Tab(area, page)).view);
  assert.deepEqual(
    pages.map((page) => new Tab(area, page).view),
    views,
  );
});

test('a game that is finished after the end of the next day is a past puzzle', (t) => {
  const setDate = fakeDate(t, '2027-03-09T20:00Z');
  const [inTime, late] = [0, 1].map(() => begun(new Tab(new Area(), DAILY)));
  setDate('2027-03-10T23:59Z');
  assert.deepEqual(figuresOf(inTime.finish('win')), [1, 1, 1, 1]);
  setDate('2027-03-11T00:00Z');
  assert.deepEqual(figuresOf(late.finish('win')), [1, 1, 0, 0]);
});

test('starting again loses the day only at the first move of the next attempt', (t) => {
  fakeDate(t, '2027-03-09T20:00Z');
  const area = new Area();
  const tab = begun(new Tab(area, DAILY));
  const { view } = tab;
  tab.send({ type: 'new', by: 'player' });
  open(tab, '2027-03-08').finish('win');
  assert.deepEqual([open(tab, null).view, figuresOf(tab)], [view, [1, 1, 0, 0]]);
  assert.deepEqual(figuresOf(play(tab, 'win')), [2, 1, 0, 0]);
});

test("the player's day lies over the page's, until the page changes its board", (t) => {
  fakeDate(t, '2027-03-09T20:00Z');
  const area = new Area();
  const settings = { ...DAILY, date: '2027-03-01' };
  const tab = begun(open(new Tab(area, settings), '2027-03-05'));
  assert.deepEqual([tab.day, tab.date], ['2027-03-05', '2027-03-01']);
  assert.equal(new Tab(area, settings).day, '2027-03-01');
  assert.equal(Object.assign(tab, { date: '2027-03-09' }).day, '2027-03-09');
  open(tab, '2027-03-05');
  assert.equal(Object.assign(tab, { date: null }).day, '2027-03-09');
});

test("a game that was played while the device's clock was ahead does not hold the streak up", (t) => {
  const setDate = fakeDate(t, '2027-03-01T12:00Z');
  const times = ['03-01', '03-02', '09-01', '03-03', '03-04'].map((day) => `2027-${day}T12:00Z`);
  assert.deepEqual(streaksAt(new Area(), setDate, times), [1, 2, 1, 3, 4]);
});

test('the streak and the game under way survive a journey west and a journey east', (t) => {
  const setDate = fakeDate(t, '2027-03-08T23:00Z');
  const area = new Area();
  const [tokyo, honolulu] = ['Asia/Tokyo', 'Pacific/Honolulu'].map((timeZone) => ({
    ...DAILY,
    timeZone,
  }));
  assert.deepEqual(streaksAt(area, setDate, ['2027-03-08T03:00Z'], tokyo), [1]);
  setDate('2027-03-08T23:00Z');
  const { view } = begun(new Tab(area, tokyo));
  const west = new Tab(area, honolulu);
  assert.deepEqual([west.day, west.view], ['2027-03-09', view]);
  assert.equal(west.finish('win').records.streak, 2);
  assert.equal(new Tab(area, honolulu).day, '2027-03-08');
  setDate('2027-03-10T22:00Z');
  const leaving = begun(new Tab(area, honolulu));
  assert.equal(Object.assign(leaving, tokyo).day, '2027-03-10');
  assert.equal(leaving.finish('win').records.streak, 3);
  assert.deepEqual(streaksAt(area, setDate, ['2027-03-10T23:00Z'], tokyo), [4]);
});

test('the days on which clocks change have 23 and 25 hours, and one puzzle each', (t) => {
  const setDate = fakeDate(t, '2027-03-01T12:00Z');
  const timeZone = 'America/New_York';
  const days = [
    [['03-13T23:59-05:00', '03-14T00:00-05:00', '03-15T00:00-04:00'], 23],
    [['11-06T00:00-04:00', '11-07T23:59-05:00', '11-08T00:00-05:00'], 25],
  ];
  for (const [times, hours] of days) {
    const full = times.map((time) => `2027-${time}`);
    assert.deepEqual(streaksAt(new Area(), setDate, full, { ...DAILY, timeZone }), [1, 2, 3]);
    setDate(Date.parse(full[2]) - hours * 3_600_000);
    assert.equal(parts.minutesToMidnight(timeZone), hours * 60);
  }
  // Here the clocks go from 23:59 to 01:00.
  setDate('2027-09-04T23:58:30-04:00');
  assert.equal(parts.minutesToMidnight('America/Santiago'), 2);
});
