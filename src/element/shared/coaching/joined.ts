import type { Text } from '../../text/translator.js';
import type { Note, Notes } from './types.js';

export const saying = (...says: Text[]): Note => ({ says });

export function joined(notes: Notes): Required<Omit<Note, 'pages'>> {
  const given = notes.flatMap((note) => (note ? [note] : []));
  return {
    says: given.flatMap(({ says = [] }) => says),
    marks: given.flatMap(({ marks = [] }) => marks),
    places: given.flatMap(({ places = [] }) => places),
  };
}
