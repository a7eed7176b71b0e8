// Takes the element's properties into the session.
import type { SweeperError } from '../../engine/error.js';
import { isAbsent } from '../../engine/values.js';
import { checkStrings } from '../text/locales.js';
import type { StoreContext } from './context.js';
import { roundForSettings } from './next-round.js';
import { hasMenu, resolvePage, type GivenSettings, type PageSettings } from './page-settings.js';
import { followPractice, readRecords, replaceRound } from './rounds.js';
import { asSweeperError } from './sweeper-error.js';

export function followSettings(context: StoreContext, given: GivenSettings): void {
  const { session, host, parts } = context;
  let page: PageSettings;
  try {
    context.set({ strings: isAbsent(given.strings) ? null : checkStrings(given.strings) });
    page = resolvePage(given, {
      scheduleFor: parts.scheduleFor,
      last: session.page,
      baseURI: host.baseURI,
    });
  } catch (error) {
    followError(context, asSweeperError(error));
    return;
  }
  // Until the first valid settings the session is blank.
  followPage(context, page, session.firstMode ? session.page : null);
}

function followError(context: StoreContext, error: SweeperError): void {
  const isNews = error.message !== context.session.error?.message;
  context.endPosition();
  context.endDeal();
  context.set({ error });
  context.publish({ type: 'settings' });
  if (isNews && context.events.hasConnected) context.publish({ type: 'error', error });
}

function followPage(context: StoreContext, page: PageSettings, before: PageSettings | null): void {
  const { error, mode, firstMode } = context.session;
  const isNewKey = page.storageKey !== before?.storageKey;
  const movesOn = isNewKey || page.board !== before.board;
  if (movesOn) context.publish({ type: 'leave' });
  context.set({ error: null, page, firstMode: firstMode ?? page.mode });
  if (page.mode !== mode) context.set({ mode: page.mode, pageMode: page.mode });
  // Saved choices apply only where there is a menu to change them in.
  if ((movesOn || (hasMenu(page) && !hasMenu(before))) && reopen(context, before)) return;
  if (isNewKey) context.publish({ type: 'key' });
  if (amend(context, { isNewKey }) || error) context.publish({ type: 'amend' });
  else context.publish({ type: page.mode === mode ? 'settings' : 'mode' });
}

/** Lets the settings act on a round that goes on. Returns whether `state` shows a difference. */
function amend(context: StoreContext, { isNewKey }: { isNewKey: boolean }): boolean {
  const startsPractice = followPractice(context);
  if (startsPractice) context.publish({ type: 'assist' });
  return (isNewKey && readRecords(context)) || startsPractice;
}

/** Looks for the page's game again. Returns whether another has come onto the board. */
function reopen(context: StoreContext, before: PageSettings | null): boolean {
  const { page, choices } = context.session;
  const { saved } = context.parts;
  const isNewKey = page.storageKey !== before?.storageKey;
  if (isNewKey) saved.useKey(page.storageKey);
  // What the player chose lapses when the page changes its board.
  const board = page.board === before?.board ? choices.board : null;
  context.set({ choices: saved.choices(page) ?? { ...choices, board } });
  const next = roundForSettings(context, before);
  // What was left under one key must not count under another.
  if (isNewKey && before?.storageKey) {
    context.set({ previous: null, left: [] });
    // A round that has ended has no further result.
    if (next) context.setRound({ hasEnded: true });
  }
  return next !== null && replaceRound(context, next);
}
