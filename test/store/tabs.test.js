// Whatever players do in however many tabs, no game is lost and each counts once, where it began.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { holds } from '../support/generators.js';
import { Area, LaggingStorage, parts, Tab } from './tabs.js';

const SMALL = { size: 4, mines: 2, seed: null };
const PAGES = [SMALL, { ...SMALL, mines: 3 }, { ...SMALL, seed: 'a' }, { ...SMALL, seed: 'daily' }];

const pages = fc.constantFrom(...PAGES);
const commands = fc.constantFrom(
  { type: 'new', by: 'player' },
  { type: 'new', by: 'page' },
  { type: 'take-back' },
  { type: 'undo' },
  { type: 'pause', by: 'player' },
  { type: 'resume' },
  { type: 'toggle-mode' },
  { type: 'assist' },
  { type: 'visibility', visible: false },
  { type: 'visibility', visible: true },
);
const actions = fc.oneof(
  { weight: 8, arbitrary: fc.record({ step: fc.constantFrom('win', 'win', 'win', 'lose') }) },
  { weight: 5, arbitrary: fc.record({ command: commands }) },
  fc.record({ choice: fc.constantFrom(null, { mines: 4 }) }),
  fc.record({ page: pages }),
  fc.record({ reload: fc.record({ late: fc.boolean() }) }),
  fc.constant({ arrives: true }),
);
const sequences = fc.array(fc.tuple(fc.nat(2), actions), { maxLength: 60, size: 'max' });

const settingsOf = ({ size, mines, seed }) => ({ size, mines, seed });

/** Notes the kind of board that each game began on, and how it first ended. */
function watch(tab, games) {
  tab.store.subscribe((change) => {
    if (change.type !== 'move') return;
    const { round, game } = tab.session;
    const { status, mines, seed } = game.state;
    const kind = `${tab.day ? 'daily ' : ''}spam 4x4/${mines} opening`;
    if (!games.has(round.id)) {
      const counts = !tab.day || round.attempt === 1;
      games.set(round.id, { kind: seed === 'a' ? `${kind} seed a` : kind, counts });
    }
    if (status === 'won' || status === 'lost') games.get(round.id).end ??= status;
  });
  return tab;
}

function perform(tabs, n, action, open) {
  const tab = tabs[n];
  if (action.step) return tab.step(action.step);
  if (action.command) tab.send(action.command);
  else if (action.page) Object.assign(tab, action.page).store.sync();
  else if (action.arrives) tab.loadAutosave();
  else if (action.reload) {
    tab.close();
    tabs[n] = open(settingsOf(tab), action.reload);
  } else if (!tab.seed) tab.send({ type: 'new', by: 'player', choice: action.choice });
  return false;
}

test('the game that moved last comes back, and each game counts once under its own kind', () => {
  holds(150, fc.array(pages, { minLength: 3, maxLength: 3 }), sequences, (firstPages, sequence) => {
    const area = new Area();
    const games = new Map();
    const opened = [];
    const open = (settings, options) => {
      opened.push(watch(new Tab(area, settings, options), games));
      return opened.at(-1);
    };
    const tabs = firstPages.map((settings) => open(settings));
    for (const [n, action] of sequence) {
      if (!perform(tabs, n, action, open)) continue;
      const visitor = new Tab(Object.assign(new Area(), area), settingsOf(tabs[n]));
      assert.deepEqual(
        { view: visitor.view, mode: visitor.session.mode, attempt: visitor.session.round.attempt },
        { view: tabs[n].view, mode: tabs[n].session.mode, attempt: tabs[n].session.round.attempt },
      );
    }

    assert.deepEqual(
      opened.flatMap(({ errors }) => errors),
      [],
    );
    const { kinds } = parts.readTallies(new Tab(area, SMALL).storage);
    const counted = Object.entries(kinds).flatMap(([kind, { recent }]) =>
      recent.map((game) => ({ ...game, kind })),
    );
    assert.equal(new Set(counted.map(({ id }) => id)).size, counted.length, 'one counts twice');
    for (const { id, kind, won } of counted) {
      assert.equal(kind, games.get(id).kind);
      assert.ok(games.get(id).counts, 'a later attempt at a daily puzzle counts');
      assert.equal(won, games.get(id).end === 'won');
    }
    for (const [id, { end, counts }] of games) {
      if (end && counts)
        assert.ok(
          counted.some((game) => game.id === id),
          'a result is lost',
        );
    }
    for (const tally of Object.values(kinds)) {
      const wins = tally.recent.filter(({ won }) => won);
      assert.deepEqual(parts.totalsOf(tally), { played: tally.recent.length, won: wins.length });
    }
  });
});

test("tabs that end games before they see each other's writes lose no result", (t) => {
  t.mock.timers.enable({ apis: ['Date'] });
  const turns = fc.record({ n: fc.nat(2), catchesUp: fc.boolean(), waits: fc.nat(9) });
  holds(15, fc.array(turns, { minLength: 30, maxLength: 60 }), (sequence) => {
    const storage = new LaggingStorage();
    const areas = [0, 1, 2].map(() => storage.area());
    const tabs = areas.map((area, n) => new Tab(area, { size: 4, mines: 2 + n }));
    for (const { n, catchesUp, waits } of sequence) {
      // No tab stays behind for minutes.
      t.mock.timers.tick(waits === 0 ? 120_000 : 15);
      for (const area of areas) if (waits === 0 || (catchesUp && area === areas[n])) area.catchUp();
      tabs[n].send({ type: 'new', by: 'page' });
      tabs[n].finish('win');
    }
    assert.deepEqual(
      [0, 1, 2].map((n) => new Tab(storage.area(), { size: 4, mines: 2 + n }).records.won),
      [0, 1, 2].map((n) => sequence.filter((turn) => turn.n === n).length),
    );
  });
});
