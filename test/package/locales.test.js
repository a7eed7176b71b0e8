import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { test } from 'node:test';

const LANGUAGES = 'ar de es fr hi it ja ko pl pt ru zh zh-Hant'.split(' ');
const require = createRequire(import.meta.url);
const read = (language) => require(`spam-sweeper/locales/${language}.json`);
const english = read('en');

const forRules = (phrase, rules) => phrase[rules] ?? phrase;
const isPlural = (wording) => typeof wording === 'object' && !Array.isArray(wording);
const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

for (const language of LANGUAGES) {
  test(`${language} has every English name, with its placeholders and plural forms`, () => {
    const pack = read(language);
    assert.equal(pack.locale, language);
    assert.deepEqual(Object.keys(pack).sort(), Object.keys(english).sort());
    const plurals = new Intl.PluralRules(language);
    const categories = new Set(Array.from({ length: 200 }, (_, n) => plurals.select(n))).add(
      'other',
    );
    for (const name of Object.keys(english)) {
      for (const rules of ['spam', 'classic']) {
        const [model, wording] = [forRules(english[name], rules), forRules(pack[name], rules)];
        const wanted = placeholders(model.other ?? [model].flat()[0]);
        const forms = isPlural(wording) ? wording : { other: wording };
        if (isPlural(wording) || (isPlural(model) && categories.size > 1)) {
          assert.deepEqual(
            [...categories].filter((category) => !forms[category]),
            [],
            `${name} lacks plural forms`,
          );
        }
        for (const [category, texts] of Object.entries(forms)) {
          // A form for one number alone may spell that number out.
          const needed = (list) =>
            list.filter((each) => each !== '{count}' || !['zero', 'one', 'two'].includes(category));
          for (const text of [texts].flat())
            assert.deepEqual(
              needed(placeholders(text)),
              needed(wanted),
              `${name}, ${rules}, ${category}`,
            );
        }
      }
    }
  });
}

test('Chinese and Japanese have no Latin punctuation after their own letters', () => {
  for (const language of ['ja', 'zh', 'zh-Hant']) {
    const slips = JSON.stringify(read(language)).match(
      /.{0,8}[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}][,.:;!?(]/gu,
    );
    assert.equal(slips, null, language);
  }
});
