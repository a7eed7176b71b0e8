import type { Text } from '../../text/translator.js';

/** Gives the function that words a day with these parts. */
export function dayFormat(parts: Intl.DateTimeFormatOptions): (day: string) => Text {
  // Making one is slow, and the date is drawn at every move.
  const formats = new Map<string, Intl.DateTimeFormat>();
  const options = { ...parts, timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
  return (day) =>
    ({ locale = 'en' }) => {
      const format = formats.get(locale) ?? new Intl.DateTimeFormat(locale, options);
      formats.set(locale, format);
      return format.format(new Date(day));
    };
}

export const dateText = dayFormat({ dateStyle: 'medium' });
