import { SweeperError } from '../../../engine/error.js';
import { fieldsOf } from '../../storage/checks.js';
import { VERSION, type Entries } from '../../storage/entries.js';
import { partsOf } from '../../storage/game-log.js';
import { rename, type Rename } from './rename.js';

/** Moves a damaged entry and its parts out of the way. A newer release's stays, and is not written to. */
export function setAside(entries: Entries, name: string, reason: string): void {
  const isNewer = Number(fieldsOf(entries.getText(name))?.version) > VERSION;
  const fullName = entries.fullName(name);
  let copy = 1;
  while (entries.getText(`${name}:unread-${copy}`) !== null) copy++;
  const moves = [name, ...partsOf(entries, name)].map((each): Rename => [
    each,
    `${each}:unread-${copy}`,
  ]);
  entries.unreadable.delete(name);
  const isMoved = !isNewer && rename(entries, moves);
  if (!isMoved) entries.unreadable.set(name, reason);
  const fate = isMoved ? `was moved to "${entries.fullName(moves[0][1])}"` : 'was left as it is';
  const message = `The stored "${fullName}" cannot be read and ${fate}: ${reason}`;
  entries.report(new SweeperError('storage', message));
}
