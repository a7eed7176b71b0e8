import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

export const gzipped = (code) => gzipSync(code, { level: 9 }).length;

/** Bundles `import 'spam-sweeper'` as an application would, and splits what loads at once from the rest. */
export async function bundleSizes() {
  const input = fileURLToPath(import.meta.resolve('spam-sweeper'));
  const options = { write: false, rolldownOptions: { input } };
  const { output } = await build({ configFile: false, logLevel: 'silent', build: options });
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
