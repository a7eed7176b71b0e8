import { createHash } from 'node:crypto';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readdirSync, readFileSync } from 'node:fs';
import { Features, transform } from 'lightningcss';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { sitePlugins } from './demo/build/plugins.js';
import { EVERY_PHRASE } from './src/element/english.js';
import {
  browserSplitting,
  importsInOneRound,
  moduleSplitting,
  runtimeInPlace,
} from './vite.chunks.js';
import { inlineSingleUses } from './vite.inline.js';
import { shortNames, withShortProperties } from './vite.short-names.js';
import {
  exportsWithoutAliases,
  firstLoadInOrder,
  functionsAsArrows,
  likeModulesTogether,
  oneLitNotice,
  templatesOnOneLine,
} from './vite.size-plugins.js';

const ENTRIES = ['element', 'engine', 'solver', 'formats', 'verify', 'picture'];
const PAGES = ['index', 'daily', 'learn', 'drills', 'analyse', 'embed', 'replay'];
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const target = ['chrome125', 'firefox115', 'safari16.4', 'ios16.4'];

/** Nesting is flattened. `light-dark()` stays, as its stand-in ignores an inherited scheme. */
const css = { lightningcss: { exclude: Features.LightDark } };

/** A constant that features import would otherwise be an export of the first load. */
const optimization = { inlineConst: { mode: 'all', pass: 3 } } as const;

/** A classic script is read in the page's encoding, which may not be UTF-8. */
const toAscii = (code: string): string =>
  code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') file.code = toAscii(file.code);
  },
};

/**
 * The bundler can inline `import()`, but it then wraps every module that a feature reaches in a
 * function, which costs 3 kB gzipped. So the one-file build imports the table's rows at the top.
 */
const featuresAtOnce: Plugin = {
  name: 'features-at-once',
  transform(code, id) {
    if (!id.endsWith('/features/table.ts')) return null;
    const imports: string[] = [];
    const table = code.replace(/\bimport\((["'][^"']+["'])\)/g, (_, path: string) => {
      const name = `feature${imports.length}`;
      const source = readFileSync(
        join(dirname(id), path.slice(1, -1).replace(/js$/, 'ts')),
        'utf8',
      );
      // The whole module as a value would need the bundler's helper, and a getter for each export.
      const used = /^export .*\bstyles\b/m.test(source) ? ['create', 'styles'] : ['create'];
      imports.push(`import * as ${name} from ${path};\n`);
      return `Promise.resolve({ ${used.map((each) => `${each}: ${name}.${each}`).join()} })`;
    });
    return imports.join('') + table;
  },
};

/** Ships each language as a file that works as a module and as a classic script. */
const locales: Plugin = {
  name: 'locales',
  buildStart() {
    const emit = (name: string, source: string): unknown =>
      this.emitFile({ type: 'asset', fileName: `locales/${name}`, source });
    // The registry that src/element/text/locales.ts reads.
    const script = (packs: unknown[]): string =>
      toAscii(`// Model-translated.
{
  const registry = (globalThis[Symbol.for('spam-sweeper.locales')] ??= { packs: [], listeners: new Set() });
  registry.packs.push(...${JSON.stringify(packs)});
  for (const listener of registry.listeners) listener();
}
`);
    const folder = here('src/element/locales');
    const packs = readdirSync(folder).map((name) =>
      JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')),
    );
    for (const { locale } of packs) {
      // So that a page in `zh-TW` that loads `zh.js` gets its own script.
      const family = packs.filter((pack) => `${pack.locale}-`.startsWith(`${locale}-`));
      emit(`${locale}.js`, script(family));
    }
    emit('all.js', script(packs));
    for (const pack of [...packs, { locale: 'en', dir: 'ltr', ...EVERY_PHRASE }]) {
      emit(`${pack.locale}.json`, `${JSON.stringify(pack, null, 2)}\n`);
    }
  },
};

/** Ships the themes and reserve.css as files, with their nesting flattened for older browsers. */
const styleFiles: Plugin = {
  name: 'style-files',
  buildStart() {
    const emit = (fileName: string, { minify }: { minify: boolean }): void => {
      const text = readFileSync(here(`src/element/${fileName}`), 'utf8');
      const code = Buffer.from(minify ? withShortProperties(text) : text);
      const options = { filename: fileName, code, minify, include: Features.Nesting };
      const source = transform(options).code;
      this.emitFile({ type: 'asset', fileName, source });
    };
    // A theme is also there to be read and changed.
    for (const name of readdirSync(here('src/element/themes')))
      emit(`themes/${name}`, { minify: false });
    emit('reserve.css', { minify: true });
  },
};

/** A feature's own chunk is named after its folder. */
const chunkName = ({ facadeModuleId }: { facadeModuleId?: string | null }): string =>
  /features\/(\w+)\/index/.exec(facadeModuleId ?? '')?.[1] ?? '[name]';

/** The ES entries, which leave Lit to the page's own bundler. */
const modules: UserConfig = {
  plugins: [shortNames, templatesOnOneLine, firstLoadInOrder, runtimeInPlace, styleFiles, locales],
  css,
  build: {
    target,
    minify: false,
    cssMinify: true,
    lib: {
      formats: ['es'],
      entry: {
        index: 'src/index.ts',
        ...Object.fromEntries(ENTRIES.map((name) => [name, `src/${name}/index.ts`])),
      },
    },
    rolldownOptions: {
      external: /^lit/,
      optimization,
      preserveEntrySignatures: 'allow-extension',
      output: {
        codeSplitting: moduleSplitting,
        // Lines and local names stay. A page's own minifier does better on what has had one pass.
        minify: { compress: true, mangle: false, codegen: { removeWhitespace: false } },
        topLevelVar: false,
        chunkFileNames: (chunk) => `chunks/${chunkName(chunk)}.js`,
      },
    },
  },
};

/** One classic script, since modules do not load from `file://`. */
const standalone: UserConfig = {
  css,
  plugins: [
    shortNames,
    templatesOnOneLine,
    oneLitNotice,
    featuresAtOnce,
    likeModulesTogether,
    functionsAsArrows,
    inlineSingleUses(target),
    asciiOnly,
  ],
  build: {
    target,
    emptyOutDir: false,
    lib: {
      formats: ['iife'],
      entry: 'src/standalone.ts',
      name: 'SpamSweeper',
      fileName: () => 'spam-sweeper.js',
    },
    rolldownOptions: {
      // Most of this build is its plugins, by design.
      checks: { bundlerTimings: false },
      output: {
        topLevelVar: false,
        comments: { legal: true },
      },
    },
  },
};

/** On `file://` a worker can load no script, so the bot page hands it the text of this function. */
const bot: UserConfig = {
  plugins: [shortNames, asciiOnly],
  build: {
    target,
    emptyOutDir: false,
    lib: {
      formats: ['iife'],
      entry: 'src/scripting.ts',
      name: 'SpamSweeper',
      fileName: () => 'bot-library.js',
    },
    rolldownOptions: {
      output: {
        comments: { legal: true },
        postBanner: 'function botLibrary() {',
        postFooter: 'return SpamSweeper; }',
      },
    },
  },
};

/**
 * Names the build. Every chunk imports the main file, so all change together, and one name for them
 * all takes less room there than a hash for each.
 */
function buildName(): string {
  const sources = readdirSync(here('src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(ts|css)$/.test(name))
    .map((name) => `src/${name}`)
    .sort();
  const hash = createHash('sha256');
  for (const path of [
    'package-lock.json',
    'vite.config.ts',
    'vite.chunks.ts',
    'vite.edits.ts',
    'vite.short-names.json',
    'vite.short-names.ts',
    'vite.size-plugins.ts',
    ...sources,
  ])
    hash.update(readFileSync(here(path)));
  return hash.digest('hex').slice(0, 8);
}

const BUILD_NAME = buildName();

/** A module with Lit inside, which fetches its features from its own folder. */
const browser: UserConfig = {
  plugins: [
    shortNames,
    templatesOnOneLine,
    oneLitNotice,
    firstLoadInOrder,
    exportsWithoutAliases,
    runtimeInPlace,
    importsInOneRound,
  ],
  css,
  build: {
    target,
    outDir: 'dist/browser',
    modulePreload: false,
    lib: { formats: ['es'], entry: { 'spam-sweeper': 'src/index.ts' } },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      optimization,
      output: {
        codeSplitting: browserSplitting,
        // V8 then compiles a file in the background while it arrives, and not as each function is called.
        postBanner: '//# allFunctionsCalledOnLoad',
        minify: true,
        topLevelVar: false,
        comments: { legal: true, annotation: false },
        chunkFileNames: (chunk) => `${chunkName(chunk)}-${BUILD_NAME}.js`,
      },
    },
  },
};

const demo: UserConfig = {
  plugins: sitePlugins(),
  css,
  root: 'demo',
  base: './',
  server: { host: '127.0.0.1' },
  // The site serves the built files too, so that the HTML that a visitor copies can point at them.
  publicDir: here('dist'),
  optimizeDeps: { entries: ['*.html'] },
  resolve: {
    alias: [
      { find: /^spam-sweeper$/, replacement: here('src/index.ts') },
      { find: /^spam-sweeper\/(\w+)$/, replacement: here('src/$1/index.ts') },
      {
        find: /^spam-sweeper\/(locales\/|themes\/|reserve)/,
        replacement: `${here('src/element')}/$1`,
      },
    ],
  },
  build: {
    target,
    outDir: 'site',
    rolldownOptions: { input: PAGES.map((name) => here(`demo/${name}.html`)) },
  },
};

export default defineConfig(({ mode }) => ({ modules, standalone, bot, browser })[mode] ?? demo);
