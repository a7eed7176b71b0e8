import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const lib = { entry: fileURLToPath(import.meta.resolve('./parts.js')), formats: ['es'] };
const [{ output }] = await build({
  configFile: false,
  logLevel: 'silent',
  build: {
    write: false,
    minify: false,
    lib,
    rolldownOptions: {
      external: /^spam-sweeper/,
      output: { paths: (id) => import.meta.resolve(id) },
    },
  },
});

/** On the built package. */
export const drills = await import(`data:text/javascript,${encodeURIComponent(output[0].code)}`);
