// Which steps are done, by their titles.
import { html, nothing, render } from 'lit';
import { byId } from '../shared/dom.js';
import { stored } from '../shared/storage.js';
import STEPS from './steps.json';

const storedTitles = stored('learn-progress');
/** For where storage is denied. */
const doneNow: string[] = [];

/** Read at each use, since another tab may have finished other steps. */
function doneTitles(): Set<unknown> {
  const titles = storedTitles.read();
  return new Set([...(Array.isArray(titles) ? (titles as unknown[]) : []), ...doneNow]);
}

export function markDone(title: string): void {
  doneNow.push(title);
  storedTitles.write([...doneTitles()]);
}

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
  render(links, byId('steps'));
}
