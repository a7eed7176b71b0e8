import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runnerImport } from 'vite';

const load = async (path) =>
  (await runnerImport(`./src/element/${path}`, { configFile: false })).module;
const { EVERY_PHRASE } = await load('english.ts');
const { Translator } = await load('text/translator.ts');

const EGGS = { name: 'Egg Hunt', noun: { one: 'egg', other: 'eggs', a: 'an egg' } };

/** Every phrase under both rule sets, in each plural form and each entry of a list. */
function everyWording(sources) {
  return ['spam', 'classic'].flatMap((rules) => {
    const translator = new Translator({ strings: null, pageTag: '', ...sources }, rules);
    return Object.entries(EVERY_PHRASE).flatMap(([name, english]) =>
      [0, 1, 2, 3, 4].map((count) => ({
        name,
        rules,
        text: translator.say(name, english, { count }),
      })),
    );
  });
}

const usual = everyWording({});
const withEggs = everyWording({ strings: EGGS });
const matching = (wordings, pattern) =>
  wordings.filter(({ text }) => pattern.test(text)).map(({ name, text }) => `${name}: ${text}`);

test('with "an egg", no English phrase has a can, a mine or Spam', () => {
  assert.deepEqual(matching(withEggs, /\b(cans?|mines?|tins?|lunch)\b|spam|sweeper/i), []);
  assert.ok(matching(withEggs, /egg/i).length > 500);
});

test('with "an egg", every English phrase has the right article, number and capital', () => {
  const faults = [
    /\ba eggs?\b/i,
    /\ban (?![aeiou])/i,
    /\b(an|one|every|1) eggs\b/i,
    /\b([02-9]|all|many|few|fewer|the|its) egg\b(?<!its egg)/i,
    /^(an egg|eggs?)\b|\. (an egg|eggs?)\b/,
    /[a-z,] (An egg|Eggs?)\b(?! Hunt)/,
    /\beggs? of\b/i,
  ];
  for (const fault of faults) assert.deepEqual(matching(withEggs, fault), []);
});

test('"can" and "mine" are only ever nouns in the English', () => {
  const beforeNoun =
    /(^|\b(a|all|be|are|every|exploded|few|fewer|hidden|its|known|many|more|no|of|one|only|the|\d+)|\}) ?$/i;
  const others = usual.filter(({ text }) =>
    [...text.matchAll(/\b(can|mine)s?\b/gi)].some(
      ({ index }) => !beforeNoun.test(text.slice(0, index)),
    ),
  );
  assert.deepEqual(others, []);
});

test('a noun changes no other word of a phrase', () => {
  const blanked = (text) =>
    text.replace(/Egg Hunt|\w+sweeper|\b(an? )?(egg|can|mine)s?( of Spam)?\b/gi, '…');
  const changed = usual.filter(({ text }, n) => blanked(text) !== blanked(withEggs[n].text));
  assert.deepEqual(
    [...new Set(changed.map(({ name }) => name))],
    ['defusedLetter', 'compliments', 'lostToMine'],
  );
});

for (const file of readdirSync('src/element/locales')) {
  test(`${file} takes the name, and nothing else`, () => {
    const pack = JSON.parse(readFileSync(`src/element/locales/${file}`, 'utf8'));
    const own = everyWording({ pack });
    const changed = everyWording({ pack, strings: EGGS }).filter(
      ({ text }, n) => text !== own[n].text,
    );
    assert.ok(changed.every(({ text }) => text.includes('Egg Hunt')));
    assert.deepEqual([...new Set(changed.map(({ name, rules }) => `${name} ${rules}`))].sort(), [
      'board classic',
      'board spam',
      'gameName classic',
      'gameName spam',
      'rulesName spam',
    ]);
  });
}
