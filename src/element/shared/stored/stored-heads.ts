// The games under a key, as far as their heads tell.
import { fieldsOf } from '../../storage/checks.js';
import { VERSION, type Entries } from '../../storage/entries.js';
import { parseHead, type Head } from '../../storage/game-log.js';
import { OLD_GAME } from '../../storage/names.js';
import { asSweeperError } from '../../store/sweeper-error.js';
import { namesFrom } from './names-from.js';

const HEAD_NAME = /^(slot-\d+-\d+|day-\d{4}-\d\d-\d\d|game)$/;

/** The entries that may be the head of a game, in any format. */
export const headNames = (entries: Entries): string[] => [
  ...namesFrom(entries, '').filter((name) => HEAD_NAME.test(name)),
  ...(entries.oldNames.has(OLD_GAME) ? [OLD_GAME] : []),
];

/** By name. One that cannot be read is left out, for the page that opens it to report. */
export function storedHeads(entries: Entries): Map<string, Head> {
  const heads = new Map<string, Head>();
  for (const name of headNames(entries)) {
    const fields = fieldsOf(entries.getText(name));
    try {
      if (fields?.version === VERSION) heads.set(name, parseHead(fields));
    } catch (error) {
      asSweeperError(error);
    }
  }
  return heads;
}
