import type { ReactiveController, ReactiveElement } from 'lit';
import { isOver } from '../../engine/status.js';
import type { GameStore } from '../store/game-store.js';
import type { BoardWindow } from './board-window.js';
import { fatalCells } from './cells.js';
import { showCustomStates } from './custom-states.js';
import { flourish, ripple } from './effects.js';

/** Follows the store with what no template can do: custom states, scrolling and effects. */
export function followStore(host: ReactiveElement, store: GameStore, window: BoardWindow): void {
  const internals = host.attachInternals();
  /** Runs once the move that it decorates is drawn. */
  let effect: ((root: ShadowRoot) => void) | undefined;
  const controller: ReactiveController = {
    hostUpdated() {
      effect?.(host.shadowRoot!);
      effect = undefined;
    },
  };
  host.addController(controller);
  store.subscribe((change) => {
    const { state } = store;
    showCustomStates(internals, state);
    host.requestUpdate();
    if (!state) return;
    if (change.cause === 'move') window.wake();
    const { game } = store;
    if (change.cause === 'new' || change.cause === 'restore') {
      effect = undefined;
      window.resize(state.rows, state.columns);
    } else if (change.cause === 'move') {
      const { move, opened } = change;
      if (state.status === 'won') effect = (root) => flourish(root, move);
      else if (opened > 1) effect = (root) => ripple(root, game, move);
    }
    if (!['new', 'restore', 'move', 'undo'].includes(change.cause)) return;
    // The buttons change at the end, and the board must not jump if they then need fewer rows.
    const toolbar = host.shadowRoot?.querySelector<HTMLElement>('[part=toolbar]');
    if (toolbar) toolbar.style.minHeight = isOver(state.status) ? `${toolbar.offsetHeight}px` : '';
    if (game.awaitedStart) window.show([game.awaitedStart]);
    if (state.status === 'lost') window.scrollTo(fatalCells(game));
  });
}
