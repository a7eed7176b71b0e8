import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from 'spam-sweeper/engine';
import { drills } from './load.js';

const COUNT = 100;

test('a position that has been seen is not dealt again', () => {
  // Two chains are alike about once in 200 pairs.
  const views = Array.from({ length: COUNT }, () => {
    const board = drills.takeBoard('chain');
    drills.markSeen(board);
    return String(new Game({ board }).view());
  });
  assert.equal(new Set(views).size, COUNT);
});
