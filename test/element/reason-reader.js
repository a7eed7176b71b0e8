// Reads a message as a pupil would, and holds each sentence against the board beside it.
import { expect } from '@open-wc/testing';
import { probabilities } from 'spam-sweeper/solver';
import { all, cell, message, part, placeOf, places, textOf } from './helpers.js';

const CANS = '(?:can|mine)s?';
const LETTERS = '([A-Z](?:(?:,| and|, and) [A-Z])*)';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const numberIn = (word) => (/\d/.test(word) ? Number(word) : 1);

function symbolOf({ part: names }) {
  if (names.contains('cell-open')) return /cell-(\d)/.exec(names.value)?.[1] ?? '0';
  if (names.contains('cell-defused')) return 'S';
  return names.contains('cell-flag') ? 'F' : '?';
}

export const drawnView = (game) =>
  all(game, '[role=row]').map((row) => [...row.children].map(symbolOf).join(''));

/** What the pupil has worked out so far. Cells are "row,column". */
class Reading {
  constructor(game, view) {
    const risks = probabilities({ view, mines: game.state.mines });
    const symbols = [...view.join('')];
    const names = symbols.map((_, n) => `${Math.floor(n / view[0].length)},${n % view[0].length}`);
    this.game = game;
    this.symbols = new Map(names.map((name, n) => [name, symbols[n]]));
    this.risks = new Map(names.map((name, n) => [name, risks[n]]));
    const isMine = (n) => symbols[n] === 'S' || (symbols[n] === 'F' && risks[n] === 1);
    this.mines = new Set(names.filter((_, n) => isMine(n)));
    this.unknown = new Set(names.filter((_, n) => /[?F]/.test(symbols[n]) && !isMine(n)));
    this.unknownAtFirst = new Set(this.unknown);
  }

  /** The one cell on which this icon can be seen. */
  withIcon(name) {
    const icons = all(this.game, `[role=gridcell] [part~=icon-${name}]`);
    expect(icons.map((icon) => icon.getBoundingClientRect().width > 5)).to.eql([true]);
    return placeOf(icons[0].closest('[role=gridcell]'));
  }

  /** The cells that the page's step settles: those newly marked or, at the last, the argument's own. */
  get settled() {
    const news = places(this.game, 'cell-hint').filter(
      (name) => name !== this.subject && this.unknown.has(name),
    );
    return news.length > 0 ? news : [this.subject];
  }

  /** A step on the way to the subject marks what it settles, and the next page goes on from there. */
  takeStep() {
    for (const name of this.settled.filter((each) => each !== this.subject)) {
      const isMine = iconsOn(this.game, ...name.split(',').map(Number)).includes('danger');
      expect(this.risks.get(name)).to.equal(Number(isMine));
      this.settle([name], isMine ? 'mine' : 'safe');
    }
  }

  /** All that has been supposed is marked so, and nothing else is. */
  expectSupposed() {
    const drawn = places(this.game, 'cell-supposed').map((name) => {
      const isRing = iconsOn(this.game, ...name.split(',').map(Number)).includes('supposed');
      return [name, isRing];
    });
    const supposed = [...this.risks.keys()].filter(
      (name) => this.unknownAtFirst.has(name) && !this.unknown.has(name),
    );
    const isCovered = (name) => places(this.game, 'cell-wrong').includes(name);
    expect(drawn.filter(([name]) => !isCovered(name))).to.eql(
      supposed.filter((name) => !isCovered(name)).map((name) => [name, !this.mines.has(name)]),
    );
  }

  get outlinedNumbers() {
    return places(this.game, 'cell-clue').filter((name) => /\d/.test(this.symbols.get(name)));
  }

  around(name) {
    const [row, column] = name.split(',').map(Number);
    return [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((by) => `${row + down},${column + by}`));
  }

  clueAt(name) {
    const around = this.around(name);
    const number = Number(this.symbols.get(name));
    const need = number - around.filter((each) => this.mines.has(each)).length;
    return { number, need, cells: around.filter((each) => this.unknown.has(each)) };
  }

  clue(letter) {
    const marks = all(this.game, `[data-letter=${letter}]`);
    expect(marks.length).to.equal(1);
    return this.clueAt(placeOf(marks[0].closest('[role=gridcell]')));
  }

  clues(letters) {
    return letters.match(/[A-Z]/g).map((letter) => this.clue(letter));
  }

  onlyClue(number) {
    const clues = this.outlinedNumbers.map((name) => this.clueAt(name));
    expect(clues.map((clue) => clue.number)).to.eql([Number(number)]);
    return clues[0];
  }

  /** Clues A and B, with the cells that only they touch. */
  pair() {
    const [a, b] = this.clues('AB');
    const dotted = places(this.game, 'cell-shared');
    expect(dotted).to.eql(a.cells.filter((each) => b.cells.includes(each)));
    const own = ({ need, cells }) => ({ need, own: cells.filter((n) => !dotted.includes(n)) });
    expect(own(b).own).to.include.members(this.settled);
    return [own(a), own(b)];
  }

  settle(cells, as) {
    for (const name of cells) {
      expect(this.unknown.delete(name), name).to.equal(true);
      if (as !== 'safe') this.mines.add(name);
    }
  }

  expectMarked(icon, risk) {
    expect(iconsOn(this.game, ...this.subject.split(',').map(Number))).to.include(icon);
    expect(this.risks.get(this.subject)).to.equal(risk);
  }

  expectPercent(percent, chance) {
    expect(Number(percent)).to.be.closeTo(chance * 100, 1);
  }
}

const losing = (verb, risk) => (/^open/i.test(verb) ? risk : 1 - risk);

/** Each pattern's check gets the reading, and then the pattern's groups. */
const SENTENCES = {
  'You (opened|defused) the \\+ cell at (\\d+)% risk': (r, verb, percent) =>
    r.expectPercent(percent, losing(verb, r.risks.get(r.withIcon('move')))),
  'You pressed the (\\d) marked \\+(?:. The risk was (\\d+)%)?'(r, number, percent) {
    const pressed = r.withIcon('move');
    const opened = r.around(pressed).filter((name) => r.symbols.get(name) === '?');
    const risks = opened.map((name) => r.risks.get(name) * 100);
    expect(r.symbols.get(pressed)).to.equal(number);
    if (percent) expect(Number(percent)).to.be.within(Math.max(...risks) - 1, sum(risks) + 1);
  },
  '(Opening|Defusing) the \\? cell is safer, at (\\d+)% risk': (r, verb, percent) =>
    r.expectPercent(percent, losing(verb, r.risks.get(r.withIcon('guess')))),
  'a good try,? at (\\d+)% risk': (r, percent) =>
    r.expectPercent(percent, r.risks.get(r.withIcon('guess'))),
  'it has a (\\d+)% chance': (r, percent) =>
    r.expectPercent(percent, r.risks.get(r.withIcon('move'))),
  '(?:The ticked cell was|This cell is) safe': (r) => r.expectMarked('safe', 0),
  '(?:The ! cell was|This cell is) a ': (r) => r.expectMarked('danger', 1),
  'the ticks were safe'(r) {
    const ticks = all(r.game, '[part~=icon-safe]').map((icon) => icon.closest('[role=gridcell]'));
    expect(new Set(ticks.map((tick) => r.risks.get(placeOf(tick))))).to.eql(new Set([0]));
  },
  'The cross(?:es)? marks? (?:a )?wrong flag(s?)'(r, plural) {
    const crossed = places(r.game, 'cell-wrong').filter((name) =>
      r.around(r.withIcon('move')).includes(name),
    );
    expect(crossed.length > 1).to.equal(plural === 's');
    expect(new Set(crossed.map((name) => r.symbols.get(name)))).to.eql(new Set('F'));
  },
  'The outlined flag(s?) '(r, plural) {
    const flags = places(r.game, 'cell-clue').filter((name) => r.symbols.get(name) === 'F');
    expect([flags.length > 0, flags.length > 1]).to.eql([true, plural === 's']);
    for (const flag of flags) expect(r.risks.get(flag)).to.be.below(1);
  },

  'The outlined empty cell touches no': (r) => expect(r.onlyClue(0).need).to.equal(0),
  'The outlined (\\d) already touches its (?:one|\\1)': (r, number) =>
    expect(r.onlyClue(number).need).to.equal(0),
  'The outlined (\\d) has (?:nowhere else|just enough room for its \\1)'(r, number) {
    const { need, cells } = r.onlyClue(number);
    expect([cells.length, r.settled.every((name) => cells.includes(name))]).to.eql([need, true]);
  },

  [`Clue A must have (a|\\d) ${CANS} in the dotted cell(s?). That is all that B needs`](
    r,
    count,
    plural,
  ) {
    expect(places(r.game, 'cell-shared').length > 1).to.equal(plural === 's');
    const [a, b] = r.pair();
    expect([a.need - a.own.length, b.need]).to.eql([numberIn(count), numberIn(count)]);
  },
  'Clue A allows only ([1-8]) in the dotted cells. B still needs ([2-8]) '(r, allowed, need) {
    expect(places(r.game, 'cell-shared').length).to.be.above(1);
    const [a, b] = r.pair();
    expect([a.need, b.need, b.own.length]).to.eql([Number(allowed), Number(need), need - allowed]);
  },
  'Clue A has all its [^.]+. B still needs (a|[2-8]) [^.]+ only (one|[2-8]) other'(r, need, room) {
    const [a, b] = r.pair();
    expect([a.need, b.need, b.own.length]).to.eql([0, numberIn(need), numberIn(room)]);
  },

  'Suppose this cell were (safe|a)'(r, as) {
    expect(r.risks.get(r.subject)).to.equal(as === 'safe' ? 1 : 0);
    r.settle([r.subject], as);
  },
  'Then ([A-Z])’s other cells are (\\w+)'(r, letter, as) {
    const { need, cells } = r.clue(letter);
    expect(need).to.equal(as === 'safe' ? 0 : cells.length);
    r.settle(cells, as);
    r.expectSupposed();
  },
  'So this cell is (safe|a)': (r, as) =>
    expect(r.risks.get(r.subject)).to.equal(as === 'safe' ? 0 : 1),
  [`(Take away the known ${CANS}, and it is t|T)he ([-12]+) pattern`](r, lead, pattern) {
    const clues = r.outlinedNumbers.map((name) => r.clueAt(name));
    expect([pattern, [...pattern].reverse().join('')]).to.include(
      clues.map(({ need }) => need).join('-'),
    );
    expect(clues.some(({ need, number }) => need < number)).to.equal(lead !== 'T');
  },
  'That gives ([A-Z]) too many': (r, letter) => expect(r.clue(letter).need).to.be.below(0),
  'That leaves ([A-Z]) too few': (r, letter) =>
    expect(r.clue(letter).need).to.be.above(r.clue(letter).cells.length),
  [`${LETTERS} then needs? (\\d+) more`](r, needing, need) {
    expect(sum(r.clues(needing).map((clue) => clue.need))).to.equal(Number(need));
    r.shortage = [needing, need];
  },
  [`But ${LETTERS} allows? only (\\d+) in the dotted cells.(?: With the other cells, that makes (\\d+))?`](
    r,
    ...[limiting, allowed, room = allowed]
  ) {
    const [needing, need] = r.shortage;
    const limited = r.clues(limiting).flatMap(({ cells }) => cells);
    const free = r.clues(needing).flatMap(({ cells }) => cells.filter((n) => !limited.includes(n)));
    const needOf = (letters) => sum(r.clues(letters).map((clue) => clue.need));
    expect([needOf(needing), needOf(limiting) + free.length]).to.eql([Number(need), Number(room)]);
    expect([Number(need) > Number(room), needOf(limiting)]).to.eql([true, Number(allowed)]);
    const touched = r.clues(needing).flatMap(({ cells }) => cells);
    expect(places(r.game, 'cell-shared')).to.have.members(
      touched.filter((n) => limited.includes(n)),
    );
  },
  'Case 1: the dotted cell is a '(r) {
    r.beforeCases = { mines: new Set(r.mines), unknown: new Set(r.unknown) };
    r.settle(places(r.game, 'cell-shared'), 'mine');
  },
  'Case 2: the dotted cell is safe': (r) =>
    Object.assign(r, r.beforeCases).settle(places(r.game, 'cell-shared'), 'safe'),
  'the (\\d+) outlined numbers could not': (r, count) =>
    expect(r.outlinedNumbers.length).to.equal(Number(count)),

  [`Count the ${CANS}: (none|\\d+) (?:is|are) left`](r, count) {
    r.left = r.game.state.mines - r.mines.size;
    expect(r.left).to.equal(count === 'none' ? 0 : Number(count));
  },
  'Just as many cells are hidden': (r) => expect(r.unknown.size).to.equal(r.left),
  '[Tt]he outlined number(s?)(?:, | need| could then)': (r, plural) =>
    expect(Math.min(r.outlinedNumbers.length, 2)).to.equal(plural ? 2 : 1),
  'that would take at least (\\d+)': (r, fewest) =>
    expect([Number(fewest), fewest > r.left]).to.eql([totalsAllowed(r).at(0), true]),
  'would have room for only (\\d+)': (r, most) =>
    expect([Number(most), most < r.left]).to.eql([totalsAllowed(r).at(-1), true]),
};

/** How many mines could be left, by the outlined numbers and what has been supposed. */
function totalsAllowed(r) {
  const clues = r.outlinedNumbers.map((name) => r.clueAt(name));
  const touched = [...new Set(clues.flatMap(({ cells }) => cells))];
  const supposed = r.mines.size - (r.game.state.mines - r.left);
  const totals = [];
  (function fill(mines, at) {
    const fits = ({ need, cells }) => {
      const placed = cells.filter((name) => mines.includes(name)).length;
      const open = cells.filter((name) => touched.indexOf(name) >= at).length;
      return placed <= need && need <= placed + open;
    };
    if (!clues.every(fits)) return;
    if (at === touched.length) totals.push(supposed + mines.length);
    else for (const more of [[], [touched[at]]]) fill([...mines, ...more], at + 1);
  })([], 0);
  return [Math.min(...totals), Math.max(...totals) + r.unknown.size - touched.length];
}

export const PATTERNS = Object.keys(SENTENCES);

/** Figures that the board cannot confirm. Their own tests do. */
const NOT_OF_THE_BOARD =
  /^\d+ of \d+:|\d+\/\d+ ›|You waited [\d.]+ s|Time \d.*|(guess, at|Unneeded) \d+%/g;

/** Goes through the pages of a reason, and gives what `read` gives on each. */
export async function onEachPage(game, read) {
  const results = [read()];
  for (let next; (next = all(game, '#step-next:not([aria-disabled])')[0]);) {
    next.click();
    await game.updateComplete;
    results.push(read());
  }
  return results;
}

export const sentencesOf = (game) => all(game, '[part=detail] > span').map(textOf).join(' ');

/** Checks the message, and gives the patterns that it had. `view` is the position that it is about. */
export async function readMessage(game, view = drawnView(game)) {
  const reading = new Reading(game, view);
  // The cell that the argument settles has its mark on every page, and the others come and go.
  const cursor = placeOf(all(game, '[role=gridcell][tabindex="0"]')[0]);
  reading.subject = [...places(game, 'cell-wrong'), cursor].find((name) =>
    reading.unknown.has(name),
  );
  return (await onEachPage(game, () => readPage(reading, view))).flat();
}

function readPage(reading, view) {
  const text = message(reading.game);
  const found = PATTERNS.flatMap((pattern) =>
    [...text.matchAll(new RegExp(pattern, 'g'))].map((match) => ({ pattern, match })),
  ).sort((a, b) => a.match.index - b.match.index);
  let unread = text.replace(NOT_OF_THE_BOARD, '');
  try {
    for (const { pattern, match } of found) {
      SENTENCES[pattern](reading, ...match.slice(1));
      unread = unread.replace(match[0], '');
    }
    expect(unread).not.to.match(/\d|\+|outlined|ticked|cross|Clue/);
    if (all(reading.game, '#step-next').length > 0) reading.takeStep();
  } catch (error) {
    error.message = `${view.join('/')}: "${text}": ${error.message}`;
    throw error;
  }
  return found.map(({ pattern }) => pattern);
}

export const counterOf = (game) => Number(/-?\d+/.exec(textOf(part(game, 'counter')))[0]);
export const iconsOn = (game, row, column) =>
  [...cell(game, row, column).querySelectorAll('[part*=icon-]')].map(
    (icon) => /icon-(\w+)/.exec(icon.getAttribute('part'))[1],
  );
