import { FEATURE_TAGS } from '../support/feature-tags.js';
import { inFreshPages } from './fresh-pages.js';
import { median } from './report.js';

const ROUNDS = 5;
const PAGE =
  '<script type="module" src="/dist/browser/spam-sweeper.js"></script><spam-sweeper></spam-sweeper>';

/** Runs in the page. The time is from the press or, with none, from the request for the code. */
async function timeFeature(feature) {
  const { FEATURE_TAGS: tags, useFeature } = await import('/test/support/feature-tags.js');
  const game = document.querySelector('spam-sweeper');
  const model = new DOMParser().parseFromString(`<p ${tags[feature]}>`, 'text/html');
  const changedAt = performance.now();
  for (const { name, value } of model.body.firstChild.attributes) game.setAttribute(name, value);
  let pressedAt;
  await useFeature(game, feature, async () => {
    await new Promise((resolve) => setTimeout(resolve, 500));
    pressedAt = performance.now();
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const requests = performance.getEntriesByType('resource');
  const request = requests.find(({ startTime }) => startTime >= changedAt);
  return performance.now() - (pressedAt ?? request.startTime);
}

export const opening = () =>
  inFreshPages('The first use of each feature', PAGE, async (rounds) => {
    for (const feature of Object.keys(FEATURE_TAGS)) {
      const ms = median(await rounds(ROUNDS, timeFeature, feature));
      console.log(`  ${feature.padEnd(12)}${ms.toFixed(0)} ms`);
    }
  });
