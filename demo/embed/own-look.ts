// The visitor's own words, icon and colours, as the tag takes them.
import type { Strings } from 'spam-sweeper';
import type { Values } from './fields.js';

const isAddress = (icon: string): boolean => /^(https?:|data:|\/)/i.test(icon);

/** Right for most nouns. The form shows them, and the visitor can type others. */
export function usualForms({ noun = '' }: Values): Values {
  const one = noun.trim();
  if (!one) return {};
  const stem = one.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=s|x|z|ch|sh)$/, 'e');
  return { plural: `${stem}s`, article: `${/^[aeiou]/i.test(one) ? 'an' : 'a'} ${one}` };
}

export function stringsOf(values: Values): Strings | null {
  const usual = usualForms(values);
  const typed = (field: string): string => values[field]?.trim() || (usual[field] ?? '');
  const strings: Strings = {};
  if (typed('game-name')) strings.name = typed('game-name');
  if (typed('noun'))
    strings.noun = { one: typed('noun'), other: typed('plural'), a: typed('article') };
  return Object.keys(strings).length > 0 ? strings : null;
}

function imageOf(icon: string): string {
  const text = icon.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const svg = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'><text x='10' y='16' font-size='16' text-anchor='middle'>${text}</text></svg>`;
  const address = isAddress(icon)
    ? icon
    : `data:image/svg+xml,${svg.replace(/[%#]/g, encodeURIComponent)}`;
  return `url(${JSON.stringify(address)})`;
}

export function iconFault({ icon = '' }: Values): string | null {
  const typed = icon.trim();
  const isDrawn = isAddress(typed) || !/\w.*\w/.test(typed);
  return isDrawn ? null : 'Give one emoji, or a whole address that starts with https://.';
}

export function stylesOf(values: Values): Values {
  const icon = iconFault(values) ? '' : values.icon?.trim();
  return {
    'color-scheme': values.scheme || 'light',
    '--sweeper-hidden': values['hidden-colour'],
    '--sweeper-accent': values['accent-colour'],
    '--sweeper-mine-image': icon && imageOf(icon),
    // A defused cell is one that was found, while a classic flag is only the player's belief.
    '--sweeper-flag-image': icon && !values.rules ? 'var(--sweeper-mine-image)' : '',
  };
}
