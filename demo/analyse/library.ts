// The examples, and what was opened before.
import { html, nothing, render, type TemplateResult } from 'lit';
import { byId } from '../shared/dom.js';
import { RecentList } from '../shared/recent.js';
import { dateText } from '../shared/words.js';
import EXAMPLES from './examples.json';

export const recent = new RecentList('analysed');

export const FIRST_EXAMPLE = EXAMPLES[0].content;

export const exampleAt = (address: string): { name: string } | undefined =>
  EXAMPLES.find(({ content }) => content === address);

export function showLibrary(shown: string): void {
  const link = (content: string, name: string, lines: string[]): TemplateResult =>
    html`<li>
      <a href="#${content}" title=${name} aria-current=${content === shown ? 'true' : nothing}>
        <span>${name}</span>${lines.map((line) => html`<small>${line}</small>`)}
      </a>
    </li>`;
  const own = recent.all().filter(({ content }) => !exampleAt(content));
  render(
    html`<h2>Try one</h2>
      <ul id="examples" class="entries">
        ${EXAMPLES.map(({ content, name, about }) => link(content, name, [about]))}
      </ul>
      <h2 ?hidden=${own.length === 0}>Recent</h2>
      <ul id="recent" class="entries">
        ${own.map(({ content, name, about, openedAt }) => link(content, name, [about, dateText(openedAt)]))}
      </ul>`,
    byId('lists'),
  );
}
