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

/** Splits what loads at once from the rest. */
export async function bundleSizes() {
  const output = await buildApplication();
  const first = new Set(output.filter((chunk) => chunk.isEntry));
  for (const { imports } of first) {
    for (const chunk of output) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  const total = (chunks) => chunks.reduce((sum, { code }) => sum + gzipped(code), 0);
  return {
    firstLoad: total([...first]),
    later: total(output.filter((chunk) => !first.has(chunk))),
    firstCode: [...first].map(({ code }) => code).join('\n'),
  };
}
