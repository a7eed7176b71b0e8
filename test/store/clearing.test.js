import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { holds } from '../support/generators.js';
import { Area, fakeDate, figuresOf, parts, play, SmallArea, Tab } from './tabs.js';

const SMALL = { size: 4, mines: 2 };
const NONE = [0, 0, 0, 0];

const actions = fc.oneof(
  fc.constantFrom('win', 'win', 'lose', 'clear', 'export', 'reload'),
  fc.nat(),
);

test('after any games, clearings and imports, each game counts at most once', (t) => {
  const setDate = fakeDate(t, '2027-01-01T00:00Z');
  holds(300, fc.array(actions, { maxLength: 25, size: 'max' }), fc.boolean(), (steps, hasKey) => {
    const area = new Area();
    const settings = { ...SMALL, storageKey: hasKey ? 'k' : null };
    let tab = new Tab(area, settings);
    // Each game is an object, so that a set has it once.
    let counted = new Set();
    const files = [];
    for (const step of steps) {
      setDate(Date.now() + 20_000);
      if (step === 'win' || step === 'lose') {
        counted.add({ won: play(tab, step).state.status === 'won' });
      } else if (step === 'clear') {
        parts.clearRecords(tab);
        counted = new Set();
      } else if (step === 'export') {
        files.push({ text: parts.exportRecords(tab.storage), games: [...counted] });
      } else if (step === 'reload') {
        if (hasKey) tab = new Tab(area, settings);
      } else if (files.length > 0) {
        const { text, games } = files[step % files.length];
        parts.importRecords(tab, text);
        counted = new Set([...counted, ...games]);
      }
      const { played, won } = tab.records;
      assert.deepEqual(
        [played, won],
        [counted.size, [...counted].filter((game) => game.won).length],
      );
    }
  });
});

test('a clearing leaves the other kinds of board, and reaches the best time of another tab', () => {
  const area = new Area();
  const other = play(new Tab(area, { size: 5 }), 'win', 'win');
  const winner = play(new Tab(area, { size: 6 }), 'win');
  assert.ok(winner.state.bestMs > 0);
  parts.clearRecords(new Tab(area, { size: 6 }));
  winner.send({ type: 'refresh' });
  assert.deepEqual([figuresOf(winner), winner.state.bestMs], [NONE, null]);
  assert.deepEqual(figuresOf(play(other, 'win')), [3, 3, 3, 3]);
});

test('a game that was left before a clearing counts only if it is finished after all', () => {
  for (const type of ['refresh', 'take-back']) {
    const tab = new Tab(new Area(), { size: 8 });
    tab.step();
    tab.send({ type: 'new', by: 'player' });
    parts.clearRecords(tab);
    tab.send({ type });
    assert.deepEqual(figuresOf(tab.finish('win')), [1, 1, 1, 1], type);
  }
});

test('a day that was cleared is no first attempt again', () => {
  const area = new Area();
  const daily = { size: 8, seed: 'daily' };
  parts.clearRecords(new Tab(area, daily).finish('lose'));
  const tab = play(new Tab(area, daily), 'win');
  assert.deepEqual([figuresOf(tab), tab.records.days], [NONE, {}]);
});

test('full storage can be cleared', () => {
  const area = new SmallArea();
  const tab = play(new Tab(area, SMALL), 'win', 'lose');
  area.leaveRoom();
  parts.clearRecords(tab);
  assert.deepEqual(figuresOf(new Tab(area, SMALL)), NONE);
});

test('the best speed outlasts the recent games, and moves with a file', () => {
  const tab = new Tab(new Area(), { size: 8 });
  const bestIn = ({ storage }) =>
    parts.bestSpeedOf(Object.values(parts.readTallies(storage).kinds)[0]);
  const speed = play(tab, 'win').session.game.stats().bbbvPerSecond;
  play(tab, ...Array(55).fill('lose'));
  const elsewhere = new Tab(new Area(), { size: 8 });
  parts.importRecords(elsewhere, parts.exportRecords(tab.storage));
  assert.deepEqual([bestIn(tab), bestIn(elsewhere)], [speed, speed]);
});
