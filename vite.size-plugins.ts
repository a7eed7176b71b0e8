// What the minifier leaves in the builds, and need not be there.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Visitor, type ESTree, type Plugin } from 'vite';
import { withEdits } from './vite.edits.js';
import MODULE_ORDER from './vite.module-order.json' with { type: 'json' };

/** The minifier leaves templates alone. In `src`, a line break in one is only there for the reader. */
export const templatesOnOneLine: Plugin = {
  name: 'templates-on-one-line',
  transform(code, id) {
    if (!/\/src\/.*\.ts$/.test(id)) return null;
    const pieces: { start: number; end: number }[] = [];
    const visitor = new Visitor({ TemplateElement: (piece) => void pieces.push(piece) });
    visitor.visit(this.parse(code, { lang: 'ts' }));
    const edits = pieces.map(({ start, end }) => ({
      start,
      end,
      text: code.slice(start, end).replace(/\n\s*/g, ' '),
    }));
    return withEdits(code, edits);
  },
};

function namesDeclaredBy(statement: ESTree.Statement): string[] {
  if (statement.type === 'FunctionDeclaration' || statement.type === 'ClassDeclaration') {
    return statement.id ? [statement.id.name] : [];
  }
  if (statement.type !== 'VariableDeclaration') return [];
  return statement.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? id.name : []));
}

/**
 * The bundler gives what features take from the main file a second short name, as in
 * `export { V as a }`. Over a hundred of those take 0.6 kB gzipped, so features use the first name,
 * and each is exported where it is declared.
 */
export const exportsWithoutAliases: Plugin = {
  name: 'exports-without-aliases',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const main = chunks.find(({ isEntry }) => isEntry);
    if (!main) return;
    const localNames = new Map<string, string>();
    main.code = main.code.replace(/(?<=export\{)[^}]+(?=\};?\s*$)/, (list) => {
      const publicItems = list.split(',').filter((item) => {
        const [local, alias = local] = item.split(' as ');
        // The public names are the long ones.
        if (alias.length <= 2) localNames.set(alias, local);
        return alias.length > 2;
      });
      return publicItems.join();
    });
    const shared = new Set(localNames.values());
    const starts = this.parse(main.code)
      .body.filter((statement) => namesDeclaredBy(statement).some((name) => shared.has(name)))
      .map(({ start }) => start);
    main.code = [0, ...starts].map((start, n) => main.code.slice(start, starts[n])).join('export ');
    const renamed = (item: string): string => {
      const [alias, name = alias] = item.split(' as ');
      return `${localNames.get(alias) ?? alias} as ${name}`;
    };
    for (const chunk of chunks) {
      chunk.code = chunk.code.replace(
        /(?<=import\{)[^}]+(?=\}from"\.\/spam-sweeper\.js")/,
        (list) => list.split(',').map(renamed).join(),
      );
    }
  },
};

/** Each of Lit's files has its licence notice, and the one in lit-html.js serves for them all. */
export const oneLitNotice: Plugin = {
  name: 'one-lit-notice',
  transform(code, id) {
    if (!/node_modules\/@?lit\b/.test(id) || id.endsWith('/lit-html.js')) return null;
    return code.replace(/\/\*\*\s+\* @license[^/]*\//, '');
  },
};

/** With these first, and each after what it imports, the first load compresses 1 kB better. */
const FIRST_MODULES = [
  'engine/game',
  'element/settings-element',
  'element/text/locales',
  'element/storage/game-storage',
  'element/store/session',
  'element/store/handlers',
  'element/store/next-task',
  'element/view/while-connected',
  'element/view/slots',
  'element/storage/recorder',
  'element/text/rewording',
  'element/view/arrange',
  'element/store/follow-settings',
  'element/store/game-store',
  'element/text/clock-face',
  'element/view/language',
  'element/features/loader',
  'element/view/announce-changes',
  'element/text/isolate',
  'element/input/board-input',
  'element/view/layers',
  'element/view/toolbar-fit',
  'element/view/announcer',
  'element/view/draw-cells',
  'element/view/follow-store',
  'element/view/clock-ticker',
];

export const firstLoadInOrder: Plugin = {
  name: 'first-load-in-order',
  transform(code, id) {
    if (!id.endsWith('/src/element/index.ts')) return null;
    return FIRST_MODULES.map((path) => `import '../${path}.ts';\n`).join('') + code;
  },
};

/**
 * Gzip finds repeats only within 32 kB, so modules that are alike save it 7 kB by standing side by
 * side. `test/bench/order-modules.js` finds that order. A module that it lacks comes where it is imported.
 */
export const likeModulesTogether: Plugin = {
  name: 'like-modules-together',
  transform(code, id) {
    if (!id.endsWith('/src/standalone.ts')) return null;
    const imports = MODULE_ORDER.filter((path) => existsSync(join(dirname(id), path))).map(
      (path) => `import './${path.replace('.css', '.css?inline')}';\n`,
    );
    return imports.join('') + code;
  },
};

/**
 * One form for every function compresses better than two. No module calls one of its own before it
 * is declared, or the one file would fail as it loads.
 */
export const functionsAsArrows: Plugin = {
  name: 'functions-as-arrows',
  enforce: 'post',
  transform(code, id) {
    if (!/\/src\/.*\.ts$/.test(id)) return null;
    const functions = this.parse(code)
      .body.map((node) => (node.type === 'ExportNamedDeclaration' ? node.declaration : node))
      .filter((node): node is ESTree.Function => node?.type === 'FunctionDeclaration');
    const edits = functions.flatMap(({ start, end, id: name, body, generator, async }) => {
      if (generator || !name || !body) return [];
      const head = `const ${name.name} = ${async ? 'async ' : ''}${code.slice(name.end, body.start)}`;
      return { start, end, text: `${head} => ${code.slice(body.start, end)};` };
    });
    return withEdits(code, edits);
  },
};
