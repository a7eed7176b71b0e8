import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

/** The manual's code blocks in one language. */
export const examples = (language) =>
  PAGES.flatMap((page) =>
    [
      ...readFileSync(page, 'utf8').matchAll(
        new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'),
      ),
    ].map(([, code], n) => ({
      name: `${page}, ${language} block ${n + 1}`,
      code,
    })),
  );
