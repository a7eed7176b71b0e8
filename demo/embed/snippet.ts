import type { Level, SweeperState } from 'spam-sweeper';
import { Game } from 'spam-sweeper/engine';
import { ATTRIBUTE_FIELDS, type Values } from './fields.js';
import { stringsOf, stylesOf } from './own-look.js';

/** In the quotes that it does not hold itself, where there are any. */
function quoted(value: string): string {
  const text = value.replaceAll('&', '&amp;');
  const suitsSingle = text.includes('"') && !text.includes("'");
  return suitsSingle ? `'${text}'` : `"${text.replaceAll('"', '&quot;')}"`;
}

const styleText = (styles: Values): string =>
  Object.entries(styles)
    .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
    .join('; ');

/** The tag's attributes. The preview has the same. */
export function attributesOf(values: Values, moreStyles?: Values): Map<string, string> {
  const attributes = new Map<string, string>();
  for (const { name, type } of ATTRIBUTE_FIELDS) {
    const value = values[name]?.trim().replace(/\s*\n\s*/g, '/');
    if (value) attributes.set(name, type === 'box' ? '' : value);
  }
  const strings = stringsOf(values);
  if (values.lang) attributes.set('lang', values.lang);
  if (strings) attributes.set('strings', JSON.stringify(strings));
  return attributes.set('style', styleText({ ...stylesOf(values), ...moreStyles }));
}

/** reserve.css knows the default board and the levels, and must be told of any other. */
function sizeToReserve({ level }: Values, { rows, columns }: SweeperState): Values {
  const known = new Game({ level: level as Level }).state;
  if (rows === known.rows && columns === known.columns) return {};
  return { '--sweeper-rows': String(rows), '--sweeper-columns': String(columns) };
}

export function snippetOf(values: Values, state: SweeperState): string {
  const { theme, lang, host } = values;
  const attributes = [...attributesOf(values, sizeToReserve(values, state))].map(([name, value]) =>
    value ? ` ${name}=${quoted(value)}` : ` ${name}`,
  );
  // The site serves the built files beside its pages.
  const fileUrl = (path: string): string =>
    host === 'copy' ? `dist/${path}` : new URL(path, location.href).href;
  // A page from disk can load no module.
  const [kind, main] =
    host === 'disk' ? ['defer', 'spam-sweeper.js'] : ['type="module"', 'browser/spam-sweeper.js'];
  return [
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<link rel="stylesheet" href="${fileUrl('reserve.css')}">`,
    theme && `<link rel="stylesheet" href="${fileUrl(`themes/${theme}.css`)}">`,
    lang && `<script ${kind} src="${fileUrl(`locales/${lang}.js`)}"></script>`,
    `<script ${kind} src="${fileUrl(main)}"></script>`,
    `<spam-sweeper${attributes.join('')}></spam-sweeper>`,
  ]
    .filter(Boolean)
    .join('\n');
}
