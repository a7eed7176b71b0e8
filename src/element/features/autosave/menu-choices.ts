import { dayOf } from '../../daily/schedule.js';
import type { Entries } from '../../storage/entries.js';
import type { StoredMenu } from '../../storage/game-storage.js';
import { MENU } from '../../storage/names.js';
import { hasMenu } from '../../store/page-settings.js';
import type { Session } from '../../store/session.js';
import type { Choices } from '../../store/setup.js';

/** Stores only what differs from the `known` choices, so that what was chosen in another tab stays. */
export function saveChoices(entries: Entries, { page, choices }: Session, known: Choices): void {
  if (choices === known || !hasMenu(page)) return;
  const { board: choice, ...settings } = choices;
  const changed = Object.entries(settings).filter(
    ([name, value]) => value !== known[name as keyof Choices],
  );
  const menu: StoredMenu = Object.fromEntries(changed);
  // A day that the player picks is for this visit.
  if (!dayOf(page.board) && JSON.stringify(choice) !== JSON.stringify(known.board)) {
    menu.page = choice ? page.board.slot : '';
    menu.choice = choice;
  }
  if (Object.keys(menu).length > 0) entries.write(MENU, menu);
}
