import type { Entries } from '../../storage/entries.js';

export type Rename = [from: string, to: string];

/** All or none. Returns whether it worked. */
export function remove(entries: Entries, names: string[], finish?: () => boolean): boolean {
  const isRemoved = entries.setAll(
    names.map((name) => [name, null]),
    finish,
  );
  if (isRemoved) for (const name of names) entries.oldNames.delete(name);
  return isRemoved;
}

/** The entries go only once all are copied, so storage that is full loses none of them. */
export const rename = (entries: Entries, renames: Rename[]): boolean =>
  entries.setAll(renames.map(([from, to]) => [to, entries.getText(from)])) &&
  remove(
    entries,
    renames.map(([from]) => from),
  );
