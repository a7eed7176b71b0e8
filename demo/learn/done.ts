// Which lessons are done, by their titles.
import { stored } from '../shared/storage.js';

const storedTitles = stored('learn-progress');
/** For where storage is denied. */
const doneNow: string[] = [];

export const titlesIn = (value: unknown): string[] =>
  Array.isArray(value) ? value.filter((title) => typeof title === 'string') : [];

/** Read at each use, since another tab may have finished other lessons. */
export const doneTitles = (): Set<string> =>
  new Set([...titlesIn(storedTitles.read()), ...doneNow]);

export function markDone(...titles: string[]): void {
  doneNow.push(...titles);
  storedTitles.write([...doneTitles()]);
}
