import { expect } from '@open-wc/testing';
import { Game } from 'spam-sweeper/engine';
import { generateNoGuess } from 'spam-sweeper/solver';
import {
  all,
  cell,
  click,
  focused,
  message,
  part,
  places,
  play,
  spoken,
  waitUntil,
} from './helpers.js';

const SLOW = 'size="1000" mines="450000" no-guess';

describe('a no-guess deal', () => {
  it('plays the click that began it, on the board that the engine would deal', async () => {
    const game = await play('level="expert" seed="same" no-guess');
    expect({
      firstReveal: game.reveal(3, 3),
      dealing: game.state.dealing,
      secondReveal: game.reveal(9, 9),
    }).to.eql({ firstReveal: true, dealing: true, secondReveal: false });
    await game.updateComplete;
    const twin = new Game({ level: 'expert', seed: 'same', noGuess: true, deal: generateNoGuess });
    twin.reveal(3, 3);
    expect(game.view()).to.eql(twin.view());
    expect(game.heard.slice(1)).to.eql([
      'before-move',
      'change:deal',
      'before-move',
      'change:deal',
      'start',
      'move',
      'change:move',
    ]);
  });

  it('ignores a flag before it, with a message', async () => {
    const game = await play('no-guess');
    await click(cell(game, 0, 0), { key: 'Shift' });
    expect({ status: game.state.status, message: message(game).slice(0, 17) }).to.eql({
      status: 'ready',
      message: 'Open a cell first',
    });
  });

  it('is one shared puzzle a day', async () => {
    const views = [];
    for (let n = 0; n < 2; n++) {
      const game = await play('seed="daily" first-click="marked" no-guess mode="flag"');
      part(game, 'cell-start').click();
      await game.updateComplete;
      expect(game.state).to.include({
        seed: new Date().toISOString().slice(0, 10),
        status: 'playing',
      });
      views.push(game.view());
    }
    expect(views[0]).to.eql(views[1]);
  });

  for (const [how, cancel] of Object.entries({
    'New Game': (game) => game.newGame(),
    'a new setting': (game) => (game.mines = 5),
    'a bad setting': (game) => (game.mines = 'x'),
    removal: (game) => game.remove(),
  })) {
    it(`shows progress between frames, and is cancelled by ${how}`, async () => {
      const game = await play(SLOW);
      game.reveal(1, 1);
      const done = game.updateComplete;
      await waitUntil(() => all(game, 'progress')[0]?.value > 0, 'no progress');
      expect(game.matches(':state(dealing)')).to.equal(true);
      cancel(game);
      await done;
      expect({ dealing: game.state?.dealing ?? false, moved: game.heard.includes('move') }).to.eql({
        dealing: false,
        moved: false,
      });
    });
  }

  for (const [code, attributes, advice] of [
    ['impossible', 'size="4" mines="10"', /fewer cans/],
    ['limit', 'rows="3" columns="100" mines="130" seed="1"', /fewer cans/],
    ['impossible', 'rows="2" columns="100" mines="61"', /another size or number/],
    ['limit', 'size="50" mines="2" difficulty="medium" seed="1"', /More cans would help/],
  ]) {
    it(`that is ${code} with ${attributes} says so and leaves the game ready`, async () => {
      const game = await play(`${attributes} no-guess`);
      game.reveal(1, 1);
      await game.updateComplete;
      expect({
        lastEvent: game.heard.at(-1),
        status: game.state.status,
        dealing: game.state.dealing,
      }).to.eql({ lastEvent: `error:${code}`, status: 'ready', dealing: false });
      expect(message(game)).to.match(advice);
    });
  }
});

describe('a hint', () => {
  it('marks the cell and its clue, says why, and plays no move', async () => {
    const game = await play('board="!_../...*"');
    await click(part(game, 'hint'));
    await waitUntil(() => game.state.assisted);
    expect({
      hintCells: places(game, 'cell-hint'),
      clueCells: places(game, 'cell-clue'),
      focused: focused(game),
    }).to.eql({ hintCells: ['1,0'], clueCells: ['0,1'], focused: '1,0' });
    expect(spoken(game)).to.equal(
      'This cell is safe. Row 2, column 1. The outlined 1 already touches its one can. The 1 is at row 1, column 2. To open it: click it.',
    );
    expect({ label: cell(game, 1, 0).ariaLabel, status: game.state.status }).to.eql({
      label: 'Hidden, safe, row 2, column 1',
      status: 'ready',
    });
    await click(cell(game, 1, 0));
    expect(places(game, 'cell-hint')).to.eql([]);
  });

  for (const [attributes, pattern] of [
    ['', /Any cell is safe/],
    ['first-click="marked"', /marked start cell/],
    ['board="*_/__/.*"', /is a can.*nowhere else/],
    ['board="__../*.../...*"', /is safe.*all that B needs/],
    ['board="__*./__../*.../...*"', /Suppose this cell were a can/],
    ['board="_.../*..."', /Count the cans/],
    ['board="_./*."', /Time to guess.*33% risk/],
    ['board="*_w/___" rules="classic"', /flag is wrong/],
  ]) {
    it(`has words for ${pattern.source}`, async () => {
      const game = await play(attributes);
      await game.showHint();
      expect(message(game)).to.match(pattern);
    });
  }

  it('is drawn before the page hears of it, and outlasts a change of mode', async () => {
    const game = await play('board="!_../...*"');
    let drawn;
    game.addEventListener('sweeper-change', () => (drawn ??= places(game, 'cell-hint')));
    await game.showHint();
    await click(part(game, 'mode'));
    expect({ drawn, message: message(game).slice(0, 17) }).to.eql({
      drawn: ['1,0'],
      message: 'This cell is safe',
    });
  });

  it('is brought into view on a million cells', async () => {
    const game = await play('size="1000" seed="far"');
    game.reveal(800, 600);
    const { row, column, reason } = await game.showHint();
    const [board, mark] = ['board', 'cell-hint'].map((name) =>
      part(game, name).getBoundingClientRect(),
    );
    expect({
      reason,
      nearRow: Math.abs(row - 800) < 25,
      nearColumn: Math.abs(column - 600) < 25,
    }).to.eql({ reason: 'single', nearRow: true, nearColumn: true });
    expect(
      mark.top >= board.top && mark.bottom <= board.bottom && mark.right <= board.right,
    ).to.equal(true);
  });

  it('is dropped if the game moves on first, or is over', async () => {
    const game = await play('board="*.."');
    const pending = game.showHint();
    game.reveal(0, 0);
    expect({
      pending: await pending,
      hintAfterEnd: await game.showHint(),
      assisted: game.state.assisted,
    }).to.eql({ pending: null, hintAfterEnd: null, assisted: false });
  });
});

describe('the odds', () => {
  it('wait for the first reveal, then stay current, shown and spoken', async () => {
    const game = await play('size="3" mines="1" first-click="safe" seed="odds" controls="odds"');
    await click(part(game, 'odds'));
    await waitUntil(() => /after the first reveal/.test(message(game)));
    expect({ oddsCells: places(game, 'cell-odds'), assisted: game.state.assisted }).to.eql({
      oddsCells: [],
      assisted: false,
    });
    game.board = '_./*.';
    await waitUntil(() => part(game, 'cell-odds'));
    expect({ text: cell(game, 0, 1).textContent, label: cell(game, 0, 1).ariaLabel }).to.eql({
      text: '33%',
      label: 'Hidden, 33% risk, row 1, column 2',
    });
    await click(cell(game, 0, 1));
    await waitUntil(() => cell(game, 1, 1).textContent === '50%');
    await click(part(game, 'odds'));
    expect(spoken(game)).to.equal('The odds are off.');
    expect({
      oddsCells: places(game, 'cell-odds'),
      ariaPressed: part(game, 'odds').ariaPressed,
      assisted: game.state.assisted,
    }).to.eql({ oddsCells: [], ariaPressed: 'false', assisted: true });
  });
});

describe('after a loss', () => {
  for (const [attributes, move, pattern, marked, outlined = []] of [
    ['board="*_/__/.*"', ['reveal', 0, 0], /A mistake/, [], ['0,1']],
    ['board="!_../...*"', ['flag', 0, 2], /A mistake/, [], ['0,1']],
    ['board="*w./___/___" rules="classic"', ['chord', 1, 1], /A mistake/, [], ['1,2']],
    ['board="_.../*..."', ['reveal', 1, 0], /Unneeded 33% guess/, ['0,2', '0,3', '1,2', '1,3']],
    ['board="_./*."', ['reveal', 1, 0], /forced guess.*33%/, []],
    ['seed="a"', ['flag', 5, 5], /Unneeded 86% guess: any reveal was safe/, []],
    ['board="_./*."', ['flag', 1, 1], /bad guess.*67%.*safer, at 33%/, ['1,1']],
  ]) {
    it(`${move} on ${attributes} is judged: ${pattern.source}`, async () => {
      const game = await play(attributes);
      game[move[0]](move[1], move[2]);
      await waitUntil(() => pattern.test(spoken(game)), message(game));
      expect(places(game, 'cell-clue')).to.eql(outlined);
      expect({
        message: message(game).slice(0, 9),
        hintCells: places(game, 'cell-hint'),
        assisted: game.state.assisted,
      }).to.eql({ message: 'Game Over', hintCells: marked, assisted: false });
    });
  }

  it('nothing is judged without the hint control', async () => {
    const game = await play('board="_./*." controls="new"');
    game.reveal(1, 0);
    // A twin that is judged, and started later, shows that the verdict has had its time.
    const twin = await play('board="_./*."');
    twin.reveal(1, 0);
    await waitUntil(() => /guess/.test(message(twin)));
    expect(message(game)).not.to.match(/guess/);
  });
});

describe('a bug', () => {
  const { clz32 } = Math;
  afterEach(() => (Math.clz32 = clz32));
  const breakSolver = () => (Math.clz32 = () => null.bug);

  it('in the coach rejects as itself, and is not called a limit', async () => {
    const game = await play('board="!_../...*"');
    breakSolver();
    const error = await game.showHint().catch((error) => error);
    expect({ name: error.name, heard: game.heard }).to.eql({
      name: 'TypeError',
      heard: ['change:new'],
    });
    expect(message(game)).not.to.match(/too long/);
  });

  it("in a deal reaches the page's error handler, and leaves the game ready", async () => {
    const game = await play('no-guess');
    const { onerror } = window;
    const reported = new Promise(
      (resolve) => (window.onerror = (...report) => !resolve(report[4])),
    );
    breakSolver();
    game.reveal(1, 1);
    const { name } = await reported.finally(() => (window.onerror = onerror));
    await game.updateComplete;
    expect({ name, lastEvent: game.heard.at(-1) }).to.eql({
      name: 'TypeError',
      lastEvent: 'change:deal',
    });
    expect(message(game)).to.match(/^Defuse every can/);
  });
});
