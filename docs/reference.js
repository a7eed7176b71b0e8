// Writes the reference's lists from the manifest. With --check it only reports drift.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const PAGE = 'docs/element.md';
const [element] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;

const code = (text) => `\`${text}\``;
const isSibling = (a, b) => a?.description === b?.description;

/** Neighbours with one description share a line. */
const list = (entries) =>
  entries
    .map((entry, n) => {
      const start = isSibling(entries[n - 1], entry) ? '' : '- ';
      const end = isSibling(entries[n + 1], entry) ? ', ' : `: ${entry.description}\n`;
      return start + code(entry.name) + end;
    })
    .join('');

const fields = element.members.filter(({ kind }) => kind === 'field');
const signature = ({ name, parameters = [], return: result }) =>
  `${name}(${parameters.map((parameter) => parameter.name).join(', ')}): ${result.type.text}`;

const LISTS = {
  settings: fields
    .filter((field) => !field.readonly)
    .map((field) => ({ ...field, name: field.attribute })),
  getters: fields.filter((field) => field.readonly),
  methods: element.members
    .filter(({ kind }) => kind === 'method')
    .map((method) => ({ ...method, name: signature(method) })),
  events: element.events,
  slots: element.slots,
  parts: element.cssParts,
  properties: element.cssProperties,
  states: element.cssStates,
};

const current = readFileSync(PAGE, 'utf8');
const filled = current.replace(
  /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
  (_, start, name, end) => `${start}\n\n${list(LISTS[name])}\n${end}`,
);
const fresh = await format(filled, { ...(await resolveConfig(PAGE)), filepath: PAGE });

if (!process.argv.includes('--check')) writeFileSync(PAGE, fresh);
else if (fresh !== current) {
  console.error(`${PAGE} has drifted from the manifest. Run "npm run docs".`);
  process.exitCode = 1;
}
