import type { SpamSweeper } from 'spam-sweeper';
import { closeDialog } from '../../shared/dialog.js';
import { byId, showNote } from '../../shared/dom.js';
import { reasonOf } from '../../shared/errors.js';
import { createGame } from '../../shared/language.js';
import { sentence } from '../../shared/words.js';
import type { Draft } from './draft.js';
import { textOf } from './offers.js';

async function coach(game: SpamSweeper, position: Draft): Promise<void> {
  try {
    await game.load(textOf(position));
    game.hidden = false;
    await game.showHint();
  } catch (error) {
    closeDialog();
    showNote(byId('note'), { text: sentence(reasonOf(error)), tone: 'error' });
  }
}

/** The position on the element's own board, where its coach shows the next step and says why. */
export function coachedBoard(position: Draft): SpamSweeper {
  const controls = 'counter hint odds';
  const game = createGame({ readOnly: true, rules: 'classic', controls, hidden: true });
  void coach(game, position);
  return game;
}
