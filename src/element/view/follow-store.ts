import type { GameReader } from '../../engine/reader.js';
import type { Cell } from '../../engine/types.js';
import type { MoveChange, ReplaceChange } from '../store/commands.js';
import { announceChange } from './announce-changes.js';
import type { ScrollPlace } from './board-window.js';
import type { CardView } from './card-view.js';
import { fatalCells } from './cells.js';
import { showCustomStates } from './custom-states.js';
import { flourish, ripple } from './effects.js';

type Effect = (root: ParentNode) => void;

/** Where the player was looking when each game was replaced. */
const lastViews = new WeakMap<GameReader, { cell: Cell; place: ScrollPlace }>();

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

function showOtherGame({ store, boardWindow, cursor }: CardView, { from }: ReplaceChange): void {
  const { game } = store;
  if (from) lastViews.set(from.game, { cell: cursor.cell, place: boardWindow.place });
  boardWindow.resize(game.settings.rows, game.settings.columns);
  const lastView = lastViews.get(game);
  cursor.moveTo(lastView?.cell ?? cursor.cell);
  if (lastView) boardWindow.returnTo(lastView.place);
  else if (game.lastMove) cursor.pointAt([game.lastMove]);
}

/** Follows the store with what no template can do: speech, custom states, scrolling and effects. */
export function followStore(view: CardView): void {
  const { element, store, screenWatch, boardWindow, cursor } = view;
  const internals = element.attachInternals();
  /** Runs once the move that it decorates is drawn. */
  let effect: Effect | undefined;
  element.addController({
    hostUpdated() {
      effect?.(element.renderRoot);
      effect = undefined;
    },
  });
  store.subscribe((change) => {
    const { state } = store;
    announceChange(view, change);
    showCustomStates(internals, state);
    element.requestUpdate();
    if (!state) return;
    const { game } = store;
    if (change.type === 'replace') {
      effect = undefined;
      showOtherGame(view, change);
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
