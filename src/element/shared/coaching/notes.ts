// What a verdict, a review and practice all say of a move. Each note keeps its words and its marks
// together, so that no sentence can name a mark that is not there.
import { nothing } from 'lit';
import type { GameReader } from '../../../engine/reader.js';
import type { Cell } from '../../../engine/types.js';
import type { Guess } from '../../../solver/advice/safer-guess.js';
import type { Explanation, Judgement } from '../../../solver/types.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import { phrasesOf, type Text } from '../../text/translator.js';
import { ICONS, lineIcon } from '../../view/icons.js';
import type { Layer, Mark, Message } from '../../view/layers.js';
import { percentOf } from '../percent.js';
import { clueMarks, HINT_MARKS, overlayOf, withBadge, type Marked } from './marks.js';
import { LESSON_ENGLISH } from './notes-english.js';
import { cluePlaceOf, cluePlacesOf, reasonFor } from './reasons.js';

const phrase = phrasesOf(LESSON_ENGLISH);

export interface Note {
  says?: Text[];
  marks?: Marked[];
  /** Spoken only. */
  places?: Text[];
}

/** A missing note is left out. */
export type Notes = (Note | false | null | undefined)[];

const CROSSHAIR = lineIcon('move', 'M12 2v6m0 8v6M2 12h6m8 0h6');
const PLUS = lineIcon('move', 'M12 3v18M3 12h18');

const MOVE_MARK: Mark = {
  part: 'cell-move',
  content: (own) => (own === nothing ? CROSSHAIR : withBadge(own, PLUS, 'move')),
  name: (state) => phrase('markMove', { state }),
};

const WRONG_MARK: Mark = {
  part: 'cell-wrong',
  content: () => ICONS.wrong,
  name: () => corePhrase('wrong'),
};

const OUTLINE_MARK: Mark = {
  part: 'cell-clue',
  name: (state) => phrase('markOutlined', { state }),
};

const placeOf = (name: 'flagPlace' | 'saferPlace', { row, column }: Cell): Text =>
  phrase(name, { row: row + 1, column: column + 1 });

export const saying = (...says: Text[]): Note => ({ says });

export const moveNote = (move: Cell): Note => ({ marks: [[move, MOVE_MARK]] });

export const chordNote = (before: GameReader, { move }: Judgement): Note => ({
  ...moveNote(move),
  says: [phrase('chordPressed', { count: before.cell(move.row, move.column) })],
  places: [cluePlaceOf(before, move)],
});

export const riskNote = ({ risk }: Judgement): Note =>
  saying(phrase('chordRisk', { percent: percentOf(risk) }));

const FLAG_MARKS = {
  flagsWrong: WRONG_MARK,
  flagsUnproven: OUTLINE_MARK,
  flagsConflict: OUTLINE_MARK,
};

export const flagsNote = (name: keyof typeof FLAG_MARKS, flags: Cell[]): Note => ({
  says: [phrase(name, { count: flags.length })],
  marks: flags.map((flag) => [flag, FLAG_MARKS[name]]),
  places: flags.map((flag) => placeOf('flagPlace', flag)),
});

export const saferNote = (guess: Guess): Note => ({
  says: [
    phrase(guess.action === 'flag' ? 'saferDefuse' : 'saferOpen', {
      percent: percentOf(guess.risk),
    }),
  ],
  marks: [[guess, HINT_MARKS.guess]],
  places: [placeOf('saferPlace', guess)],
});

export const reasonNote = (before: GameReader, explanation: Explanation): Note => ({
  says: reasonFor(before, explanation),
  marks: clueMarks(explanation),
  places: cluePlacesOf(before, explanation),
});

const given = (notes: Notes): Note[] =>
  notes.filter((note) => typeof note === 'object' && note !== null);

export const markedIn = (notes: Notes): Marked[] => given(notes).flatMap(({ marks = [] }) => marks);

export function layerOf(notes: Notes, lead: Omit<Message, 'detail'> = {}): Layer {
  const detail = given(notes).flatMap(({ says = [] }) => says);
  const cluePlaces = given(notes).flatMap(({ places = [] }) => places);
  // The mark of the move goes on last, where it becomes a badge beside any other.
  const marked = markedIn(notes).sort(
    ([, a], [, b]) => Number(a === MOVE_MARK) - Number(b === MOVE_MARK),
  );
  return { overlay: overlayOf(marked), message: () => ({ ...lead, detail, cluePlaces }) };
}
