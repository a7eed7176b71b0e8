// The share codes that recent games keep.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Area, figuresOf, nameOf, parts, play, Tab } from './tabs.js';

const SMALL = { size: 4, mines: 2 };
const codesOf = (tab) => tab.records.recent.map(({ code }) => code);

for (const storageKey of ['k', null]) {
  test(`the last 20 games have codes of their moves, with the storage key ${storageKey}`, () => {
    const tab = new Tab(new Area(), { ...SMALL, storageKey });
    const played = Array.from({ length: 23 }, (_, n) => {
      const { game } = play(tab, n % 2 ? 'win' : 'lose').session;
      return { board: game.layout(), moves: game.moves };
    }).reverse();
    const codes = codesOf(tab);
    assert.deepEqual(codes.slice(20), [undefined, undefined, undefined]);
    assert.deepEqual(
      codes.slice(0, 20).map((code) => {
        const { board, moves } = parts.readGame(code);
        return { board, moves };
      }),
      played.slice(0, 20),
    );
  });
}

test('a game that was left has a code, on boards up to 50 × 50', () => {
  const hasCode = [50, 51].map((size) => {
    const tab = new Tab(new Area(), { size });
    tab.step();
    tab.send({ type: 'new', by: 'player' });
    tab.step();
    return codesOf(tab).map(Boolean);
  });
  assert.deepEqual(hasCode, [[true], [false]]);
});

test('where storage has no room for the codes, the games still count', () => {
  const area = new (class extends Area {
    setItem(name, text) {
      if (name === nameOf('tallies') && text.includes('"code"')) throw new Error('Full');
      super.setItem(name, text);
    }
  })();
  play(new Tab(area, SMALL), 'win', 'lose');
  assert.doesNotMatch(area.getItem(nameOf('tallies')), /"code"/);
  assert.deepEqual(figuresOf(new Tab(area, SMALL)), [2, 1, 0, 1]);
});

test("importing a browser's own records leaves it its codes", () => {
  const tab = play(new Tab(new Area(), SMALL), 'win', 'lose');
  const before = codesOf(tab);
  parts.importRecords(tab, parts.exportRecords(tab.storage));
  assert.deepEqual(codesOf(tab), before);
  assert.deepEqual(before.map(Boolean), [true, true]);
});
