import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { setImmediate } from 'node:timers/promises';
import { render } from '@lit-labs/ssr';
import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
import { html, unsafeStatic } from 'lit/static-html.js';
import 'spam-sweeper';
import { FEATURE_TAGS } from '../support/feature-tags.js';

const rendered = (attributes) =>
  collectResult(render(html`<spam-sweeper ${unsafeStatic(attributes)}></spam-sweeper>`));

test("Lit's server renders the board", async () => {
  const page = await rendered('size="3" first-click="marked"');
  assert.match(page, /3 rows by 3 columns/);
  assert.match(page, /Open the marked cell first/);
});

for (const [feature, attributes] of Object.entries(FEATURE_TAGS)) {
  test(`Lit's server renders a game with ${feature}, and starts nothing`, async () => {
    assert.match(await rendered(attributes), /\d+ rows by \d+ columns/);
    // A feature that had started would throw once its code has loaded.
    await Promise.all(
      readdirSync('dist/chunks').map((name) => import(`../../dist/chunks/${name}`)),
    );
    await setImmediate();
  });
}
