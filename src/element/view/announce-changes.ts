// What is shown and spoken for each change of the game.
import type { GameReader } from '../../engine/reader.js';
import { isOver } from '../../engine/status.js';
import { HIDDEN } from '../../engine/symbols.js';
import { isFresh, movesPosition, type Change, type MoveChange } from '../store/commands.js';
import { withFullStop } from '../text/full-stop.js';
import { nameOfSymbol, phrase } from '../text/phrases.js';
import type { CardView } from './card-view.js';
import { errorMessage } from './error-messages.js';
import type { Sentences } from './layers.js';
import { howToPlay, onlyCansLeft } from './messages.js';

export function summaryOfMove(
  game: GameReader,
  { move, opened }: Pick<MoveChange, 'move' | 'opened'>,
): Sentences {
  const { state } = game;
  const [first] = game.lastChanged();
  const symbol = game.cell(first.row, first.column);
  if (move.action === 'flag') {
    const counter = phrase('counter', { count: state.mines - state.flags });
    return [phrase(symbol === HIDDEN ? 'flagLifted' : 'flagSet', { counter })];
  }
  return [
    opened === 1
      ? phrase('openedOne', { state: nameOfSymbol(symbol) })
      : phrase('openedMany', { count: opened }),
    ...(onlyCansLeft(state) ? [withFullStop(phrase('onlyCans')), phrase('onlyCansHelp')] : []),
  ];
}

/** Null where the message under the board says it. */
function sentencesFor(game: GameReader, change: Change): Sentences | null {
  if (isOver(game.state.status)) return null;
  switch (change.type) {
    case 'move':
      return summaryOfMove(game, change);
    case 'undo':
      return [phrase('undone')];
    case 'resume':
      return [phrase('resumed')];
    case 'replace':
      return isFresh(change) ? null : [phrase('restored')];
    default:
      return null;
  }
}

function announcePosition({ element, store, announcer }: CardView, change: Change): void {
  announcer.notice(null);
  // A page that has only just loaded says nothing.
  if (!element.hasUpdated && change.type !== 'move') return;
  const sentences = sentencesFor(store.session.game, change);
  if (sentences) announcer.say(...sentences);
  else announcer.speakMessage();
}

function explainIgnored({ store, announcer, device }: CardView): void {
  const { game, page } = store.session;
  const { status, paused } = game.state;
  if (isOver(status) || paused || page.readOnly) return;
  const title = phrase(game.awaitedStart ? 'startFirst' : 'revealFirst');
  announcer.notice({
    message: () => ({ title, detail: howToPlay(store.session, device.current) }),
  });
}

export function announceChange(view: CardView, change: Change): void {
  const { store, announcer } = view;
  if (change.type === 'error') {
    announcer.notice({ message: () => errorMessage(change.error) });
  } else if (store.session.error) {
    return;
  } else if (change.type === 'click') {
    announcer.say(phrase(change.move.action === 'chord' ? 'noChord' : 'noChange'));
  } else if (change.type === 'ignored') {
    explainIgnored(view);
  } else if (change.type === 'mode') {
    announcer.notice(null);
    announcer.say(phrase(`${store.session.mode}Mode`));
  } else if (movesPosition(change)) {
    announcePosition(view, change);
  }
}
