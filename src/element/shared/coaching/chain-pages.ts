// An argument from the opposite: a page for each sentence, with all that is supposed up to it.
import { isSameCell } from '../../../engine/moves.js';
import type { GameReader } from '../../../engine/reader.js';
import type { Cell } from '../../../engine/types.js';
import { present } from '../../../engine/values.js';
import type { Explanation, Link } from '../../../solver/types.js';
import type { Text } from '../../text/translator.js';
import { listed } from '../listed.js';
import { joined, saying } from './joined.js';
import { DOTTED_MARK, supposedMark } from './marks.js';
import { clueNote, marksNote } from './places.js';
import type { Marked, Note, Notes } from './types.js';
import { phrase } from './words.js';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const LINK_PHRASES = {
  'rest-safe': 'thenSafe',
  'rest-mines': 'thenMines',
  'too-many': 'thenTooMany',
  'too-few': 'thenTooFew',
} as const;

export const supposition = ({ kind }: Explanation): Text =>
  phrase(kind === 'safe' ? 'supposeMine' : 'supposeSafe');

export const conclusion = ({ kind }: Explanation): Text =>
  phrase(kind === 'safe' ? 'soSafe' : 'soMine');

export function chainPages(
  game: GameReader,
  explanation: Explanation,
  { links, split }: { links: Link<Cell>[]; split?: Cell },
): Note[] {
  /** In the order in which they are named. */
  const lettered: Cell[] = [];
  const letterOf = (clue: Cell): string => {
    if (!lettered.some((each) => isSameCell(each, clue))) lettered.push(clue);
    return LETTERS[lettered.findIndex((each) => isSameCell(each, clue))];
  };
  const lettersOf = (clues: Cell[]): Text =>
    listed(
      clues.map(letterOf).map((letter) => () => letter),
      'long',
    );
  const notesOn = (clues: Cell[]): Notes =>
    clues.map((clue) => clueNote(game, clue, letterOf(clue)));

  const pages: Note[] = [];
  let supposed: Marked[] = [];
  let beforeCases = supposed;
  const addPage = (notes: Notes, cells: Cell[] = [], kind: 'safe' | 'mine' = 'safe'): void => {
    const news = cells.map((cell): Marked => [cell, supposedMark(kind)]);
    pages.push(joined([...notes, marksNote(game, news), { marks: supposed }]));
    supposed = [...supposed, ...news];
  };
  const addCase = (name: 'ifMine' | 'ifSafe', kind: 'safe' | 'mine'): void => {
    const cell = present(split);
    const place = phrase('dottedPlace', { row: cell.row + 1, column: cell.column + 1 });
    addPage(
      [{ says: [phrase(name)], marks: [[cell, DOTTED_MARK]], places: [place] }],
      [cell],
      kind,
    );
  };

  addPage(
    [saying(supposition(explanation))],
    [explanation],
    explanation.kind === 'safe' ? 'mine' : 'safe',
  );
  for (const link of links) {
    if (link.type === 'short') {
      const { needing, need, limiting, cells, allowed, room } = link;
      const needs = { letters: lettersOf(needing), count: need };
      const allows = { letters: lettersOf(limiting), room: allowed };
      addPage([
        saying(phrase(needing.length > 1 ? 'thenTheyNeed' : 'thenItNeeds', needs)),
        ...notesOn(needing),
      ]);
      addPage([
        saying(phrase(limiting.length > 1 ? 'butTheyAllow' : 'butItAllows', allows)),
        room > allowed && saying(phrase('withOthers', { room })),
        ...notesOn([...limiting, ...needing]),
        { marks: cells.map((cell) => [cell, DOTTED_MARK]) },
      ]);
    } else if (link.type === 'if-mine') {
      beforeCases = supposed;
      addCase('ifMine', 'mine');
    } else if (link.type === 'if-safe') {
      supposed = beforeCases;
      addCase('ifSafe', 'safe');
    } else {
      const { type, clue, cells } = link;
      const says = phrase(LINK_PHRASES[type], { letter: letterOf(clue) });
      addPage([saying(says), ...notesOn([clue])], cells, type === 'rest-safe' ? 'safe' : 'mine');
    }
  }
  return [...pages, joined([saying(conclusion(explanation)), ...notesOn(lettered)])];
}
