import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';

const ENTRIES = ['element', 'engine', 'solver', 'formats'];
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** The first releases with custom states, `light-dark()` and CSS `round()`. */
const target = ['chrome125', 'firefox126', 'safari17.5'];

/** The ES entries, which leave Lit to the page's own bundler. */
const modules: UserConfig = {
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
