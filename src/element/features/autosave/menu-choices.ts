import { dayOf } from '../../daily/schedule.js';
import { remove } from '../../shared/stored/rename.js';
import type { Entries } from '../../storage/entries.js';
import { parseHead, partsOf } from '../../storage/game-log.js';
import type { StoredMenu } from '../../storage/game-storage.js';
import { gameName, MENU } from '../../storage/names.js';
import { hasMenu } from '../../store/page-settings.js';
import type { Round } from '../../store/round.js';
import type { Session } from '../../store/session.js';
import type { Choices } from '../../store/setup.js';
import { previousName } from './previous-game.js';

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

/** A chosen board lapses when the page changes its own, unless there is a game to come back to. */
export function dropLapsedChoice(entries: Entries, { setup, id }: Round, { round }: Session): void {
  if (!setup.choice || setup.slot === round.setup.slot) return;
  const name = gameName(setup.slot);
  const head = entries.read(name, parseHead);
  const isUnplayed = head?.roundId === id && head.movedAt === null && !head.loaded;
  if (isUnplayed && entries.getText(previousName(name)) === null) {
    remove(entries, [name, ...partsOf(entries, name)]);
  }
}
