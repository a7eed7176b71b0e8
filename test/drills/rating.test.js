import assert from 'node:assert/strict';
import { test } from 'node:test';
import { randomFrom } from '../support/random.js';
import { drills } from './load.js';

const { ALL_KINDS, FIRST_RATING, KINDS, kindFor, ratingAfter } = drills;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** `chanceOf` gives the learner's chance of solving a kind. The first 50 drills are left out. */
function simulate(chanceOf) {
  const random = randomFrom(20_261);
  const turns = [];
  for (let played = 0, rating = FIRST_RATING; played < 1050; played++) {
    const kind = kindFor(rating, random());
    const solved = random() < chanceOf(kind);
    rating = ratingAfter(rating, { kind, solved, played });
    turns.push({ rating, solved });
  }
  return turns.slice(50);
}

const LEARNERS = [
  ...[800, 1100, 1400, 1750].map((skill) => [
    `of strength ${skill}`,
    (kind) => 1 / (1 + 10 ** ((KINDS[kind].rating - skill) / 400)),
  ]),
  // These do not follow the rating's own model.
  ...[2, 5, 7].map((lessons) => [
    `who knows the first ${lessons} kinds and no other`,
    (kind) => (ALL_KINDS.indexOf(kind) < lessons ? 0.95 : 0.15),
  ]),
];

for (const [name, chanceOf] of LEARNERS) {
  test(`a learner ${name} settles at a steady rating, and solves 65 to 85%`, () => {
    const turns = simulate(chanceOf);
    const share = mean(turns.map(({ solved }) => Number(solved)));
    const ratings = turns.map(({ rating }) => rating);
    const drift = mean(ratings.slice(500)) - mean(ratings.slice(0, 500));
    const spread = Math.sqrt(mean(ratings.map((rating) => (rating - mean(ratings)) ** 2)));
    assert.ok(share >= 0.65 && share <= 0.85, `${share} solved`);
    assert.ok(Math.abs(drift) < 50 && spread < 70, `a drift of ${drift}, a spread of ${spread}`);
  });
}
