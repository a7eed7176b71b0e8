import { expect, fixture } from '@open-wc/testing';
import {
  all,
  places,
  message,
  BOARD,
  cell,
  classic,
  click,
  down,
  drive,
  frame,
  listen,
  mount,
  movesOf,
  part,
  play,
  press,
  passTime,
  withTimersHeld,
  to,
  up,
  waitUntil,
} from './helpers.js';

const TAG = `<spam-sweeper board="${BOARD}"></spam-sweeper>`;
const height = (game) => cell(game, 0, 0).offsetHeight;

async function iframe() {
  const element = await fixture('<div></div>').then((div) =>
    div.appendChild(
      Object.assign(document.createElement('iframe'), {
        srcdoc: '<!doctype html>',
        width: 600,
        height: 500,
      }),
    ),
  );
  await new Promise((resolve) => (element.onload = resolve));
  return element.contentDocument;
}

describe('as a guest', () => {
  it('takes properties that were set before the upgrade, at once', async () => {
    const game = document.implementation.createHTMLDocument().createElement('spam-sweeper');
    game.setAttribute('size', '7');
    Object.assign(game, { size: '5', mode: 'flag' });
    (await fixture('<div></div>')).append(game);
    expect(game.state).to.include({ rows: 5, mode: 'flag' });
  });

  it('plays on after a move in the DOM, scrolled as it was', async () => {
    const game = await play('size="100" seed="1" rules="classic"');
    game.reveal(50, 50);
    part(game, 'board').scrollTo(480, 480);
    await frame();
    await frame();
    game.parentElement.prepend(game);
    await game.updateComplete;
    await click(cell(game, 25, 25), { button: 'right' });
    expect({ scrollTop: part(game, 'board').scrollTop, flags: game.state.flags }).to.eql({
      scrollTop: 480,
      flags: 1,
    });
    expect(game.heard.filter((name) => name === 'change:new').length).to.equal(1);
  });

  it('plays on, with its styles, in another document and back', async () => {
    const game = await play();
    const home = game.parentElement;
    game.reveal(0, 1);
    const other = await iframe();
    other.body.append(game);
    await game.updateComplete;
    cell(game, 1, 1).click();
    expect({ height: height(game), revealed: game.state.revealed }).to.eql({
      height: 34,
      revealed: 2,
    });
    home.append(game);
    expect(height(game)).to.equal(34);
  });

  it('can be connected for the first time in another document', async () => {
    const game = Object.assign(document.createElement('spam-sweeper'), { size: 100 });
    (await iframe()).body.append(game);
    await game.updateComplete;
    expect({ height: height(game), drawsFarCell: !!cell(game, 15, 20) }).to.eql({
      height: 24,
      drawsFarCell: true,
    });
  });

  it('shares a page with others', async () => {
    const first = await mount(TAG + TAG);
    const second = first.nextElementSibling;
    await click(cell(second, 0, 1));
    await press(' ');
    await drive(to(cell(first, 1, 1)), down(), to(cell(second, 1, 1)), up());
    expect([first, second].map(({ state }) => `${state.revealed} ${state.mode}`)).to.eql([
      '0 reveal',
      '1 flag',
    ]);
  });

  it('never submits a form', async () => {
    const game = await mount(`<form>${TAG}<button></button></form>`);
    const submits = [];
    game.parentElement.onsubmit = (event) => submits.push(event.preventDefault());
    await click(part(game, 'new'));
    await press('Enter');
    expect({ submits, moves: movesOf(game) }).to.eql({ submits: [], moves: ['reveal 0,0'] });
  });

  it('fills its window in a modal dialog that starts closed', async () => {
    const game = await mount(
      '<dialog><spam-sweeper size="100" rules="classic"></spam-sweeper></dialog>',
    );
    game.parentElement.showModal();
    await frame();
    await frame();
    await click(cell(game, 18, 30), { button: 'right' });
    await press('Escape');
    expect({ moves: movesOf(game), open: game.parentElement.open }).to.eql({
      moves: ['flag 18,30'],
      open: false,
    });
  });

  it('works inside a closed shadow root, and is heard outside it', async () => {
    const outer = await fixture('<div></div>');
    const heard = listen(outer);
    const root = outer.attachShadow({ mode: 'closed' });
    root.innerHTML = TAG;
    await root.firstChild.updateComplete;
    await click(cell(root.firstChild, 0, 1));
    await press('ArrowLeft', 'Enter');
    expect(heard).to.include('lose');
  });

  for (const style of [
    'transform:rotate(30deg) scale(0.8);margin:80px;width:400px',
    'zoom:1.5',
    'transform:scaleX(-1);width:400px',
  ]) {
    it(`hits the right cell under ${style}`, async () => {
      const game = await mount(`<div style="${style}">${TAG}</div>`);
      await drive(to(cell(game, 0, 0)), down(), to(cell(game, 3, 2)), up());
      expect(movesOf(game)).to.eql(['reveal 3,2']);
    });
  }

  it('hits the cell under the pointer after the layout shifts', async () => {
    const game = await classic();
    await drive(to(cell(game, 2, 1)), down());
    game.style.marginTop = '34px';
    await drive(up());
    expect(movesOf(game)).to.eql(['reveal 1,1']);
  });

  it('obeys hidden and visibility', async () => {
    const game = await mount(`<div style="visibility:hidden">${TAG}</div>`);
    expect(getComputedStyle(cell(game, 0, 0)).visibility).to.equal('hidden');
    game.hidden = true;
    expect(game.offsetHeight).to.equal(0);
  });

  it('looks the same under any inherited typography', async () => {
    const boxes = async (style) => {
      const game = await mount(`<div style="${style}">${TAG}</div>`);
      game.reveal(0, 1);
      await game.updateComplete;
      const { font, textTransform, textShadow } = getComputedStyle(part(game, 'title'));
      return [
        font,
        textTransform,
        textShadow,
        ...all(game, '[part]:not(svg)').map((node) => `${node.offsetWidth}x${node.offsetHeight}`),
      ];
    };
    const wild =
      'font:italic 900 50px/4 serif;letter-spacing:9px;word-spacing:30px;text-transform:uppercase;text-indent:99px;white-space:pre;text-align:right;text-shadow:2px 2px red';
    expect(await boxes(wild)).to.eql(await boxes(''));
  });

  it('mirrors its toolbar right-to-left, while arrows still go the way they point', async () => {
    const game = await mount('<div dir="rtl"><spam-sweeper size="100"></spam-sweeper></div>');
    const x = (element) => element.getBoundingClientRect().x;
    cell(game, 0, 0).focus();
    await press('ArrowRight');
    expect({
      mirrored: x(part(game, 'counter')) > x(part(game, 'new')),
      pixelsMoved: x(game.shadowRoot.activeElement) - x(cell(game, 0, 0)),
    }).to.eql({ mirrored: true, pixelsMoved: 24 });
  });

  async function timeLostDuring(leave, comeBack) {
    const game = await play();
    const home = game.parentElement;
    game.reveal(0, 1);
    leave(game);
    const { elapsedMs } = game.state;
    passTime(150);
    const lost = game.state.elapsedMs - elapsedMs;
    comeBack(game, home);
    passTime(50);
    expect({ lost, clockRuns: game.state.elapsedMs > elapsedMs, plays: game.reveal(1, 1) }).to.eql({
      lost: 0,
      clockRuns: true,
      plays: true,
    });
  }

  it('counts no time off the page', () =>
    timeLostDuring(
      (game) => game.remove(),
      (game, home) => home.append(game),
    ));

  it('counts no time in a hidden tab', () => {
    const announce = () => document.dispatchEvent(new Event('visibilitychange'));
    return timeLostDuring(
      () =>
        announce(
          Object.defineProperty(document, 'visibilityState', {
            value: 'hidden',
            configurable: true,
          }),
        ),
      () => announce(delete document.visibilityState),
    );
  });

  it('draws no clock while it is off screen, and the right time when it is back', async () => {
    const game = await mount(`<div style="padding-top:3000px">${TAG}</div>`);
    await frame().then(frame);
    await withTimersHeld(async () => {
      game.reveal(0, 1);
      await game.updateComplete;
      passTime(1300);
    });
    await game.updateComplete;
    expect(part(game, 'clock').textContent).to.equal('0:00');
    game.scrollIntoView();
    await waitUntil(() => part(game, 'clock').textContent !== '0:00');
  });

  it('keeps its width beside a paragraph in a flex row', async () => {
    const game = await mount(
      `<div style="display:flex"><spam-sweeper></spam-sweeper><p>${'Some words. '.repeat(99)}</div>`,
    );
    expect(game.offsetWidth).to.equal(434);
  });

  it('stays current after a translator has replaced its text', async () => {
    const game = await classic('controls="counter pause"');
    await click(cell(game, 0, 1));
    for (const node of all(game, '*')
      .filter(({ translate }) => translate)
      .flatMap(({ childNodes }) => [...childNodes])) {
      if (node instanceof Text && node.data.trim())
        node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
    await click(cell(game, 0, 0), { button: 'right' });
    await click(part(game, 'pause'));
    expect(['counter', 'pause', 'title'].map((name) => part(game, name).textContent.trim())).to.eql(
      ['1', 'Resume', 'Paused'],
    );
  });

  it('takes no notice of the system clock', async () => {
    const game = await play();
    game.reveal(0, 1);
    const { now } = Date;
    Date.now = () => now() + 3_600_000;
    const { elapsedMs } = game.state;
    Date.now = now;
    expect(elapsedMs).to.be.below(60_000);
  });
});

describe('what the page does to the element', () => {
  it("a style sheet that it appends stays, and so do the coach's outlines", async () => {
    const game = await play('board="*_/__/.*"');
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('[part=title] { color: rgb(1, 2, 3) }');
    game.shadowRoot.adoptedStyleSheets.push(sheet);
    await game.showHint();
    const { boxShadow, outlineStyle } = getComputedStyle(part(game, 'cell-clue'));
    expect({
      colour: getComputedStyle(part(game, 'title')).color,
      outlined: boxShadow !== 'none' || outlineStyle !== 'none',
    }).to.eql({ colour: 'rgb(1, 2, 3)', outlined: true });
  });

  it('a diagram that it moves keeps its highlight', async () => {
    const game = await mount('<spam-sweeper readonly board="*_/__"></spam-sweeper><p></p>');
    game.highlight([{ row: 1, column: 1 }], 'This one');
    await game.updateComplete;
    game.nextElementSibling.append(game);
    await game.updateComplete;
    expect([places(game, 'cell-clue'), message(game)]).to.eql([['1,1'], 'This one']);
  });

  it('practice that it switches on is no hint', async () => {
    const game = await play();
    game.practice = true;
    await game.updateComplete;
    expect([game.heard, game.state.assisted]).to.eql([['change:new', 'change:restore'], true]);
  });
});

it('draws in a shadow root that is there already, in place of what that holds', async () => {
  const element = document.createElement('late-sweeper');
  element.attachShadow({ mode: 'open' }).innerHTML = '<p>From a server</p>';
  (await fixture('<div></div>')).append(element);
  customElements.define('late-sweeper', class extends customElements.get('spam-sweeper') {});
  await element.updateComplete;
  await click(cell(element, 5, 5));
  expect([element.state.status, all(element, 'p').length]).to.eql(['playing', 0]);
});
