// A board with no moves, to be played.
import { html, render } from 'lit';
import type { Game } from 'spam-sweeper/engine';
import { copyOf } from '../shared/games.js';
import { createGame } from '../shared/language.js';
import { boardText } from '../shared/words.js';
import { downloadsTemplate } from './downloads.js';
import type { Place, View } from './view.js';

export function showBoard(board: string[], { state }: Game, place: Place): View {
  const game = createGame({
    board,
    rules: state.rules,
    fit: true,
    controls: 'counter clock mode hint odds undo new',
    storageKey: place.storageKey,
  });
  render(
    html`<p class="facts">${boardText(state)}. It has no moves, so here it is to play.</p>
      <div class="stage">${game}</div>`,
    place.container,
  );
  return { offers: () => downloadsTemplate(copyOf(game), place.name) };
}
