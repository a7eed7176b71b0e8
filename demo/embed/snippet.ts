import { FIELDS, type Values } from './fields.js';

const NOT_ATTRIBUTES = ['theme', 'scheme'];

/** The site serves the built files beside its pages. */
const fileUrl = (path: string): string => new URL(path, location.href).href;

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

/** The tag's attributes. The preview has the same. */
export function attributesOf(values: Values): Map<string, string> {
  const attributes = new Map<string, string>();
  for (const { name, type } of FIELDS) {
    const value = values[name]?.trim().replace(/\s*\n\s*/g, '/');
    if (value && !NOT_ATTRIBUTES.includes(name)) attributes.set(name, type === 'box' ? '' : value);
  }
  return attributes.set('style', `color-scheme: ${values.scheme || 'light'}`);
}

export function snippetOf(values: Values): string {
  const { theme, lang } = values;
  const attributes = [...attributesOf(values)].map(([name, value]) =>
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
