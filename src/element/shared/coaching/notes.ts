// What a verdict, a review and practice all say of a move.
import { nothing } from 'lit';
import type { GameReader } from '../../../engine/reader.js';
import type { Cell } from '../../../engine/types.js';
import type { Guess } from '../../../solver/advice/safer-guess.js';
import type { Judgement } from '../../../solver/types.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import { phrasesOf, type Text } from '../../text/translator.js';
import { ICONS, lineIcon } from '../../view/icons.js';
import type { Mark } from '../../view/layers.js';
import { percentOf } from '../percent.js';
import { saying } from './joined.js';
import { HINT_MARKS, withBadge } from './marks.js';
import { LESSON_ENGLISH } from './notes-english.js';
import { cluePlaceOf } from './places.js';
import type { Note } from './types.js';

const phrase = phrasesOf(LESSON_ENGLISH);

const CROSSHAIR = lineIcon('move', 'M12 2v6m0 8v6M2 12h6m8 0h6');
const PLUS = lineIcon('move', 'M12 3v18M3 12h18');

export const MOVE_MARK: Mark = {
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
