// Moves the entries of two formats to their present names: that without slots (`game`, `day-DATE`,
// `days` and `previous`), and that without a prefix.
import { dayOf, setupOn } from '../../daily/schedule.js';
import { dailyTallyOf, dayAtEndOf } from '../../shared/daily/kept-days.js';
import { remove, rename } from '../../shared/stored/rename.js';
import { headNames } from '../../shared/stored/stored-heads.js';
import type { Entries, NamedText } from '../../storage/entries.js';
import { parseHead, partsOf, type Head } from '../../storage/game-log.js';
import { DAY_GAME, gameName, MENU, partName, SLOT } from '../../storage/names.js';
import { findOldEntry } from '../../storage/old-names.js';
import { isOnBoard } from '../../storage/stored-round.js';
import type { Session } from '../../store/session.js';
import { parsePrevious, previousName } from './previous-game.js';

const PREVIOUS = 'previous';
const DAYS = 'days';

/** Null where the head does not say, and its game is not one of this page's. */
function slotOf(head: Head, { page, round }: Session): string | null {
  if (head.day) return `daily ${head.signature}`;
  if (head.page) return head.page;
  const day = dayOf(page.board) && dayAtEndOf(head.signature);
  const setup = day ? setupOn(page, day) : round.setup;
  return isOnBoard(head, setup) ? setup.slot : null;
}

/** A slot that has a game has gone on from this one. Returns whether the old entries have gone. */
function moveGame(entries: Entries, name: string, head: Head, slot: string): boolean {
  const to = gameName(slot);
  const parts = partsOf(entries, name);
  const { snapshot, ...rest } = head;
  const texts = parts.map((part, n): NamedText => [partName(to, n), entries.getText(part)]);
  if (snapshot) texts.push([partName(to, 0), JSON.stringify(snapshot)]);
  // The head comes last, so that no tab finds it without its parts.
  texts.push([to, JSON.stringify({ ...rest, page: slot, day: head.day ?? dayOfSlot(slot) })]);
  return (
    (entries.getText(to) !== null || entries.setAll(texts)) && remove(entries, [name, ...parts])
  );
}

const dayOfSlot = (slot: string): string | null => (dailyTallyOf(slot) ? dayAtEndOf(slot) : null);

function moveMenu(entries: Entries): void {
  const oldName = entries.oldNames.get(MENU);
  const text = entries.getText(MENU);
  if (oldName === undefined) return;
  entries.oldNames.delete(MENU);
  if (text === null || entries.setText(MENU, text)) {
    entries.withArea((area) => {
      area.removeItem(oldName);
    });
  } else {
    entries.oldNames.set(MENU, oldName);
  }
}

/** What there is no room to move stays where it is, and is read there. */
export function migrate(entries: Entries, session: Session): void {
  moveMenu(entries);
  findOldEntry(entries, PREVIOUS, ':previous', ['replacedBy']);
  const hasPrevious = entries.read(PREVIOUS, parsePrevious) !== null;
  for (const name of headNames(entries).filter((each) => !each.startsWith(SLOT))) {
    const head = entries.read(name, parseHead);
    const slot = head && slotOf(head, session);
    if (!head || !slot || !moveGame(entries, name, head, slot)) continue;
    if (hasPrevious && !name.startsWith(DAY_GAME)) {
      rename(entries, [[PREVIOUS, previousName(gameName(slot))]]);
    }
  }
  if (entries.getText(DAYS) !== null) entries.setText(DAYS, null);
}
