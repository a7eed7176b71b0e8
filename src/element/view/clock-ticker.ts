import type { ReactiveElement } from 'lit';
import type { GameStore } from '../store/game-store.js';
import type { BoardWindow } from './board-window.js';

/** Draws the clock again each second, while it runs and someone can see it. */
export function tickClock(host: ReactiveElement, store: GameStore, window: BoardWindow): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const schedule = (): void => {
    clearTimeout(timer);
    const { state, config } = store;
    const seen = host.isConnected && window.onScreen && !host.ownerDocument.hidden;
    if (seen && config.controls.includes('clock') && state?.status === 'playing' && !state.paused) {
      timer = setTimeout(() => host.requestUpdate(), 1000 - (state.elapsedMs % 1000));
    }
  };
  host.addController({ hostUpdated: schedule, hostDisconnected: schedule });
}
