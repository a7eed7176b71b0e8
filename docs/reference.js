// Writes the reference's tables from the manifest. With --check it only reports drift.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';

const PAGE = 'docs/element.md';
const [element] = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules[0].declarations;

const code = (text) => `\`${text.replaceAll('|', '\\|')}\``;
const table = (heads, rows) =>
  [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const named = (head, entries) =>
  table(
    [head, 'Meaning'],
    entries.map(({ name, description }) => [code(name), description]),
  );

const fields = element.members.filter(({ kind }) => kind === 'field');
const signature = ({ name, parameters = [], return: result }) =>
  `${name}(${parameters.map((parameter) => parameter.name).join(', ')}): ${result.type.text}`;

const TABLES = {
  settings: table(
    ['Attribute', 'Property', 'Meaning'],
    fields
      .filter((field) => !field.readonly)
      .map(({ attribute, name, description }) => [
        attribute ? code(attribute) : '',
        code(name),
        description,
      ]),
  ),
  getters: named(
    'Getter',
    fields.filter((field) => field.readonly),
  ),
  methods: named(
    'Method',
    element.members
      .filter(({ kind }) => kind === 'method')
      .map((method) => ({ ...method, name: signature(method) })),
  ),
  events: named('Event', element.events),
  slots: named('Slot', element.slots),
  parts: named('Part', element.cssParts),
  properties: named('Custom property', element.cssProperties),
  states: named('Custom state', element.cssStates),
};

const current = readFileSync(PAGE, 'utf8');
const filled = current.replace(
  /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
  (_, start, name, end) => `${start}\n\n${TABLES[name]}\n\n${end}`,
);
const fresh = await format(filled, { ...(await resolveConfig(PAGE)), filepath: PAGE });

if (!process.argv.includes('--check')) writeFileSync(PAGE, fresh);
else if (fresh !== current) {
  console.error(`${PAGE} has drifted from the manifest. Run "npm run docs".`);
  process.exitCode = 1;
}
