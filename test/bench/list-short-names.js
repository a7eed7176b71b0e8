// Writes the list of names that the builds shorten. The first get one letter, and the others stay in
// the order of the source, so that neighbours get like names.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { innerNames } from '../support/inner-names.js';

const words = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts') && !path.startsWith('picture'))
  .flatMap((path) => readFileSync(`src/${path}`, 'utf8').match(/(?<=\.)\w+/g) ?? []);
const uses = new Map();
for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
const inner = innerNames().filter((name) => name.length > 2);
const commonest = inner.toSorted((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0)).slice(0, 40);
const names = [...new Set([...commonest, ...inner])];
writeFileSync('vite.short-names.json', `${JSON.stringify(names, null, 2)}\n`);
