import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { examples, PAGES } from '../support/docs.js';

const read = (...paths) => paths.map((path) => readFileSync(path, 'utf8')).join('\n');
const sourceFiles = (pattern) =>
  readdirSync('src/element', { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => join('src/element', name));
const matches = (text, pattern) =>
  [...new Set([...text.matchAll(pattern)].map((match) => match[1]))].sort();
const [element] = JSON.parse(read('custom-elements.json')).modules[0].declarations;
const namesOf = (entries) => entries.map(({ name }) => name).sort();

for (const { name, code } of examples('js')) {
  test(`${name} prints what it says`, () => {
    const printed = execFileSync(process.execPath, ['--input-type=module', '-e', code], {
      encoding: 'utf8',
      env: { NO_COLOR: '1' },
    });
    assert.deepEqual(
      printed.trim().split('\n'),
      [...code.matchAll(/\/\/ → (.*)/g)].map((match) => match[1]),
    );
  });
}

test('the reference has not drifted from the manifest', () => {
  const { status, stderr } = spawnSync(process.execPath, ['docs/reference.js', '--check'], {
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
});

test('the manifest lists the custom properties that the styles use, and the examples use no others', () => {
  const used = (css) => matches(css, /(--sweeper-[\w-]+)/g);
  const documented = namesOf(element.cssProperties);
  assert.deepEqual(used(read(...sourceFiles(/\.css$/))), documented);
  const shown = examples('css')
    .map(({ code }) => code)
    .join('');
  assert.deepEqual(
    used(shown).filter((name) => !documented.includes(name)),
    [],
  );
});

test('the manifest lists every part that the source names', () => {
  const source = read(...sourceFiles(/(?<!spam-sweeper)\.ts$/));
  const named = [
    ...matches(source, /\b(cell-[a-z]+)\b(?![-.])/g),
    ...matches(source, /[iI]con\('(\w+)'/g).map((name) => `icon-${name}`),
    ...matches(source, /part="([\w-]+)"/g),
  ];
  assert.ok(named.length > 25);
  assert.deepEqual(
    named.filter((name) => !namesOf(element.cssParts).includes(name)),
    [],
  );
});

test('every phrase name of 1.0.0 is still in use, but for the two that the changelog names', () => {
  const english = matches(read(...sourceFiles(/english\.ts$/)), /^ {2}(\w+):/gm);
  const released = JSON.parse(read('test/support/phrase-names-1.0.0.json'));
  assert.deepEqual(
    released.filter((name) => !english.includes(name)),
    ['whyPairSafe', 'whyPairMine'],
  );
});

test('every link in the manual leads somewhere', () => {
  for (const page of PAGES) {
    for (const link of matches(read(page), /\]\(([^)]+)\)/g)) {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (anchor)
        assert.match(
          read(target),
          new RegExp(`^#+ ${anchor.replaceAll('-', '[ -]')}$`, 'im'),
          `${page}: ${link}`,
        );
    }
  }
});
