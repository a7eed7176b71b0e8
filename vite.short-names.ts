// Shortens the names that nothing outside the package can see, alike in every file of a build.
import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Visitor, type ESTree, type Plugin } from 'vite';
import { withEdits, type Edit } from './vite.edits.js';
import MEMBERS from './vite.short-names.json' with { type: 'json' };

/** In the order of the minifier's own names, so that gzip sees few different letters. */
const LETTERS = 'etnrisoalcudfpmhgvybxSCwTEDOkAjMNPFILRzBVHUWGKqJYXZQ'.split('');
const SHORT_NAMES = [...LETTERS, ...LETTERS.flatMap((b) => LETTERS.map((a) => a + b))];

/** A custom property of the element's own. Those that a page may set start with `--sweeper-`. */
const OWN_PROPERTY = /(?<=[\s(;{'`])--(?!sweeper-)[a-z][a-z-]+(?=[:,)'])/g;

const folder = fileURLToPath(new URL('src', import.meta.url));
const source = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((path) => /\.(ts|css)$/.test(path))
  .sort()
  .map((path) => readFileSync(`${folder}/${path}`, 'utf8'))
  .join('\n');

const taken = new Set(source.match(/(?<=\.)\w\w?\b|\b\w\w?(?=\??:)/g));
const free = SHORT_NAMES.filter((name) => !taken.has(name));
const members = new Map(MEMBERS.map((name, n) => [name, free[n]]));
const properties = [...new Set(source.match(OWN_PROPERTY))];

export const withShortProperties = (code: string): string =>
  code.replace(OWN_PROPERTY, (name) => `--_${properties.indexOf(name).toString(36)}`);

/** Before the styles are compiled. */
const shortProperties: Plugin = {
  name: 'short-properties',
  enforce: 'pre',
  transform: (code, id) =>
    /\/src\/element\/.*\.(ts|css)\b/.test(id) ? withShortProperties(code) : null,
};

/** `test/bench/list-short-names.js` lists the members, and a test holds that none can be seen. */
const shortMembers: Plugin = {
  name: 'short-members',
  enforce: 'post',
  transform(code, id) {
    if (!/\/src\/.*\.ts$/.test(id)) return null;
    const edits: Edit[] = [];
    const rename = (key: ESTree.Node, owner: { computed: boolean; shorthand?: boolean }): void => {
      if (owner.computed || key.type !== 'Identifier') return;
      const short = members.get(key.name);
      if (!short) return;
      const text = owner.shorthand ? `${short}: ${key.name}` : short;
      edits.push({ start: key.start, end: key.end, text });
    };
    const renameKey = (node: { key: ESTree.Node; computed: boolean }): void => {
      rename(node.key, node);
    };
    new Visitor({
      MemberExpression: (node) => rename(node.property, node),
      Property: renameKey,
      MethodDefinition: renameKey,
      PropertyDefinition: renameKey,
    }).visit(this.parse(code));
    return withEdits(code, edits);
  },
};

export const shortNames: Plugin[] = [shortProperties, shortMembers];
