import type { KeyStorage } from '../../storage/key-storage.js';
import { gameName } from '../../storage/names.js';
import { isDay } from '../../store/daily-settings.js';

/** The days that have a stored game. */
export function storedDays({ entries }: KeyStorage): string[] {
  const start = gameName('');
  return entries
    .namesFrom(start)
    .map((name) => name.slice(start.length))
    .filter(isDay);
}

/** The seed in a signature, if it is spelt as a day. */
export function dayAtEndOf(signature: string): string | null {
  const seed = signature.split(' seed ').at(1);
  return seed !== undefined && isDay(seed) ? seed : null;
}
