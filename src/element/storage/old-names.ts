// Finds the entries of the format without a prefix: `KEY`, `KEY:game-N`, `KEY:menu` and `KEY:records`.
import { fieldsOf } from './checks.js';
import { VERSION, type Entries } from './entries.js';
import { MENU, OLD_GAME, OLD_RECORDS, partName } from './names.js';

/** The page may use those names for something of its own, which lacks our version or these fields. */
export function findOldEntry(
  entries: Entries,
  name: string,
  suffix: string,
  fields: string[],
): boolean {
  const oldName = `${entries.key ?? ''}${suffix}`;
  const old = fieldsOf(entries.withArea((area) => area.getItem(oldName)) ?? null);
  const isOurs = old?.version === VERSION && fields.every((field) => field in old);
  if (isOurs) entries.oldNames.set(name, oldName);
  return isOurs;
}

/** They are read where they are, until the autosave feature moves them. */
export function findOldEntries(entries: Entries): void {
  findOldEntry(entries, MENU, ':menu', ['choice']);
  findOldEntry(entries, OLD_RECORDS, ':records', ['best']);
  if (!findOldEntry(entries, OLD_GAME, '', ['signature', 'steps'])) return;
  for (let n = 0; ; n++) {
    const part = partName(OLD_GAME, n);
    entries.oldNames.set(part, partName(`${entries.fullName(OLD_GAME)}:game`, n));
    if (entries.getText(part) === null) return;
  }
}
