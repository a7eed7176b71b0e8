import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scratchFolder } from '../support/project.js';
import { serve } from '../support/server.js';
import { listenTo } from './orca.js';

const body =
  '<!doctype html><html lang="en"><meta charset="utf-8"><title>Speech test</title><script src="/dist/spam-sweeper.js"></script><spam-sweeper size="6" mines="5" seed="orca" no-guess first-click="marked" controls="none"></spam-sweeper>';
const ARROWS = { up: 'Up', down: 'Down', left: 'Left', right: 'Right' };
const home = scratchFolder();

test('a game is won under Orca from its speech alone, with A and J', async (t) => {
  const server = await serve('.', { '/': { body } });
  t.after(server.close);
  const press = await listenTo(server.url, home, (end) => t.after(end));
  const hear = async (...keys) => {
    const said = await press(...keys);
    t.diagnostic(`${keys.join(' ')}: ${said}`);
    return said;
  };
  await hear();
  assert.match(await hear('Tab'), /Start here, row \d, column \d.*Enter opens/);
  let said = await hear('Return');
  for (let turns = 0; !/cans defused\./.test(said); turns++) {
    assert.ok(turns < 60 && !said.includes('Game Over'), said);
    assert.match(await hear('j'), /\d, row \d, column \d/);
    const around = await hear('a');
    const hidden = /Hidden: ([^.]+)/.exec(around)[1].split(', ');
    const needs = Number(/Needs (\d)/.exec(around)?.[1] ?? 0);
    if (needs === 0) said = await hear('Return');
    else if (needs === hidden.length)
      said = await hear(...hidden[0].split(' ').map((word) => ARROWS[word]), 'f');
  }
});
