import type { Entries } from '../../storage/entries.js';

/** The names that start so. One with a colon is set aside, or belongs to a longer key. */
export function namesFrom(entries: Entries, start: string): string[] {
  const prefix = entries.fullName('');
  return (entries.withArea(Object.keys) ?? [])
    .filter((name) => name.startsWith(prefix + start))
    .map((name) => name.slice(prefix.length))
    .filter((name) => !name.includes(':'));
}
