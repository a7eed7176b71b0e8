// A position as a link, as text, and as tags for a page.
import { html, type TemplateResult } from 'lit';
import { Game } from 'spam-sweeper/engine';
import type { PastedPosition } from 'spam-sweeper/formats';
import { layoutFor } from 'spam-sweeper/solver';
import { outcomeOf } from '../../shared/errors.js';
import { copyTemplate, notOnOffer } from '../../shared/offers.js';
import { addressOf, linkTo } from '../subject.js';

export const textOf = ({ view, mines }: PastedPosition): string =>
  [...(mines === null ? [] : [`Mines: ${mines}`]), ...view].join('\n');

function tagsTemplate({ view, mines }: PastedPosition): TemplateResult {
  const board = mines === null ? null : outcomeOf(() => layoutFor({ view, mines, seed: 'tag' }));
  if (!Array.isArray(board))
    return notOnOffer('Tags for a page', 'they need a position that has odds');
  const cells = view.join('');
  const rules = cells.includes('S') && !cells.includes('F') ? 'spam' : 'classic';
  const tag = (kind: string, controls: string): string =>
    `<spam-sweeper ${kind} rules="${rules}" controls="${controls}" board="${board.join('/')}"></spam-sweeper>`;
  const exercise =
    outcomeOf(() => new Game({ board, rules })) instanceof Game
      ? copyTemplate(
          'Tag for an exercise',
          tag('practice', 'counter mode hint new'),
          'It refuses mistakes and says why. The hidden mines are made up to fit the numbers.',
        )
      : notOnOffer('Tag for an exercise', 'no cell is left to play');
  return html`${copyTemplate('Tag for a diagram', tag('readonly', 'counter hint odds'))} ${exercise}
    <p class="note">
      A page needs the script from <a href="embed.html">Embed</a> for these tags.
    </p>`;
}

export const offersTemplate = (position: PastedPosition): TemplateResult =>
  html`${copyTemplate('Link', linkTo(addressOf({ kind: 'position', position })))}
  ${copyTemplate('Text', textOf(position))} ${tagsTemplate(position)}`;
