import { decimal, type Text } from './translator.js';

/** As the toolbar's clock shows it: `1:05`, or `1:02:05` after an hour. */
export function clockFace(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  const minutes = Math.floor(seconds / 60);
  const padded = (n: number): string => String(n % 60).padStart(2, '0');
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${padded(minutes)}`;
  return `${lead}:${padded(seconds)}`;
}

/** The same, with hundredths if it is `exact`. It is never rounded up, so it agrees with the clock. */
export const clockText =
  (elapsedMs: number, { exact }: { exact: boolean }): Text =>
  (translator) => {
    const fraction = decimal(Math.floor((elapsedMs % 1000) / 10) / 100, 2);
    return clockFace(elapsedMs) + (exact ? fraction(translator).slice(1) : '');
  };
