// Gives a form the share code of a finished game, before any listener hears of its end.
import { isOver } from '../../../engine/status.js';
import { encodeGame } from '../../../formats/encode.js';
import type { FeatureHost } from '../../shared/host.js';

export function create({ element, store }: FeatureHost): void {
  /** The position that the form has the code of. Writing one takes long on a large board. */
  let written: AbortSignal | null = null;
  const write = (): void => {
    const { error, round } = store.session;
    const position = !error && isOver(round.game.state.status) ? store.positionSignal : null;
    if (position === written) return;
    written = position;
    element.attachInternals().setFormValue(position && encodeGame(round.game));
  };
  store.subscribe(write);
  write();
}
