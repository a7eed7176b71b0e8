import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { holds } from '../support/generators.js';
import { drills } from './load.js';

const { merged, openMistakesIn, progressIn, ratingIn } = drills;
const DAY_MS = 86_400_000;

test('progress in its first stored form opens whole', () => {
  const { progress } = JSON.parse(readFileSync('test/fixtures/v1.3/drill-progress.json', 'utf8'));
  assert.deepEqual(merged(progressIn(progress), {}), progress);
});

test('whatever is stored, it reads as progress', () => {
  const lists = fc.array(
    fc.record({
      at: fc.jsonValue(),
      kind: fc.jsonValue(),
      rating: fc.jsonValue(),
      board: fc.jsonValue(),
    }),
  );
  holds(
    200,
    fc.oneof(fc.jsonValue(), fc.record({ answers: lists, ratings: lists, mistakes: lists })),
    (value) => {
      const progress = progressIn(value);
      assert.deepEqual(
        progressIn(JSON.parse(JSON.stringify(progress))),
        JSON.parse(JSON.stringify(progress)),
      );
      assert.ok(Number.isSafeInteger(ratingIn(progress)));
    },
  );
});

test('an older file changes no rating, and brings back no solved mistake', () => {
  const mistake = { at: 1, board: '_*/_.', from: 'game', solved: false };
  const older = { answers: [], ratings: [{ at: 1, rating: 950 }], mistakes: [mistake] };
  const newer = merged(older, {
    ratings: [{ at: 2, rating: 970 }],
    mistakes: [{ ...mistake, at: 2, solved: true }],
  });
  for (const both of [merged(older, newer), merged(newer, older)]) {
    assert.deepEqual([both, ratingIn(both), openMistakesIn(both)], [newer, 970, []]);
  }
});

test('a year of 100 drills a day keeps a rating for each day, in under 50 kB', () => {
  const times = Array.from({ length: 36_500 }, (_, n) => 20_000 * DAY_MS + (n * DAY_MS) / 100);
  const progress = merged(progressIn(null), {
    answers: times.map((at, n) => ({ at, kind: drills.ALL_KINDS[n % 9], solved: false })),
    ratings: times.map((at) => ({ at, rating: 1200 })),
  });
  assert.equal(new Set(progress.ratings.map(({ at }) => Math.floor(at / DAY_MS))).size, 365);
  assert.ok(JSON.stringify(progress).length < 50_000);
});
