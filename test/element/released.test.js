// What a release stored must open in every later one. Mend the code, never the fixtures.
import { expect } from '@open-wc/testing';
import { readGame } from 'spam-sweeper/formats';
import { setDate } from './daily-helpers.js';
import { all, cell, part, play, textOf } from './helpers.js';
import { openMenu } from './menu-helpers.js';
import { errorsOf } from './storage-helpers.js';

const storedBy = async (release) => (await fetch(`/test/fixtures/${release}/storage.json`)).json();
const stored = await storedBy('v1.2');
const inSlots = await storedBy('v1.3');
const [app, daily] = stored;

function open({ now, entries, attributes }, more = '') {
  setDate(now);
  Object.assign(localStorage, entries);
  return play(`storage-key="k" ${attributes} ${more}`);
}

describe('what 1.2.0 stored', () => {
  for (const fixture of stored) {
    it(`opens whole: ${fixture.name}`, async () => {
      const game = await open(fixture);
      const { state, view, records } = fixture;
      expect({
        state: game.state,
        view: game.view(),
        records: await game.records(),
        errors: errorsOf(game),
      }).to.eql({ state, view, records, errors: [] });
    });
  }

  it('keeps the settings of the menu, and a code for each recent game', async () => {
    const game = await open(app);
    const { recent } = await game.records();
    expect({
      cell: cell(game, 0, 0).offsetWidth,
      hasClock: part(game, 'clock') !== undefined,
      rowsInCodes: recent.map(({ code }) => readGame(code).board.length),
    }).to.eql({ cell: 44, hasClock: false, rowsInCodes: [9, 9] });
    await openMenu(game, 'Settings');
    const chosen = all(game, 'label:has(:checked:not([name=vibration]))').map((label) =>
      textOf(label).slice(0, 8),
    );
    expect(chosen).to.eql(['44', 'Short', 'A number']);
  });

  it("keeps another day's unfinished game", async () => {
    const { date, view } = daily.otherDay;
    expect((await open(daily, `date="${date}"`)).view()).to.eql(view);
  });

  it('has a file of records that another browser imports', async () => {
    const game = await open({ ...daily, entries: {} });
    await game.importRecords(daily.file);
    const { played, won, streak, days } = await game.records();
    expect(daily.records).to.deep.include({ played, won, streak, days });
  });
});

describe('what 1.3.0 stored under one key', () => {
  for (const { name, attributes, state, view, records } of inSlots.games) {
    it(`opens whole: ${name}`, async () => {
      const game = await open({ ...inSlots, attributes });
      expect(game.state).to.deep.include(state);
      expect({ view: game.view(), records: await game.records(), errors: errorsOf(game) }).to.eql({
        view,
        records,
        errors: [],
      });
    });
  }

  it('has a file of records, with the forgiving games as a kind of their own', async () => {
    const [{ attributes, records }] = inSlots.games;
    const game = await open({ ...inSlots, entries: {}, attributes });
    await game.importRecords(inSlots.file);
    const { played, won, bestMs } = await game.records();
    expect(records).to.include({ played, won, bestMs });
  });
});
