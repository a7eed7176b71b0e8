import type { Text } from '../text/translator.js';

/** Gives the function that words an ISO date or time with these parts. */
export function dateFormat(parts: Intl.DateTimeFormatOptions): (date: string) => Text {
  // Making one is slow, and a daily puzzle's date is drawn at every move.
  const formats = new Map<string, Intl.DateTimeFormat>();
  const options = { ...parts, calendar: 'gregory', numberingSystem: 'latn' };
  return (date) =>
    ({ formatTag }) => {
      const format = formats.get(formatTag) ?? new Intl.DateTimeFormat(formatTag, options);
      formats.set(formatTag, format);
      return format.format(new Date(date));
    };
}
