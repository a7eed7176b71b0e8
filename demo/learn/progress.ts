// The row of lessons, with those that are done.
import { html, nothing, render } from 'lit';
import { byId } from '../shared/dom.js';
import { doneTitles } from './done.js';
import STEPS from './steps.json';

export function firstOpenStep(): number {
  const done = doneTitles();
  const first = STEPS.findIndex(({ title }) => !done.has(title));
  return Math.max(0, first);
}

export function showProgress(current: number): void {
  const done = doneTitles();
  const links = STEPS.map(({ title }, n) => {
    const isDone = done.has(title);
    return html`<a
      href="#${n + 1}"
      class=${isDone ? 'done' : ''}
      aria-label="${n + 1}. ${title}${isDone ? ', done' : ''}"
      aria-current=${n === current ? 'step' : nothing}
      >${n + 1}</a
    >`;
  });
  render([links, html`<a href="drills.html" class="drills">Drills</a>`], byId('steps'));
}
