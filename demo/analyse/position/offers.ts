// A position as a link, as text, and as tags for a page.
import { html, type TemplateResult } from 'lit';
import type { SpamSweeper } from 'spam-sweeper';
import { Game, type Rules } from 'spam-sweeper/engine';
import type { PastedPosition } from 'spam-sweeper/formats';
import { layoutFor } from 'spam-sweeper/solver';
import { copyTemplate } from '../../shared/copy.js';
import { createGame } from '../../shared/language.js';
import { reasonOf } from '../../shared/words.js';
import { linkTo } from '../subject.js';

export const textOf = ({ view, mines }: PastedPosition): string =>
  [...(mines === null ? [] : [`Mines: ${mines}`]), ...view].join('\n');

function rulesOf(view: string[]): Rules {
  const cells = view.join('');
  return cells.includes('S') && !cells.includes('F') ? 'spam' : 'classic';
}

/** The position on the element's own board, where its coach shows the next step and says why. */
export function coachedBoard(
  position: PastedPosition,
  onRefusal: (reason: string) => void,
): SpamSweeper {
  const game = createGame({ readOnly: true, rules: 'classic', controls: 'counter hint odds' });
  game.hidden = true;
  const start = async (): Promise<void> => {
    await game.load(textOf(position));
    game.hidden = false;
    await game.showHint();
  };
  start().catch((error: unknown) => {
    onRefusal(reasonOf(error));
  });
  return game;
}

const missing = (name: string, reason: string): TemplateResult =>
  html`<div class="offer">
    <h3>${name}</h3>
    <p class="note">Not on offer: ${reason}.</p>
  </div>`;

function orNull<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch (error) {
    reasonOf(error);
    return null;
  }
}

function tagsTemplate({ view, mines }: PastedPosition): TemplateResult {
  const board = mines === null ? null : orNull(() => layoutFor({ view, mines, seed: 'tag' }));
  if (!board) return missing('Tags for a page', 'they need a position that has odds');
  const rules = rulesOf(view);
  const tag = (kind: string, controls: string): string =>
    `<spam-sweeper ${kind} rules="${rules}" controls="${controls}" board="${board.join('/')}"></spam-sweeper>`;
  const exercise = orNull(() => new Game({ board, rules }))
    ? copyTemplate(
        'Tag for an exercise',
        tag('practice', 'counter mode hint new'),
        'It refuses mistakes and says why. The hidden mines are made up to fit the numbers.',
      )
    : missing('Tag for an exercise', 'no cell is left to play');
  return html`${copyTemplate('Tag for a diagram', tag('readonly', 'counter hint odds'))} ${exercise}
    <p class="note">
      A page needs the script from <a href="embed.html">Embed</a> for these tags.
    </p>`;
}

export const offersTemplate = (position: PastedPosition): TemplateResult =>
  html`${copyTemplate('Link', linkTo({ kind: 'position', position }))}
  ${copyTemplate('Text', textOf(position))} ${tagsTemplate(position)}`;
