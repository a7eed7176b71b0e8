// When a stored game goes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Area, fakeDate, figuresOf, nameOf, SmallArea, Tab } from './tabs.js';

const SMALL = { size: 4, mines: 2, firstClick: 'marked' };
const DAILY = { ...SMALL, seed: 'daily' };
/** Its layout takes 60,000 characters. */
const LARGE = { size: 600, firstClick: 'marked' };

/** Plays on each page in turn, a second apart: one move or, with an outcome, to the end. */
function playOn(area, setDate, pages, outcome) {
  return pages.map((page) => {
    setDate(Date.now() + 1000);
    const tab = new Tab(area, page);
    const move = { action: 'reveal', ...tab.state.start };
    if (outcome) tab.finish(outcome);
    else tab.send({ type: 'move', move, source: 'api' });
    tab.close();
    return tab;
  });
}

const seeds = (board, count) => Array.from({ length: count }, (_, seed) => ({ ...board, seed }));
const statusesOn = (area, pages) =>
  pages.map((page) => new Tab(area, page, { late: true }).state.status);

test('hundreds of unfinished games all stay, and of finished ones the last twenty', (t) => {
  const setDate = fakeDate(t, '2027-03-09T12:00Z');
  const area = new Area();
  const [unfinished, finished] = [seeds({ ...SMALL, mines: 3 }, 200), seeds(SMALL, 23)];
  playOn(area, setDate, unfinished);
  playOn(area, setDate, finished, 'win');
  assert.deepEqual(new Set(statusesOn(area, unfinished)), new Set(['playing']));
  assert.deepEqual(statusesOn(area, finished), [
    ...Array(3).fill('ready'),
    ...Array(20).fill('won'),
  ]);
});

test("past a million characters the game played longest ago goes, but not today's or yesterday's", (t) => {
  const setDate = fakeDate(t, '2027-03-08T12:00Z');
  const area = new Area();
  playOn(area, setDate, [DAILY]);
  setDate('2027-03-09T18:00Z');
  const days = ['2027-03-09', '2027-03-08', '2027-03-01'].map((date) => ({ ...DAILY, date }));
  const large = seeds(LARGE, 17);
  playOn(area, setDate, [days[0], days[2], ...large.slice(0, 16)]);
  assert.deepEqual(new Set(statusesOn(area, [...days, large[0]])), new Set(['playing']));
  playOn(area, setDate, large.slice(16));
  assert.deepEqual(statusesOn(area, [...days, ...large.slice(0, 2)]), [
    'playing',
    'playing',
    'ready',
    'ready',
    'playing',
  ]);
});

test('in full storage the oldest game gives way, and its day is never a first attempt again', (t) => {
  const setDate = fakeDate(t, '2027-03-09T18:00Z');
  const area = new SmallArea();
  const days = [1, 2, 3, 4, 5].map((n) => ({ ...DAILY, date: `2027-03-0${n}` }));
  playOn(area, setDate, days);
  area.leaveRoom(300);
  const [{ errors }] = playOn(area, setDate, [SMALL]);
  assert.deepEqual(errors, []);
  assert.deepEqual(statusesOn(area, [...days, SMALL]), ['ready', ...Array(5).fill('playing')]);
  area.leaveRoom(Infinity);
  const again = new Tab(area, days[0]).finish('win');
  assert.deepEqual([again.state.attempt, again.records.won], [2, 0]);
});

test('a day whose game has gone is lost once it is begun again', (t) => {
  const setDate = fakeDate(t, '2027-03-09T18:00Z');
  const area = new Area();
  const day = { ...DAILY, date: '2027-03-01' };
  playOn(area, setDate, [day, ...seeds(LARGE, 17)]);
  assert.deepEqual(figuresOf(new Tab(area, day)), [0, 0, 0, 0]);
  assert.deepEqual(figuresOf(new Tab(area, day).finish('win')), [1, 0, 0, 0]);
});

test('no game goes for one that would not fit even then', (t) => {
  const setDate = fakeDate(t, '2027-03-09T18:00Z');
  const area = new SmallArea();
  const pages = seeds(SMALL, 5);
  playOn(area, setDate, pages);
  area.leaveRoom(2000);
  const [{ errors }] = playOn(area, setDate, [LARGE]);
  assert.equal(errors.length, 1);
  assert.deepEqual(statusesOn(area, pages), Array(5).fill('playing'));
});

test('a begun day keeps its count of attempts through a thousand other puzzles', () => {
  const area = new Area();
  const day = 'daily spam 4x4/2 marked seed 2020-01-01';
  const others = Array.from({ length: 1001 }, (_, n) => [`spam 4x4/2 marked seed ${n}`, 1]);
  const attempts = Object.fromEntries([[day, 1], ...others]);
  area[nameOf('attempts')] = JSON.stringify({ version: 1, attempts, left: [] });
  new Tab(area, SMALL).step();
  const attemptOn = (page) => new Tab(area, page).state.attempt;
  assert.deepEqual(
    [{ ...DAILY, date: '2020-01-01' }, ...seeds(SMALL, 2)].map(attemptOn),
    [2, 1, 2],
  );
});
