import assert from 'node:assert/strict';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { after, it, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { clickCell, inEachBrowser, playOut, stateOf, waitInGame } from '../support/pages.js';
import { copy, scratchFolder, sh } from '../support/project.js';
import { serve } from '../support/server.js';

const FRAMEWORKS = ['html', 'react', 'vue', 'svelte'];
const root = scratchFolder();
const [examples, repository, fromGit] = ['examples', 'repository', 'from-git'].map((name) =>
  join(root, name),
);

copy('.', repository);

/** From the copy, since some versions of npm build before they pack, and other tests read `dist`. */
async function pack() {
  const folder = join(root, 'packed');
  copy('.', folder);
  cpSync('dist', join(folder, 'dist'), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  const output = await sh(
    `npm pack --ignore-scripts --silent --pack-destination "${root}"`,
    folder,
  );
  return join(root, output.trim().split('\n').at(-1));
}

async function buildExamples(tarball) {
  copy('demo/examples', examples);
  await sh(
    `npm ci --ignore-scripts && npm install --no-save --ignore-scripts "${tarball}"`,
    examples,
  );
  for (const name of FRAMEWORKS) await sh(`npx vite build ${name} --base ./`, examples);
}

async function buildFromGit() {
  await sh(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm test',
    repository,
  );
  copy('demo/examples/html', fromGit);
  writeFileSync(join(fromGit, 'package.json'), '{ "private": true }');
  await sh(`npm install "git+${pathToFileURL(repository)}"`, fromGit);
  await build({ configFile: false, root: fromGit, base: './', logLevel: 'silent' });
  cpSync(join(fromGit, 'dist'), join(fromGit, 'broken'), { recursive: true });
}

const tarball = await pack();
await Promise.all([buildExamples(tarball), buildFromGit()]);
const assets = join(fromGit, 'broken/assets');
for (const name of readdirSync(assets)) if (!name.startsWith('index')) rmSync(join(assets, name));

const server = await serve(root);
after(() => server.close());

test('publint and attw find nothing', async () => {
  assert.match(await sh(`npx publint run "${tarball}" --strict`), /All good/);
  const skipped = '--exclude-entrypoints ./dist/spam-sweeper.js ./dist/reserve.css ./reserve.css';
  assert.match(
    await sh(`npx attw "${tarball}" --profile esm-only ${skipped}`),
    /spam-sweeper\/engine/,
  );
});

test('the package holds what its README links to', () => {
  const installed = join(examples, 'node_modules/spam-sweeper');
  const links = [
    ...readFileSync(join(installed, 'README.md'), 'utf8').matchAll(/\]\(([^)#]+)/g),
  ].map((match) => match[1]);
  assert.ok(links.length > 5);
  assert.deepEqual(
    links.filter((link) => !existsSync(join(installed, link))),
    [],
  );
});

test('installing it brings Lit and nothing else', () => {
  const installed = readdirSync(join(fromGit, 'node_modules')).filter(
    (name) => !name.startsWith('.'),
  );
  assert.deepEqual(
    installed.filter((name) => !/^@?lit|^@types$/.test(name)),
    ['spam-sweeper'],
  );
});

test('the types check the examples, and catch mistakes', async () => {
  writeFileSync(
    join(examples, 'types.tsx'),
    `import 'spam-sweeper';
    import { Game } from 'spam-sweeper/engine';
    const game = document.createElement('spam-sweeper');
    game.addEventListener('sweeper-lose', ({ detail }) => detail.reason.length + detail.stats.bbbv);
    document.addEventListener('sweeper-change', ({ detail }) => detail.cause === 'undo');
    // @ts-expect-error
    game.addEventListener('sweeper-start', ({ detail }) => detail.stats);
    // @ts-expect-error
    game.strings = { noSuchPhrase: '' };
    // @ts-expect-error
    new Game().settings;
    // @ts-expect-error
    <spam-sweeper rules="chess" />;`,
  );
  writeFileSync(
    join(examples, 'vue/Wrong.vue'),
    '<script setup lang="ts"></script><template><!-- @vue-expect-error --><spam-sweeper rules="chess" /></template>',
  );
  for (const [name, source, prefix] of [
    ['preact', 'preact', 'on'],
    ['solid', 'solid-js', 'on:'],
  ]) {
    writeFileSync(
      join(examples, `${name}.tsx`),
      `/** @jsxImportSource ${source} */
      import 'spam-sweeper/${name}';
      import 'spam-sweeper/locales/de';
      <spam-sweeper fit first-click="marked" ${prefix}sweeper-win={({ detail }) => detail.stats.bbbv} />;
      // @ts-expect-error
      <spam-sweeper rules="chess" />;`,
    );
  }
  assert.equal(await sh('npx vue-tsc', examples), '');
});

inEachBrowser('a production build', (visit) => {
  for (const path of [...FRAMEWORKS.map((name) => `examples/${name}`), 'from-git']) {
    it(`of ${path} takes settings, gives events, and survives re-rendering`, () =>
      visit(`${server.url}/${path}/dist/`, async (page) => {
        const output = (words) =>
          page.waitForFunction(
            (words) => document.querySelector('output').textContent.includes(words),
            {},
            words,
          );
        await clickCell(page, 2, 2);
        await output('1 moves, playing');
        const { status, rows, mines } = await stateOf(page);
        assert.deepEqual({ status, rows, mines }, { status: 'playing', rows: 6, mines: 4 });
        assert.equal(await playOut(page), 'won');
        await output('won');
        await page.click('p button');
        await waitInGame(page, '[aria-rowcount="8"]');
      }));
  }

  it('fetches the solver only when it is first needed', () =>
    visit(`${server.url}/from-git/dist/`, async (page) => {
      const scripts = () =>
        page.evaluate(() =>
          performance
            .getEntriesByType('resource')
            .flatMap(({ name }) => /\/([a-z-]+)-[\w-]{8}\.js$/.exec(name)?.[1] ?? []),
        );
      await clickCell(page, 2, 2);
      assert.deepEqual(await scripts(), ['index']);
      await page.$eval('spam-sweeper', (game) => game.showHint());
      assert.deepEqual((await scripts()).sort(), [
        'advice',
        'counting-logic',
        'helpers',
        'helpers-logic',
        'index',
        'steps-logic',
      ]);
    }));

  it('says so when a chunk fails to load, and the game goes on', () =>
    visit(`${server.url}/from-git/broken/`, async (page) => {
      await page.evaluate(() =>
        addEventListener('sweeper-error', ({ detail }) => (document.title = detail.code)),
      );
      await page.click('spam-sweeper >>> [part~=hint]');
      await page.waitForFunction(() => document.title === 'load-failed');
      assert.match(
        await page.$eval('spam-sweeper >>> [part=message]', (line) => line.textContent),
        /could not be loaded/,
      );
      assert.equal(
        await page.$eval('spam-sweeper', (game) => game.load('*.').catch(({ code }) => code)),
        'load-failed',
      );
      await clickCell(page, 2, 2);
      assert.equal((await stateOf(page)).status, 'playing');
    }));
});
