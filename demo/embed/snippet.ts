export interface Choices {
  attributes: Record<string, string>;
  theme: string;
  scheme: string;
  lang: string;
}

/** The site serves the built files beside its pages. */
export const fileUrl = (path: string): string => new URL(path, location.href).href;

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** The tag's attributes, with those for its look and language. */
export const attributesOf = ({ attributes, scheme, lang }: Choices): Record<string, string> => ({
  ...attributes,
  ...(lang && { lang }),
  ...(lang === 'ar' && { dir: 'rtl' }),
  style: `color-scheme: ${scheme}`,
});

export function snippetOf(choices: Choices): string {
  const { theme, lang } = choices;
  const attributes = Object.entries(attributesOf(choices)).map(([name, value]) =>
    value ? ` ${name}="${escape(value)}"` : ` ${name}`,
  );
  return [
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    theme && `<link rel="stylesheet" href="${fileUrl(`themes/${theme}.css`)}">`,
    lang && `<script src="${fileUrl(`locales/${lang}.js`)}"></script>`,
    `<script src="${fileUrl('spam-sweeper.js')}"></script>`,
    `<spam-sweeper${attributes.join('')}></spam-sweeper>`,
  ]
    .filter(Boolean)
    .join('\n');
}
