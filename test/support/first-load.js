import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

export const gzipped = (code) => gzipSync(code, { level: 9 }).length;

/** The scripts of a Vite application that holds nothing but `import 'spam-sweeper'`. */
async function buildApplication() {
  const root = mkdtempSync(join(tmpdir(), 'spam-sweeper-'));
  try {
    for (const name of ['dist', 'package.json'])
      cpSync(name, join(root, 'node_modules/spam-sweeper', name), { recursive: true });
    symlinkSync(resolve('node_modules/lit'), join(root, 'node_modules/lit'), 'junction');
    writeFileSync(
      join(root, 'index.html'),
      `<script type="module">import 'spam-sweeper';</script>`,
    );
    const { output } = await build({
      root,
      configFile: false,
      logLevel: 'silent',
      build: { write: false },
    });
    return output.filter(({ type }) => type === 'chunk');
  } finally {
    rmSync(root, { recursive: true });
  }
}

/** The size of what loads at once, and what each feature would add to that if it came first. */
export async function bundleSizes() {
  const output = await buildApplication();
  const withImports = (chunks) => {
    const all = new Set(chunks);
    for (const { imports } of all) {
      for (const chunk of output) if (imports.includes(chunk.fileName)) all.add(chunk);
    }
    return [...all];
  };
  const first = withImports(output.filter((chunk) => chunk.isEntry));
  const total = (chunks) => chunks.reduce((sum, { code }) => sum + gzipped(code), 0);
  const firstCode = first.map(({ code }) => code).join('\n');
  // Several features may share a file, so only the table of features tells which is whose.
  const rows = [...firstCode.matchAll(/(\w+):\{load:[^`]+`\.\/([^`]+)`/g)];
  const filesOf = (path) =>
    withImports(output.filter(({ fileName }) => fileName.endsWith(path))).filter(
      (chunk) => !first.includes(chunk),
    );
  const forEachFeature = (measure) =>
    Object.fromEntries(rows.map(([, name, path]) => [name, measure(filesOf(path))]));
  return {
    firstLoad: total(first),
    features: forEachFeature(total),
    fileCounts: forEachFeature(({ length }) => length),
    firstCode,
  };
}

/** `spam-sweeper/picture`, minified, with all that it imports. */
export async function pictureCode() {
  const lib = { entry: 'dist/picture.js', formats: ['iife'], name: 'Picture' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib },
  });
  return output[0].code;
}
