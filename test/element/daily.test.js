// A daily puzzle's ending, its midnight, and what 1.1.0 left of one.
import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { begin, daily, DAILY, dayLine, finish, playDays, setDate } from './daily-helpers.js';
import { withClockStopped } from './fake-clock.js';
import { all, click, doubleClick, named, part, passTime, play, press } from './helpers.js';
import { message, spoken, textOf, waitUntil, withTimersHeld } from './helpers.js';
import { actionsOf, figuresIn, openMenu, violationsOf } from './menu-helpers.js';
import { countsOf, readsDuring } from './storage-helpers.js';

const released = await (await fetch('/test/fixtures/v1.1/daily.json')).json();

const summaryText = (game) => textOf(part(game, 'summary'));
const panelText = (game) => textOf(part(game, 'panel'));

async function reloaded(game, more) {
  game.remove();
  return daily(more);
}

describe("a daily puzzle's summary", () => {
  it('has the day, the result, the streak, the wait and the way to past puzzles', async () => {
    await playDays({ '2027-03-08': 'win' });
    setDate('2027-03-09T16:18:30Z');
    const game = await finish(await daily());
    expect(summaryText(game)).to.contain('Daily puzzle · Mar 9, 2027');
    expect(summaryText(game)).to.contain('Next puzzle in 7 hr 42 min');
    expect(figuresIn(part(game, 'summary'))).to.include({ Time: '0:20', 'Day streak': '2' });
    expect(await violationsOf(game)).to.eql([]);
    await click(named(game, 'Past puzzles'));
    await waitUntil(() => named(game, 'Previous month'));
    await click(named(game, 'Statistics'));
    expect(figuresIn(part(game, 'panel'))).to.include({ 'Best time': '0:20' });
  });

  it("tells of yesterday's game while that can still be won for the streak", async () => {
    await playDays({ '2027-03-08': 'begin' });
    setDate('2027-03-09T12:00Z');
    expect(summaryText(await finish(await daily()))).to.contain('Yesterday’s puzzle is unfinished');
  });

  it('waits for a press after a loss, and is there on a later visit that day', async () => {
    setDate('2027-03-09T08:00Z');
    const game = await finish(await daily(), 'lose');
    expect(dayLine(game)).to.equal('Mar 9, 2027 · Next puzzle in 16 hr Summary');
    setDate('2027-03-09T23:00Z');
    expect(summaryText(await reloaded(game))).to.match(/^Game Over.*Next puzzle in 1 hr /);
  });

  it('shares what the squares tell of a day whose guesses were not counted', async () => {
    setDate('2027-03-09T08:00Z');
    const first = await daily();
    // The colours follow each move's time, to the millisecond.
    await withClockStopped(() => finish(first));
    await first.shareText();
    const file = JSON.parse(await first.exportRecords());
    for (const tally of Object.values(file.kinds)) delete tally.guessCounts;
    const game = await play(DAILY);
    await game.importRecords(JSON.stringify(file));
    expect((await game.shareText()).split('\n').slice(2)).to.eql([
      '🟩🟩🟩🟩🟩🟧🟧🟧🟧🟧',
      'At least 5 guesses',
    ]);
  });

  for (const key of ['storage-key="k"', '']) {
    it(`shares the first attempt during and after a replay ${key}`, async () => {
      setDate('2027-03-09T08:00Z');
      const link = 'share-url="https://example.com/puzzle/{date}"';
      const game = await finish(await play(`${DAILY} controls="share retry" ${link} ${key}`));
      const text = await game.shareText();
      expect(text).to.match(
        /^Spamsweeper · 2027-03-09\nWon in 0:20\n\p{Emoji}{10}\n8 guesses · 0 mistakes\nhttps:\/\/example.com\/puzzle\/2027-03-09$/u,
      );
      await click(part(game, 'retry'));
      await waitUntil(() => game.state.attempt === 2);
      await begin(game);
      await click(named(game, 'Summary'));
      expect([summaryText(game).slice(0, 11), await game.shareText()]).to.eql([
        'Won in 0:20',
        text,
      ]);
      await finish(game, 'win', 2000);
      expect(summaryText(game)).to.contain('Attempt 2 Your first attempt counts: Won in 0:20');
      expect(await game.shareText()).to.equal(text);
    });
  }
});

it("a switch of mode on a daily puzzle reads nothing but that day's game", async () => {
  await playDays({ '2027-03-07': 'win', '2027-03-08': 'begin' });
  setDate('2027-03-09T08:00Z');
  const game = await daily();
  const entriesRead = (mode) => new Set(readsDuring(() => Object.assign(game, { mode }).state));
  const beforeFirstMove = [entriesRead('flag'), entriesRead('reveal')];
  await begin(game);
  await game.updateComplete;
  expect(
    [...beforeFirstMove, entriesRead('flag')]
      .flatMap((names) => [...names])
      .filter((name) => !name.includes(':slot-')),
  ).to.eql([]);
  expect(entriesRead('reveal').size).to.equal(1);
});

describe("yesterday's unfinished game", () => {
  const streakOf = async (game) => (await game.records()).streak;

  async function nextMorning() {
    const days = [3, 4, 5, 6, 7].map((n) => [`2027-03-0${n}`, 'win']);
    await playDays({ ...Object.fromEntries(days), '2027-03-08': 'begin' });
    setDate('2027-03-09T08:00Z');
    return daily();
  }

  it("leaves the streak standing, is offered on today's board, and saves the streak", async () => {
    const game = await nextMorning();
    expect([game.state.seed, await streakOf(game)]).to.eql(['2027-03-09', 5]);
    expect(message(game)).to.contain('Win it today, and it counts for your streak');
    expect(await violationsOf(game)).to.eql([]);
    await click(named(game, 'Finish yesterday'));
    expect([game.state.seed, game.state.status, await streakOf(game)]).to.eql([
      '2027-03-08',
      'playing',
      5,
    ]);
    await finish(game);
    await click(named(game, 'Today’s puzzle', '[part=summary] button'));
    expect([dayLine(game), await streakOf(game)]).to.eql(['Mar 9, 2027', 6]);
    expect(await streakOf(await finish(game))).to.equal(7);
  });

  it("is offered in the summary of today's win", async () => {
    const game = await finish(await nextMorning());
    await click(named(game, 'Finish yesterday', '[part=summary] button'));
    expect([game.state.seed, game.state.status]).to.eql(['2027-03-08', 'playing']);
  });

  for (const [today, streaks] of [
    ['win', [5, 5, 7]],
    ['lose', [0, 0, 0]],
  ]) {
    it(`gives one streak on either board, where today is a ${today}`, async () => {
      const game = await finish(await nextMorning(), today);
      const seen = [await streakOf(game)];
      game.date = '2027-03-08';
      seen.push(await streakOf(game), await streakOf(await finish(game)));
      expect(seen).to.eql(streaks);
    });
  }

  it('outlasts any number of past puzzles, and so do they', async () => {
    const game = await nextMorning();
    for (let n = 10; n < 22; n++) await begin(Object.assign(game, { date: `2027-02-${n}` }));
    const first = await reloaded(game, 'date="2027-02-10"');
    expect(first.state).to.include({ status: 'playing', attempt: 1 });
    expect(await streakOf(await finish(await reloaded(first, 'date="2027-03-08"')))).to.equal(6);
  });

  it('is no longer offered the day after, when the streak has ended', async () => {
    const game = await nextMorning();
    setDate('2027-03-10T08:00Z');
    await game.updateComplete;
    expect([dayLine(game), await streakOf(game)]).to.eql(['Mar 10, 2027', 0]);
  });
});

describe('a day that has begun elsewhere', () => {
  it('opens with the local time zone, and with no other', async () => {
    setDate('2027-03-09T10:00Z');
    const opened = [];
    for (const [zone, date] of [
      ['local', '2027-03-10'],
      ['local', '2027-03-11'],
      ['UTC', '2027-03-10'],
    ]) {
      const game = await play(`${DAILY} time-zone="${zone}" date="${date}"`);
      opened.push(game.state?.seed ?? game.error.subject);
    }
    expect(opened).to.eql(['2027-03-10', 'date', 'date']);
  });
});

it('a finished daily puzzle makes no date format when it is drawn again', async () => {
  const game = await finish(await daily('time-zone="Asia/Tokyo"'));
  const { DateTimeFormat } = Intl;
  let made = 0;
  Intl.DateTimeFormat = new Proxy(DateTimeFormat, {
    construct: (_, given) => ++made && new DateTimeFormat(...given),
  });
  game.requestUpdate();
  await game.updateComplete;
  Intl.DateTimeFormat = DateTimeFormat;
  expect(made).to.equal(0);
});

it("Statistics says which day's puzzle a recent game was", async () => {
  setDate('2027-03-09T12:00Z');
  const game = await finish(await daily('date="2027-02-14"'), 'lose');
  await openMenu(game, 'Statistics');
  expect(textOf(all(game, '#past-0')[0])).to.contain('Puzzle of Feb 14, 2027');
});

describe('starting a first attempt again', () => {
  async function underWay() {
    await playDays({ '2027-03-07': 'win', '2027-03-08': 'win' });
    setDate('2027-03-09T12:00Z');
    return begin(await daily());
  }

  it('says that the streak will end, and a double click does not agree to it', async () => {
    const game = await underWay();
    const actions = actionsOf(game);
    await openMenu(game);
    expect(all(game, '[part=panel] .primary').length).to.equal(0);
    await doubleClick(named(game, 'Play this board again'));
    expect(panelText(game)).to.match(/counts as lost\. That ends your streak of 2 days\./);
    expect(await violationsOf(game)).to.eql([]);
    await press('Escape');
    expect(panelText(game)).to.contain('March 2027');
    await press('Escape');
    expect(game.state).to.include({ status: 'playing', paused: false, attempt: 1 });
    expect(actions).to.eql(['menu']);
  });

  it('is asked about for New Game too, where Enter keeps the game', async () => {
    const game = await underWay();
    const actions = actionsOf(game);
    await doubleClick(part(game, 'new'));
    expect(game.state.paused).to.equal(true);
    await press('Enter');
    expect(game.state).to.include({ status: 'playing', paused: false });
    await click(part(game, 'new'));
    await click(named(game, 'Start again'));
    expect(message(game)).to.contain('counts your first attempt as lost');
    await begin(game);
    expect(message(game)).not.to.contain('first attempt');
    expect(await game.records()).to.include({ played: 3, streak: 0 });
    await click(part(game, 'new'));
    expect([game.state.attempt, actions]).to.eql([3, ['new', 'new']]);
  });
});

describe('midnight', () => {
  it('replaces an unplayed puzzle on the minute, and ends Defuse mode', () =>
    withTimersHeld(async () => {
      setDate('2027-03-09T23:59:30Z');
      const game = await daily();
      await click(part(game, 'mode'));
      setDate('2027-03-10T00:00Z', { wakes: false });
      passTime(30_000);
      expect(game.state).to.include({ seed: '2027-03-10', mode: 'reveal' });
    }));

  it('leaves a game under way, and offers the new puzzle', async () => {
    setDate('2027-03-09T23:58Z');
    const game = await begin(await daily());
    const { offsetHeight } = game;
    setDate('2027-03-10T00:00Z');
    await game.updateComplete;
    expect([dayLine(game), spoken(game), game.offsetHeight]).to.eql([
      'Mar 9, 2027 Today’s puzzle',
      'A new daily puzzle is ready.',
      offsetHeight,
    ]);
    await click(named(game, 'Today’s puzzle'));
    await finish(game);
    expect([game.state.seed, await countsOf(game)]).to.eql(['2027-03-10', '1 of 1']);
  });

  it('leaves a result until the player leaves it, and moves no button', async () => {
    setDate('2027-03-09T23:59:41Z');
    const game = await finish(await daily());
    const share = () => named(game, 'Share', '[part=summary] button').getBoundingClientRect();
    const before = share();
    setDate('2027-03-10T00:00Z');
    await game.updateComplete;
    expect(await game.shareText()).to.match(/2027-03-09\nWon/);
    expect(Math.abs(share().y - before.y)).to.be.below(1);
    await click(named(game, 'Today’s puzzle', '[part=summary] button'));
    expect(game.state).to.include({ seed: '2027-03-10', status: 'ready' });
  });

  it('changes neither the board of "Play this board again" nor "Back to last game"', async () => {
    setDate('2027-03-09T23:58Z');
    const game = await begin(await daily());
    const view = game.view();
    setDate('2027-03-10T00:01Z');
    await openMenu(game);
    await click(named(game, 'Play this board again'));
    await click(named(game, 'Start again'));
    await waitUntil(() => game.state.status === 'ready');
    setDate('2027-03-10T00:02Z');
    expect(game.state).to.include({ seed: '2027-03-09', attempt: 2 });
    await game.updateComplete;
    part(game, 'take-back').focus();
    await press('Enter');
    expect(game.view()).to.eql(view);
    expect(await (await finish(game)).records()).to.include({ won: 1, streak: 1 });
  });

  it('changes a game that is off the page only once it is back', async () => {
    setDate('2027-03-09T23:58Z');
    const game = await daily();
    const { parentElement } = game;
    game.remove();
    setDate('2027-03-10T00:00Z');
    game.requestUpdate();
    await game.updateComplete;
    expect(game.state.seed).to.equal('2027-03-09');
    parentElement.append(game);
    expect(game.state.seed).to.equal('2027-03-10');
  });

  it("stays on the page's date, and waits for an open menu", async () => {
    setDate('2027-03-09T23:58Z');
    const fixed = await play(`${DAILY} date="2027-03-09"`);
    setDate('2027-03-10T00:00Z');
    await fixed.updateComplete;
    expect(dayLine(fixed)).to.equal('Mar 9, 2027');
    fixed.remove();
    const game = await daily();
    await openMenu(game);
    setDate('2027-03-11T00:00Z');
    expect(game.state.seed).to.equal('2027-03-10');
    await press('Escape');
    await waitUntil(() => game.state.seed === '2027-03-11');
  });
});

it('asks for lasting storage once there is a streak, except where that would prompt', async () => {
  let asked = 0;
  navigator.storage.persist = async () => asked++;
  await playDays({ '2027-03-07': 'lose', '2027-03-08': 'begin' });
  expect(asked).to.equal(0);
  await playDays({ '2027-03-09': 'win' });
  expect(asked).to.equal(navigator.userAgent.includes('Firefox') ? 0 : 1);
});

describe('a daily puzzle of 1.1.0', () => {
  it('has the same board on each day, by seven grades as by a script', async () => {
    setDate('2027-03-14T12:00Z');
    const game = await play(`${DAILY} difficulty="${released.grades}"`);
    for (const [date, layout] of Object.entries(released.boards)) {
      await begin(Object.assign(game, { date }));
      expect(Game.restore(game.save()).layout().join('/'), date).to.equal(layout);
    }
  });

  it('keeps its game, its days and its streak', async () => {
    setDate(released.leftAt);
    Object.assign(localStorage, released.entries);
    const game = await reloaded(await daily('difficulty="medium"'), 'difficulty="medium"');
    const { days, bestMs, ...records } = await game.records();
    expect([game.view(), { ...records, bestMs: null }]).to.eql([released.view, released.records]);
    expect([bestMs, Object.values(days).map(({ won }) => won)]).to.eql([
      429,
      [true, false, true, true, true],
    ]);
    setDate('2027-03-07T12:00Z');
    const next = await finish(await reloaded(game, 'difficulty="easy"'));
    Object.assign(next, { date: '2027-03-06', difficulty: 'medium' });
    expect(await (await finish(next)).records()).to.include({ played: 7, won: 6, streak: 5 });
  });
});
