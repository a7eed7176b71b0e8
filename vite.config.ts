import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, type UserConfig } from 'vite';

const ENTRIES = ['element', 'engine', 'solver', 'formats'];
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The first releases with custom states, `light-dark()` and CSS `round()`. */
const target = ['chrome125', 'firefox126', 'safari17.5'];

/** Drops the indentation inside Lit's templates, which no minifier will touch. */
const tightTemplates: Plugin = {
  name: 'tight-templates',
  enforce: 'pre',
  transform: (code, id) =>
    id.includes('/element/view/') && id.endsWith('.ts')
      ? code
          .replace(/(?<=[>}])\n\s*(?=<\/?[a-z]|\$\{)|\n\s*(?=>)/g, '')
          .replace(/\n\s*(?=[@.]?[a-z-]+=["$])/g, ' ')
      : null,
};

/** A classic script is read in the page's encoding, which may not be UTF-8. */
const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_, bundle) {
    const escape = (text: string): string =>
      `\\u${text.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') file.code = file.code.replace(/[\u0080-\uffff]/g, escape);
    }
  },
};

/** The ES entries, which leave Lit to the page's own bundler. */
const modules: UserConfig = {
  plugins: [tightTemplates],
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
    rolldownOptions: { external: /^lit/, output: { chunkFileNames: 'chunks/[name].js' } },
  },
};

/** One classic script, since modules do not load from `file://`. */
const standalone: UserConfig = {
  plugins: [tightTemplates, asciiOnly],
  resolve: { alias: [{ find: /^.*\/lazy\.js$/, replacement: here('src/element/game/eager.ts') }] },
  build: {
    target,
    emptyOutDir: false,
    lib: {
      formats: ['iife'],
      entry: 'src/standalone.ts',
      name: 'SpamSweeper',
      fileName: () => 'spam-sweeper.js',
    },
    rolldownOptions: { output: { comments: { legal: true } } },
  },
};

const demo: UserConfig = {
  root: 'demo',
  base: './',
  server: { host: '127.0.0.1' },
  optimizeDeps: { entries: ['index.html'] },
  resolve: {
    alias: [
      { find: /^spam-sweeper$/, replacement: here('src/index.ts') },
      { find: /^spam-sweeper\/(\w+)$/, replacement: here('src/$1/index.ts') },
    ],
  },
  build: { target, outDir: 'site' },
};

export default defineConfig(({ mode }) => ({ modules, standalone })[mode] ?? demo);
