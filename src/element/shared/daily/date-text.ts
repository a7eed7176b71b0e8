import type { Text } from '../../text/translator.js';
import { dateFormat } from '../date-format.js';

/** A day with no time is read as UTC, so it must be worded there too. */
export const dayFormat = (parts: Intl.DateTimeFormatOptions): ((day: string) => Text) =>
  dateFormat({ ...parts, timeZone: 'UTC' });

export const dateText = dayFormat({ dateStyle: 'medium' });
