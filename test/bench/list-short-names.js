// Writes the list of names that the builds shorten, the most used first.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { innerNames } from '../support/inner-names.js';

const words = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.ts') && !path.startsWith('picture'))
  .flatMap((path) => readFileSync(`src/${path}`, 'utf8').match(/(?<=\.)\w+/g) ?? []);
const uses = new Map();
for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
const names = innerNames()
  .filter((name) => name.length > 2)
  .sort((a, b) => (uses.get(b) ?? 0) - (uses.get(a) ?? 0));
writeFileSync('vite.short-names.json', `${JSON.stringify(names, null, 2)}\n`);
