// The menu of a daily puzzle: its calendar, and the file of statistics.
import { expect } from '@open-wc/testing';
import { begin, daily, DAILY, dayLine, finish, playDays, setDate } from './daily-helpers.js';
import { all, click, doubleClick, liesInside, named, part, play, press } from './helpers.js';
import { textOf, waitUntil } from './helpers.js';
import { figuresIn, openMenu, tabText, violationsOf } from './menu-helpers.js';
import { countsOf, headName, win } from './storage-helpers.js';

const dayCell = (game, number) =>
  all(game, '[role=tabpanel] [role=gridcell]').find((cell) => textOf(cell) === String(number));
const monthOf = (game) => textOf(all(game, '[role=tabpanel] h2')[0]);
const focusedName = (game) => game.shadowRoot.activeElement?.getAttribute('aria-label');

describe('the calendar', () => {
  it('tells won, lost, begun and unplayed days apart by name and by shape', async () => {
    await playDays({ '2027-03-01': 'win', '2027-03-02': 'lose', '2027-03-03': 'begin' });
    setDate('2027-03-05T12:00Z');
    await finish(await daily('date="2027-02-28"'));
    const game = await daily();
    await openMenu(game);
    const cells = [1, 2, 3, 4, 6].map((number) => dayCell(game, number));
    expect(cells.map((cell) => cell.getAttribute('aria-label').split('2027')[1])).to.eql([
      ': won',
      ': lost',
      ': begun',
      ': not played',
      '',
    ]);
    const shapes = cells.map((cell) => cell.querySelector('path').getAttribute('d'));
    expect(new Set(shapes).size).to.equal(4);
    expect(figuresIn(part(game, 'panel'))).to.eql({
      Played: '3',
      Won: '2',
      Streak: '0',
      'Best time': '0:20',
    });
    expect(await violationsOf(game)).to.eql([]);
    await click(named(game, 'Previous month'));
    expect(dayCell(game, 28).getAttribute('aria-label')).to.match(/won on a later day$/);
  });

  for (const key of ['storage-key="k"', '']) {
    it(`switches days with no loss, and keeps each day's game and time ${key}`, async () => {
      setDate('2027-03-09T12:00Z');
      const game = await begin(await play(`${DAILY} controls="menu" ${key}`));
      const view = game.view();
      await openMenu(game);
      await click(dayCell(game, 10));
      await doubleClick(dayCell(game, 4));
      expect(game.state).to.include({ seed: '2027-03-04', status: 'ready' });
      expect([game.date, dayLine(game)]).to.eql([undefined, 'Mar 4, 2027 Today’s puzzle']);
      await finish(game, 'lose', 60_000);
      await click(named(game, 'Today’s puzzle'));
      expect([game.view(), await countsOf(game)]).to.eql([view, '0 of 1']);
      expect(game.state).to.include({ paused: false, attempt: 1 });
      expect(game.state.elapsedMs).to.be.below(60_000);
    });
  }

  it('is walked by keys up to today, and Enter opens the day', async () => {
    setDate('2027-03-31T12:00Z');
    const game = await daily();
    await openMenu(game);
    await press('Tab', 'Tab', 'Tab');
    const steps = {
      ArrowRight: 'Wednesday, March 31, 2027',
      PageUp: 'Sunday, February 28, 2027',
      End: 'Saturday, March 6, 2027',
      ArrowUp: 'Saturday, February 27, 2027',
      Home: 'Sunday, February 21, 2027',
      'Shift+PageUp': 'Saturday, February 21, 2026',
      ArrowLeft: 'Friday, February 20, 2026',
      ArrowDown: 'Friday, February 27, 2026',
      PageDown: 'Friday, March 27, 2026',
    };
    for (const [key, date] of Object.entries(steps)) {
      await press(key);
      expect(focusedName(game), key).to.equal(`${date}: not played`);
    }
    expect(all(game, '[role=tabpanel] [tabindex="0"]').length).to.equal(1);
    await press('Enter');
    expect(game.state).to.include({ seed: '2026-03-27', status: 'ready' });
    await press('Enter');
    expect(game.state.status).to.equal('playing');
  });

  it('takes its month, its first weekday and its direction from the language', async () => {
    setDate('2027-03-09T12:00Z');
    const seen = [];
    for (const language of ['lang="en-US"', 'lang="en-GB"', `strings='{"locale":"de"}'`]) {
      const game = await daily(language);
      await openMenu(game);
      seen.push(`${monthOf(game)} ${all(game, 'th')[0].getAttribute('aria-label')}`);
      game.remove();
    }
    expect(seen).to.eql(['March 2027 Sunday', 'March 2027 Monday', 'März 2027 Montag']);
    const game = await daily('dir="rtl"');
    await openMenu(game);
    await press('Tab', 'Tab', 'Tab', 'ArrowRight');
    expect(focusedName(game)).to.match(/March 8/);
  });

  it('shows a month of six weeks whole in a card of 320 px', async () => {
    setDate('2027-05-31T12:00Z');
    const game = await daily('style="width:320px"');
    await openMenu(game);
    const [content] = all(game, '[role=tabpanel]');
    const cells = all(game, '[role=tabpanel] [tabindex]');
    expect(cells.filter((cell) => liesInside(cell, content)).length).to.equal(31);
    expect(Math.min(...cells.map(({ offsetHeight }) => offsetHeight))).to.be.at.least(24);
  });
});

describe('Import', () => {
  async function choose(game, ...contents) {
    const [input] = all(game, '[type=file]');
    const files = new DataTransfer();
    files.items.add(new File(contents, 'records.json'));
    input.files = files.files;
    input.dispatchEvent(new Event('change'));
    await waitUntil(() => input.value === '');
    return textOf(all(game, '.outcome')[0]);
  }

  it('says what was added or what is wrong, and shows the new figures', async () => {
    const source = await play('storage-key="other"');
    await win(source);
    const text = await source.exportRecords();
    source.remove();
    const game = await play('controls="menu" storage-key="k"');
    await openMenu(game, 'Statistics');
    expect(tabText(game)).to.contain('Safari does after a week away');
    const utf16 = Uint16Array.from(`\uFEFF${text}`, (each) => each.charCodeAt(0));
    expect(await choose(game, utf16)).to.equal('Added 1 game.');
    expect(figuresIn(part(game, 'panel'))).to.include({ Played: '1', Won: '1' });
    expect(game.state.bestMs).to.be.above(0);
    expect(await choose(game, text)).to.match(/You have all its games already/);
    expect(await choose(game, text.slice(0, -2))).to.match(/damaged/);
    expect(await choose(game, '<h1>Hello</h1>')).to.match(/not a file of statistics/);
    expect(await choose(game, text.replace('"version":1', '"version":2'))).to.match(/newer/);
    expect(await choose(game, new Uint8Array(10_000_001))).to.match(/over 10 MB/);
    expect([await countsOf(game), await violationsOf(game)]).to.eql(['1 of 1', []]);
  });

  it("leaves a file's text as text", async () => {
    const source = await play('seed="<img src=x>" storage-key="other"');
    await win(source);
    const game = await play('controls="menu" storage-key="k"');
    await game.importRecords(await source.exportRecords());
    source.remove();
    await openMenu(game, 'Statistics');
    expect([all(game, '.kinds li').length, all(game, 'img').length]).to.eql([1, 0]);
  });

  it("brings today's result to a new phone, where it can be shared and not be won again", async () => {
    setDate('2027-03-09T12:00Z');
    const source = await finish(await daily(), 'lose');
    const [shared, text] = [await source.shareText(), await source.exportRecords()];
    source.remove();
    localStorage.clear();
    const game = await daily();
    await game.importRecords(text);
    expect([game.state.attempt, await game.shareText()]).to.eql([2, shared]);
    game.remove();
    const later = await daily();
    expect(textOf(part(later, 'summary'))).to.match(/^Lost after 0:01/);
    expect(await countsOf(await finish(later))).to.equal('0 of 1');
  });

  it("shows a day's result when the calendar opens it with no game", async () => {
    await playDays({ '2027-03-08': 'win' });
    localStorage.removeItem(headName());
    setDate('2027-03-09T12:00Z');
    const game = await begin(await daily());
    await openMenu(game);
    await click(dayCell(game, 8));
    expect(textOf(part(game, 'summary'))).to.match(/^Won in 0:20/);
  });
});
