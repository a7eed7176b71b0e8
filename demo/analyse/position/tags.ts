// A position as tags for a page. They need a whole board, so its hidden mines are made up.
import { Game } from 'spam-sweeper/engine';
import { layoutFor } from 'spam-sweeper/solver';
import { outcomeOf } from '../../shared/errors.js';

export interface Tags {
  diagram: string;
  /** Null if no cell is left to play. */
  exercise: string | null;
}

export function tagsFor({ view, mines }: { view: string[]; mines: number }): Tags {
  const board = layoutFor({ view, mines, seed: 'tag' });
  const cells = view.join('');
  const rules = cells.includes('S') && !cells.includes('F') ? 'spam' : 'classic';
  const tag = (kind: string, controls: string): string =>
    `<spam-sweeper ${kind} rules="${rules}" controls="${controls}" board="${board.join('/')}"></spam-sweeper>`;
  const isPlayable = outcomeOf(() => new Game({ board, rules })) instanceof Game;
  return {
    diagram: tag('readonly', 'counter hint odds'),
    exercise: isPlayable ? tag('practice', 'counter mode hint new') : null,
  };
}
