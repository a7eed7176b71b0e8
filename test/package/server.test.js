import assert from 'node:assert/strict';
import { test } from 'node:test';
import { render } from '@lit-labs/ssr';
import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
import { html } from 'lit';
import 'spam-sweeper';

test("Lit's server renders the board", async () => {
  const page = await collectResult(
    render(html`<spam-sweeper size="3" first-click="marked"></spam-sweeper>`),
  );
  assert.match(page, /3 rows by 3 columns/);
  assert.match(page, /Open the marked cell first/);
});
