// Searches for an order of the modules in which the one-file build compresses better, from the
// present one, and writes it for the next build: `node test/bench/order-modules.js SECONDS`.
import { readFileSync, writeFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { build, minifySync } from 'vite';
import { gzipped } from '../support/first-load.js';

const ORDER_FILE = 'vite.module-order.json';
const LONGEST_RUN = 8;

const imports = new Map();
const noteImports = {
  name: 'note-imports',
  buildEnd() {
    for (const id of this.getModuleIds()) imports.set(id, this.getModuleInfo(id).importedIds);
  },
};

async function oneFile() {
  const [{ output }] = await build({
    mode: 'standalone',
    logLevel: 'silent',
    build: { write: false },
    plugins: [noteImports],
  });
  return output.find(({ isEntry }) => isEntry);
}

const { moduleIds, modules, code: codeBefore } = await oneFile();
const ids = moduleIds.filter((id) => modules[id]?.code);

/** Each module's share of the minified code. Calls that the minifier must keep mark where they part. */
function minifiedPieces() {
  const MARK = 'try{nextModule()}catch{}';
  const code = ids.map((id) => `${modules[id].code};${MARK};`).join('\n');
  // Exported, or the minifier would drop what only the entry uses.
  const names = new Set(
    [...code.matchAll(/^\s?(?:const|var|let|function\*?|class) ([\w$]+)/gm)].map(
      ([, name]) => name,
    ),
  );
  const minified = minifySync('all.mjs', `${code}export{${[...names]}}`, {
    module: true,
    mangle: { toplevel: true },
  });
  const pieces = minified.code.split(MARK);
  return new Map(ids.map((id, n) => [id, pieces[n]]));
}

const needs = new Map();
function allImportsOf(id) {
  if (!needs.has(id)) {
    // So that a cycle ends.
    needs.set(id, new Set());
    needs.set(
      id,
      new Set((imports.get(id) ?? []).flatMap((each) => [each, ...allImportsOf(each)])),
    );
  }
  return needs.get(id);
}

/** As the bundler would have them: each after all that it imports. */
function afterImports(wanted) {
  const [seen, order] = [new Set(), []];
  const add = (id) => {
    if (seen.has(id)) return;
    seen.add(id);
    wanted.filter((other) => allImportsOf(id).has(other)).forEach(add);
    order.push(id);
  };
  wanted.forEach(add);
  return order;
}

const below = (count) => Math.floor(Math.random() * count);

function withOneRunMoved(order) {
  const rest = [...order];
  const run = rest.splice(below(order.length), 1 + below(1 + below(LONGEST_RUN)));
  return afterImports(rest.toSpliced(below(rest.length + 1), 0, ...run));
}

const pieces = minifiedPieces();
const sizeOf = (order) => gzipped(order.map((id) => pieces.get(id)).join(''));
let best = { order: ids, size: sizeOf(ids) };
for (const end = Date.now() + 1000 * (process.argv[2] ?? 60); Date.now() < end;) {
  const order = withOneRunMoved(best.order);
  const size = sizeOf(order);
  if (size <= best.size) best = { order, size };
}

const paths = best.order.map((id) =>
  relative('src', id.replace('?inline', '')).replaceAll(sep, '/'),
);
const own = paths.filter((path) => /^\w+\/.*\.(ts|css)$/.test(path));
const orderBefore = readFileSync(ORDER_FILE);
writeFileSync(ORDER_FILE, `${JSON.stringify(own, null, 2)}\n`);
// The minifier names things by their order, so only a real build tells.
const saved = gzipped(codeBefore) - gzipped((await oneFile()).code);
if (saved <= 0) writeFileSync(ORDER_FILE, orderBefore);
console.log(saved > 0 ? `${saved} bytes fewer.` : 'No better order was found.');
