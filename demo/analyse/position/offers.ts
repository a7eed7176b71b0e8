// A position as a link, as text, and as tags for a page.
import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { copyTemplate, notOnOffer, offerTemplate } from '../../shared/offers.js';
import { newSolver } from '../solver.js';
import { linkTo } from '../subject.js';
import { addressOfDraft, totalOf, type Draft } from './draft.js';
import type { Tags } from './tags.js';

const TAGS = 'Tags for a page';

/** Of its own, so that the odds are not dropped for it. */
const tagSolver = newSolver();

export function textOf(draft: Draft): string {
  const mines = totalOf(draft);
  return [...(mines === null ? [] : [`Mines: ${mines}`]), ...draft.view].join('\n');
}

function tagsTemplate({ diagram, exercise }: Tags): TemplateResult {
  const name = 'Tag for an exercise';
  const note = 'It refuses mistakes and says why. The hidden mines are made up to fit the numbers.';
  return html`${copyTemplate('Tag for a diagram', diagram)}
    ${exercise ? copyTemplate(name, exercise, note) : notOnOffer(name, 'no cell is left to play')}
    <p class="note">
      A page needs the script from <a href="embed.html">Embed</a> for these tags.
    </p>`;
}

function tagsOnceMade(draft: Draft): unknown {
  const mines = totalOf(draft);
  if (mines === null) return notOnOffer(TAGS, 'they need a whole board and its total of mines');
  const made = new Promise((resolve) => {
    tagSolver.run('tags', { view: draft.view, mines }, ({ result }) => {
      resolve(
        result ? tagsTemplate(result) : notOnOffer(TAGS, 'they need a position that has odds'),
      );
    });
  });
  return until(made, offerTemplate({ name: TAGS, note: 'Making them…' }));
}

export function offersTemplate(draft: Draft): TemplateResult {
  const note = draft.cut?.length
    ? 'Unlike the link, it does not say that the board goes on.'
    : undefined;
  return html`${copyTemplate('Link', linkTo(addressOfDraft(draft)))}
  ${copyTemplate('Text', textOf(draft), note)} ${tagsOnceMade(draft)}`;
}
