// Which of the code that loads on demand goes into one file, and how those files are fetched.
//
// Left alone, the bundler makes a file for each set of features that share anything, many of them
// tiny. Each is a request, and the first load has to name them all.
import { minifySync, type Plugin, type Rolldown } from 'vite';

type CodeSplitting = Rolldown.OutputOptions['codeSplitting'];

/**
 * The first that matches a module takes it. A feature that none takes has a file of its own.
 * A daily puzzle starts with `helpers`, `stored`, `steps` and `deal`.
 */
const GROUPS = {
  helpers:
    /features\/(buttons|form)|formats\/(encode|starting-board)|shared\/(assist|click-handler|date-format|direction|forward-key|listed|neighbours|percent|progress|slices|view-place|work|panel\/next-drawing|controls|best-time|limit|dealing\/(?!dealer))/,
  place: /shared\/(keep-place|last-place|stored\/kept-views)/,
  panel: /features\/question|shared\/(panel|modal-stack|close-requests)/,
  records: /features\/records|shared\/records\/(transfer|records-file|clear)/,
  stored: /features\/(autosave|daily)|shared\/(daily|levels|records|stored)/,
  aids: /features\/(highlight|keys|numbers|retry)|shared\/keys/,
  share: /features\/share|shared\/(judged-moves|sharing)/,
  reading: /formats\/(code|decode|recorded)|@exodus/,
  pasted: /formats\/(pasted|title|total-line|position|axes|marks)/,
  steps: /engine\/steps|solver\/(budget|knowledge|deal\/trial)/,
  counting:
    /features\/odds|solver\/(count|symbols|position|deal\/deep-round|advice\/(game-odds|game-position|undone-losses|review|look-ahead))/,
  deal: /features\/deal|shared\/dealing|solver\/deal\/(?!grade\.)/,
  advice:
    /features\/coach|shared\/coaching|solver\/guess|solver\/advice\/(chain|pattern|easy-steps|proof|argument|hint|game-hint|explain|safer-guess)/,
  layout: /solver\/layout\/(draw|layout-for)/,
};

function groupOf(id: string): string | undefined {
  // The folders that the project lies in must not match.
  const path = id.replaceAll('\\', '/').replace(/.*\/(src|node_modules)\//, '');
  return Object.entries(GROUPS).find(([, test]) => test.test(path))?.[0];
}

/** For `dist/browser`. With any group named, the first load must be one too, or it is cut up. */
export const browserSplitting: CodeSplitting = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'spam-sweeper', tags: ['$initial'] },
    { name: groupOf, debugName: 'on demand' },
  ],
};

/** For a page's bundler. The solver and the formats are entries too, and must not import the element. */
export const moduleSplitting: CodeSplitting = {
  includeDependenciesRecursively: false,
  groups: [
    // The entry stays apart, or it would export all that features take from the first load.
    { name: 'element', test: /src[\\/]element[\\/](?!index)/, tags: ['$initial'] },
    {
      debugName: 'on demand',
      name(id) {
        const group = groupOf(id);
        return group && !/src[\\/]element/.test(id) ? `${group}-logic` : group;
      },
    },
  ],
};

const loadAll = (ending: string): string => `
  async function loadAll(names, exported) {
    const [first] = await Promise.all(names.split(' ').map((name) => import(\`./\${name}${ending}\`)));
    return first[exported] ?? first;
  }`;

/** A browser learns what a module imports only once it has it, which costs a round trip each time. */
export const importsInOneRound: Plugin = {
  name: 'imports-in-one-round',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const main = chunks.find(({ isEntry }) => isEntry);
    if (!main) return;
    const filesFor = (fileName: string): string[] => {
      const files = new Set([fileName]);
      for (const file of files) {
        const { imports } = bundle[file] as Rolldown.OutputChunk;
        for (const each of imports) if (each !== main.fileName) files.add(each);
      }
      return [...files];
    };
    // A feature that shares its file is one export of it.
    const call = /import\(`\.\/([^`]+)`\)(?:\.then\(e=>e\.([\w$]+)\))?/g;
    const ending = /-\w+\.js$/.exec(main.dynamicImports[0])?.[0] ?? '';
    main.code = main.code.replace(call, (_, fileName: string, exported?: string) => {
      const names = filesFor(fileName).map((file) => file.replace(ending, ''));
      return `loadAll(\`${names.join(' ')}\`${exported ? `,\`${exported}\`` : ''})`;
    });
    main.code += minifySync('load-all.js', loadAll(ending)).code;
  },
};

/** Sharing a file takes one small function of the bundler's, which would be a request of its own. */
export const runtimeInPlace: Plugin = {
  name: 'runtime-in-place',
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const runtime = chunks.find(({ name }) => name === 'rolldown-runtime');
    if (!runtime) return;
    if (runtime.exports.length > 1) this.error('The runtime has more than one export.');
    const body = runtime.code.replace(/export\s*\{\s*([\w$]+)[^}]*\}/, 'return $1');
    for (const chunk of chunks) {
      chunk.imports = chunk.imports.filter((fileName) => fileName !== runtime.fileName);
      chunk.code = chunk.code.replace(
        /import\s*\{[^}]*?([\w$]+)\s*\}\s*from\s*"\.\/rolldown-runtime[^"]*"/,
        (_, name: string) => `const ${name}=(()=>{${body}})()`,
      );
    }
    delete bundle[runtime.fileName];
  },
};
