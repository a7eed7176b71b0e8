import type { GameReader } from '../../engine/reader.js';
import type { MoveChange } from '../store/commands.js';
import { stateOf } from '../store/session.js';
import { announceChange } from './announce-changes.js';
import type { CardView } from './card-view.js';
import { fatalCells } from './cells.js';
import { customStates, stateNames } from './custom-states.js';
import { flourish, ripple } from './effects.js';

type Effect = (root: ParentNode) => void;

function effectOf(game: GameReader, { move, opened }: MoveChange): Effect | undefined {
  if (game.state.status === 'won') {
    return (root) => {
      flourish(root, move);
    };
  }
  if (opened <= 1) return undefined;
  return (root) => {
    ripple(root, game, move);
  };
}

function showOtherGame(
  { boardWindow, cursor }: CardView,
  { settings, lastMove }: GameReader,
): void {
  boardWindow.resize(settings.rows, settings.columns);
  if (lastMove) cursor.pointAt([lastMove]);
  else cursor.moveTo(cursor.cell);
}

/** Follows the store with what no template can do: speech, custom states, scrolling and effects. */
export function followStore(view: CardView): void {
  const { element, store, screenWatch, boardWindow, cursor } = view;
  const showStates = customStates(element);
  /** Runs once the move that it decorates is drawn. */
  let effect: Effect | undefined;
  element.addController({
    hostUpdated() {
      effect?.(element.renderRoot);
      effect = undefined;
    },
  });
  store.subscribe((change, session) => {
    const state = stateOf(session);
    announceChange(view, change);
    showStates(stateNames(state));
    element.requestUpdate();
    if (!state) return;
    const { game } = session;
    if (change.type === 'replace') {
      effect = undefined;
      showOtherGame(view, game);
    } else if (change.type === 'move') {
      screenWatch.wake();
      effect = effectOf(game, change) ?? effect;
    } else if (change.type !== 'undo' && change.type !== 'ignored') {
      return;
    }
    if (game.awaitedStart) cursor.pointAt([game.awaitedStart]);
    if (state.status === 'lost' && change.type !== 'ignored')
      boardWindow.scrollTo(fatalCells(game));
  });
}
