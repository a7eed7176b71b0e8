import type { Text } from '../text/translator.js';

/** Gives the function that words an ISO date or time with these parts. */
export function dateFormat(parts: Intl.DateTimeFormatOptions): (date: string) => Text {
  // Making one is slow, and a daily puzzle's date is drawn at every move.
  const formats = new Map<string, Intl.DateTimeFormat>();
  const options = { ...parts, calendar: 'gregory', numberingSystem: 'latn' };
  return (date) =>
    ({ locale = 'en' }) => {
      const format = formats.get(locale) ?? new Intl.DateTimeFormat(locale, options);
      formats.set(locale, format);
      return format.format(new Date(date));
    };
}
