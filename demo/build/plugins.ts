// What Vite does for the site beyond bundling it.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const BOT = 'examples/bot';

const inDemo = (path: string): URL => new URL(`../${path}`, import.meta.url);
const textOf = (path: string): string => readFileSync(inDemo(path), 'utf8');

/** The site serves the files of `dist` beside its pages. */
const withSiteScript = (page: string): string => page.replaceAll('../../../dist/', '../../');

const sharedMarkup: Plugin = {
  name: 'shared-markup',
  transformIndexHtml: {
    order: 'pre',
    handler(page, { filename }) {
      // The drills are a part of Learn.
      const ownLink = `<a href="${basename(filename).replace('drills', 'learn')}"`;
      const header = textOf('build/header.html').replace(ownLink, '$& aria-current="page"');
      return withSiteScript(page)
        .replace('<!-- head.html -->', textOf('build/head.html'))
        .replace('<!-- header.html -->', header);
    },
  },
};

/** The manifest names the icons, and the bot example has classic scripts, so neither is bundled. */
const copiedFiles: Plugin = {
  name: 'copied-files',
  generateBundle() {
    for (const folder of ['icons', BOT]) {
      for (const name of readdirSync(inDemo(folder))) {
        const fileName = `${folder}/${name}`;
        const source = name.endsWith('.html')
          ? withSiteScript(textOf(fileName))
          : readFileSync(inDemo(fileName));
        this.emitFile({ type: 'asset', fileName, source });
      }
    }
  },
};

const offline = (): PluginOption =>
  VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Spamsweeper',
      short_name: 'Spamsweeper',
      description: 'Minesweeper with a coach, and a daily puzzle.',
      start_url: './',
      display: 'standalone',
      background_color: '#ffffff',
      theme_color: '#ffffff',
      icons: [
        { src: 'icons/icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icons/icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icons/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
      shortcuts: [{ name: 'Daily puzzle', url: 'daily.html' }],
    },
    strategies: 'injectManifest',
    srcDir: 'worker',
    filename: 'sw.ts',
    injectManifest: {
      // Firefox 115 has no module workers of this kind.
      rollupFormat: 'iife',
      // The bot page runs on the one-file build.
      globPatterns: [
        '*.html',
        'assets/*',
        'icons/*',
        `${BOT}/*`,
        'spam-sweeper.js',
        'bot-library.js',
        'reserve.css',
      ],
    },
  });

export const sitePlugins = (): PluginOption[] => [sharedMarkup, copiedFiles, offline()];
