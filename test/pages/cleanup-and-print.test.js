// What the element leaves behind, and how it prints, with each feature at work.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, it, test } from 'node:test';
import { FEATURE_TAGS, useFeature } from '../support/feature-tags.js';
import { inEachBrowser } from '../support/pages.js';
import { serve } from '../support/server.js';

/** Keeps in `live` the timers, the observers and the listeners on the window and the document. */
function watchResources() {
  const live = new Map();
  const spy = (holder, name, note) => {
    const original = holder[name];
    holder[name] = function (...args) {
      const result = original.apply(this, args);
      note(this, args, result);
      return result;
    };
  };
  for (const [name, target] of Object.entries({ window, document })) {
    spy(target, 'addEventListener', (_, [type, listener, options]) => {
      const key = { listener, type };
      live.set(key, `${name} ${type}`);
      options?.signal?.addEventListener('abort', () => live.delete(key));
    });
    spy(target, 'removeEventListener', (_, [type, listener]) => {
      for (const key of live.keys())
        if (key.listener === listener && key.type === type) live.delete(key);
    });
  }
  const { setTimeout } = window;
  window.setTimeout = (callback, ms) => {
    const id = setTimeout(() => live.delete(id) && callback(), ms);
    live.set(id, 'timer');
    return id;
  };
  spy(window, 'clearTimeout', (_, [id]) => live.delete(id));
  for (const { prototype, name } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
    spy(prototype, 'observe', (observer) => live.set(observer, name));
    spy(prototype, 'disconnect', (observer) => live.delete(observer));
  }
  window.live = () => [...live.values()].sort();
}

const server = await serve('.', {
  '/': {
    body: `<!doctype html><meta charset="utf-8"><script src="/dist/spam-sweeper.js"></script><body><script>
      window.tags = ${JSON.stringify(FEATURE_TAGS)};
      window.useFeature = ${useFeature};
      window.add = (attributes) => {
        document.body.insertAdjacentHTML('beforeend', '<spam-sweeper ' + attributes + '></spam-sweeper>');
        return document.body.lastElementChild;
      };
      window.twoFrames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    </script>`,
  },
});
after(server.close);

test('every feature has a game in these tests', () => {
  const folder = 'src/element/features';
  const features = readdirSync(folder, { recursive: true }).flatMap(
    (path) => /^(\w+)[\\/]index\.ts$/.exec(path)?.[1] ?? [],
  );
  assert.deepEqual(Object.keys(FEATURE_TAGS), features.sort());
});

const noneForEach = Object.fromEntries(Object.keys(FEATURE_TAGS).map((name) => [name, []]));

inEachBrowser('as a guest', (visit, browser) => {
  it('a bare tag leaves no timer, listener or observer once removed', () =>
    visit(server.url, async (page) => {
      await page.evaluate(watchResources);
      const found = await page.evaluate(async () => {
        const game = window.add('size="100"');
        game.reveal(1, 1);
        await game.updateComplete;
        const finger = { bubbles: true, pointerType: 'touch', isPrimary: true };
        game.shadowRoot
          .querySelector('[role=gridcell]')
          .dispatchEvent(new PointerEvent('pointerdown', finger));
        const during = window.live();
        game.remove();
        await game.updateComplete;
        return { during, left: window.live() };
      });
      assert.deepEqual(found, {
        during: [
          'IntersectionObserver',
          'IntersectionObserver',
          'MutationObserver',
          'ResizeObserver',
          'ResizeObserver',
          'ResizeObserver',
          'document scroll',
          'document visibilitychange',
          'timer',
          'timer',
          'window beforeprint',
          'window online',
          'window pagehide',
          'window pageshow',
        ],
        left: [],
      });
    }));

  it('no feature leaves a timer, listener or observer once removed', () =>
    visit(server.url, async (page) => {
      await page.evaluate(watchResources);
      const left = await page.evaluate(async () => {
        const found = {};
        for (const [feature, attributes] of Object.entries(window.tags)) {
          localStorage.clear();
          const game = window.add(attributes);
          await window.useFeature(game, feature);
          game.remove();
          await game.updateComplete.then(window.twoFrames);
          found[feature] = window.live();
        }
        return found;
      });
      assert.deepEqual(left, noneForEach);
    }));

  it('every feature prints its cells, also far down a page of many games', () =>
    visit(server.url, async (page) => {
      const unprinted = await page.evaluate(async () => {
        document.body.style.paddingTop = '5000px';
        const games = Object.entries(window.tags).map(([feature, attributes]) => [
          feature,
          window.add(attributes.replace('"k"', `"${feature}"`)),
        ]);
        await Promise.all(games.map(([, game]) => game.updateComplete));
        dispatchEvent(new Event('beforeprint'));
        // The browser takes the page as it is after the listeners' microtasks, with no frame between.
        for (let n = 0; n < 20; n++) await undefined;
        const faultsOf = ({ shadowRoot, state }) => {
          const cells = [...shadowRoot.querySelectorAll('[role=gridcell]')];
          const faults = {
            'cells are missing': cells.length < Math.min(state.rows * state.columns, 100),
            'cells have no size': cells.some(({ offsetWidth }) => offsetWidth < 20),
            'it is invisible': getComputedStyle(shadowRoot.querySelector('.outer')).opacity !== '1',
            'colours are dropped': getComputedStyle(cells[0]).printColorAdjust !== 'exact',
          };
          return Object.keys(faults).filter((name) => faults[name]);
        };
        return Object.fromEntries(games.map(([feature, game]) => [feature, faultsOf(game)]));
      });
      assert.deepEqual(unprinted, noneForEach);
    }));

  // Only Chromium's DevTools protocol can ask for a collection.
  if (browser !== 'chrome') return;
  it('a game can be collected once removed, whichever feature it has used', () =>
    visit(server.url, async (page) => {
      await page.evaluate(async () => {
        window.weak = {};
        for (const [feature, attributes] of Object.entries(window.tags)) {
          localStorage.clear();
          const game = window.add(attributes);
          await window.useFeature(game, feature);
          for (const animation of game.shadowRoot.getAnimations()) animation.finish();
          game.remove();
          window.weak[feature] = new WeakRef(game);
        }
        await window.twoFrames();
      });
      const devtools = await page.createCDPSession();
      for (let n = 0; n < 3; n++) await devtools.send('HeapProfiler.collectGarbage');
      const kept = await page.evaluate(() =>
        Object.keys(window.weak).filter((feature) => window.weak[feature].deref()),
      );
      assert.deepEqual(kept, []);
    }));
});
