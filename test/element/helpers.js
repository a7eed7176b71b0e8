import { fixture, waitUntil as poll } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import 'spam-sweeper';
import { randomFrom } from '../support/random.js';
import { passTime, soon, withTimersHeld } from './fake-clock.js';

export { passTime, withTimersHeld };

const isFirefox = navigator.userAgent.includes('Firefox');

/** Emulation that only Chromium's DevTools protocol offers. */
export const inChromium = (name, test) => isFirefox || it(`${name} (Chromium)`, test);

/** Two mines that no flood reaches past: (0,0) and (2,3). */
export const BOARD = '*..../...../...*./.....';

const STILL_MS = 200;
const RANDOM_SEED = 123_456_789;

const EVENTS = ['before-move', 'start', 'move', 'win', 'lose', 'refuse', 'change', 'error'];

/** Real input. It resolves once the features and the long work that it called for are done. */
export async function drive(...steps) {
  await executeServerCommand('drive', steps);
  while (window.underWay?.length > 0) {
    await Promise.allSettled(window.underWay.splice(0));
    await new Promise(soon);
  }
}

export const frame = () => new Promise((resolve) => requestAnimationFrame(() => soon(resolve)));

/** Patient, since other tests run beside this one. */
export const waitUntil = (condition, message) =>
  poll(condition, message, { interval: 5, timeout: 20_000 });

/** Resolves once a scroller's offset has stood still for as long as the element takes to notice. */
export async function scrollEnd(offset) {
  let last = offset();
  let since = performance.now();
  while (performance.now() - since < STILL_MS) {
    await frame();
    if (offset() !== last) since = performance.now();
    last = offset();
  }
}

/** Records events as `name` or `name:cause`, with their details beside. */
export function listen(target) {
  const heard = [];
  Object.defineProperty(heard, 'details', { value: [] });
  for (const name of EVENTS) {
    target.addEventListener(`sweeper-${name}`, ({ detail }) => {
      heard.push(name + (detail.cause || detail.code ? `:${detail.cause ?? detail.code}` : ''));
      heard.details.push(detail);
    });
  }
  return heard;
}

/** Puts markup on the page and returns the game in it. `game.heard` has its events from the first. */
export async function mount(markup) {
  const wrapper = await fixture('<div></div>');
  const heard = listen(wrapper);
  wrapper.innerHTML = markup;
  const game = wrapper.querySelector('spam-sweeper');
  await game.updateComplete;
  return Object.assign(game, { heard });
}

export const play = (attributes = `board="${BOARD}"`) =>
  mount(`<spam-sweeper ${attributes}></spam-sweeper>`);
export const classic = (more = '') => play(`board="${BOARD}" rules="classic" ${more}`);

export const all = (game, selector) => [...game.shadowRoot.querySelectorAll(selector)];
export const parts = (game, name) => all(game, `[part~="${name}"]`);
export const part = (game, name) => parts(game, name)[0];
export const textOf = (element) => element.textContent.replace(/\s+/g, ' ').trim();
export const message = (game) => [...part(game, 'message').children].map(textOf).join(' ').trim();
export const says = (game, pattern) =>
  waitUntil(() => pattern.test(message(game)), `never said ${pattern}`);
export const spoken = (game) => textOf(all(game, '[role=status]')[0]);
export const cell = (game, row, column) =>
  all(game, `[aria-rowindex="${row + 1}"] [aria-colindex="${column + 1}"]`)[0];
export const placeOf = (element) =>
  `${element?.parentElement.getAttribute('aria-rowindex') - 1},${element?.getAttribute('aria-colindex') - 1}`;
export const places = (game, name) => parts(game, name).map(placeOf);
export const focused = (game) => placeOf(game.shadowRoot.activeElement ?? undefined);
export const movesOf = (game) =>
  game.heard.details
    .filter((_, n) => game.heard[n] === 'before-move')
    .map(({ move }) => `${move.action} ${move.row},${move.column}`);

export function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

// Steps for `drive`.
export const to = (element) => ['mouse', 'move', ...centre(element)];
export const down = (button = 'left') => ['mouse', 'down', { button }];
export const up = (button = 'left') => ['mouse', 'up', { button }];
export const holding = (key, ...steps) => [
  ['keyboard', 'down', key],
  ...steps,
  ['keyboard', 'up', key],
];

export function click(element, { button, key } = {}) {
  const steps = [to(element), down(button), up(button)];
  return drive(...(key ? holding(key, ...steps) : steps));
}

/** For a test that acts while the click's work is still under way. */
export const clickAndGoOn = (element) => executeServerCommand('drive', [to(element), down(), up()]);

/** Keys such as `Enter` or `Control+End`. */
export const press = (...keys) =>
  drive(
    ...keys.flatMap((keys) => {
      const [key, modifier] = keys.split('+').reverse();
      return modifier
        ? holding(modifier, ['keyboard', 'press', key])
        : [['keyboard', 'press', key]];
    }),
  );

const touched = new WeakSet();

export async function touch(element, holdMs = 0) {
  // The browser sends touches only to listeners that a drawn frame has told it of.
  if (!touched.has(element.getRootNode())) await frame().then(frame).then(frame);
  touched.add(element.getRootNode());
  // However busy the machine, a tap is no hold.
  await withTimersHeld(async () => {
    const landed = new Promise((resolve) =>
      addEventListener('pointerdown', resolve, { once: true }),
    );
    await drive(['touchscreen', 'touchStart', ...centre(element)]);
    await landed;
    passTime(holdMs);
    await drive(['touchscreen', 'touchEnd']);
  });
  await frame();
}

/** A step for `drive` in Chromium. A point is `[x, y]` or `[x, y, id]`. */
export const fingers = (type, ...points) => [
  'devtools',
  'Input.dispatchTouchEvent',
  { type, touchPoints: points.map(([x, y, id], n) => ({ x, y, id: id ?? n })) },
];

export async function scrollBoard(game, left, top) {
  part(game, 'board').scrollTo(left, top);
  await frame();
  await frame();
}

export function liesInside(inner, outer) {
  const [a, b] = [inner, outer].map((element) => element.getBoundingClientRect());
  return (
    a.left >= b.left - 0.5 &&
    a.top >= b.top - 0.5 &&
    a.right <= b.right + 0.5 &&
    a.bottom <= b.bottom + 0.5
  );
}

export async function emulating(features, test) {
  const set = (list) => drive(['devtools', 'Emulation.setEmulatedMedia', { features: list }]);
  await set(Object.entries(features).map(([name, value]) => ({ name, value })));
  try {
    await test();
  } finally {
    await set([]);
  }
}

export const settled = (game) =>
  Promise.all(game.shadowRoot.getAnimations().map(({ finished }) => finished));

/** The one that a player would find by its words or its spoken name. */
export const named = (game, name, selector = 'button') =>
  all(game, selector).find(
    (each) =>
      (each.ariaLabel ?? textOf(each)).match(new RegExp(`^${name}`)) &&
      each.checkVisibility({ visibilityProperty: true }),
  );

/** Two presses in one place, as fast as a double click's. */
export const doubleClick = (element) =>
  drive(['mouse', 'click', ...centre(element), { count: 2, delay: 30 }]);

export const thrown = (work) => {
  try {
    work();
  } catch (error) {
    return error;
  }
};

// So a board with no seed is the same in every run.
beforeEach(() => (Math.random = randomFrom(RANDOM_SEED)));
before(() => drive(['page', 'setViewport', { width: 1100, height: 800 }]));
afterEach(() => scrollTo(0, 0));
