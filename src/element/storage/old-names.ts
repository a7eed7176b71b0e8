// Old entries are under the bare key, which the page may use for something of its own.
import { fieldsOf, isOurVersion, type Entries } from './entries.js';
import { GAME, MENU, OLD_RECORDS, partName, PREVIOUS } from './names.js';

/** An entry is ours only if it has our version and these fields. */
const OLD_ENTRIES = [
  { suffix: '', name: GAME, fields: ['signature', 'steps'] },
  { suffix: ':menu', name: MENU, fields: ['choice'] },
  { suffix: ':previous', name: PREVIOUS, fields: ['replacedBy'] },
  { suffix: ':records', name: OLD_RECORDS, fields: ['best'] },
];

/** The old entries go only once all are copied, so storage that is full loses none of them. */
function move(entries: Entries, moves: [suffix: string, name: string][]): void {
  const area = entries.area();
  const before = moves.map(([, name]) => ({ name, text: entries.getText(name) }));
  if (moves.every(([suffix, name]) => entries.setText(name, area.getItem(entries.key + suffix)))) {
    for (const [suffix] of moves) area.removeItem(entries.key + suffix);
    return;
  }
  for (const { name, text } of before) entries.setText(name, text);
  for (const [suffix, name] of moves) entries.keepOldName(name, entries.key + suffix);
}

function partsOfOldGame(entries: Entries): [suffix: string, name: string][] {
  const parts: [string, string][] = [];
  while (entries.area().getItem(`${entries.key}:${partName(GAME, parts.length)}`) !== null) {
    parts.push([`:${partName(GAME, parts.length)}`, partName(GAME, parts.length)]);
  }
  return parts;
}

/**
 * Gives our old entries their present names. One that stands beside a new entry comes from a tab
 * that was opened before the upgrade and has moved since, so it takes the new one's place.
 */
export function moveOldEntries(entries: Entries): void {
  for (const { suffix, name, fields } of OLD_ENTRIES) {
    if (entries.fullName(name) === entries.key + suffix) continue;
    entries.attempt(() => {
      const old = fieldsOf(entries.area().getItem(entries.key + suffix));
      if (!isOurVersion(old) || !fields.every((field) => field in old)) return;
      const isTaken = entries.read(name, () => true) ?? false;
      // Records are added up and never replaced, so these wait until the earlier ones have been.
      if (name === OLD_RECORDS && isTaken) return;
      move(entries, [...(name === GAME ? partsOfOldGame(entries) : []), [suffix, name]]);
    });
  }
}
