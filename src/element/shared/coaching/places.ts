// Where things are, for a player who cannot see the marks.
import type { GameReader } from '../../../engine/reader.js';
import type { Cell } from '../../../engine/types.js';
import { nameOfCell, nameOfSymbol } from '../../text/phrases.js';
import { withFullStop } from '../../text/full-stop.js';
import type { Text } from '../../text/translator.js';
import { CLUE_MARK, letterMark } from './marks.js';
import type { Marked, Note } from './types.js';
import { phrase } from './words.js';

export const cluePlaceOf = (game: GameReader, { row, column }: Cell, letter?: string): Text =>
  phrase(letter ? 'letterPlace' : 'cluePlace', {
    count: game.cell(row, column),
    row: row + 1,
    column: column + 1,
    letter: letter ?? '',
  });

export const clueNote = (game: GameReader, clue: Cell, letter?: string): Note => ({
  marks: [[clue, letter ? letterMark(letter) : CLUE_MARK]],
  places: [cluePlaceOf(game, clue, letter)],
});

export const marksNote = (game: GameReader, marks: Marked[]): Note => ({
  marks,
  places: marks.map(([cell, { name }]) =>
    withFullStop(nameOfCell(name(nameOfSymbol(game.cell(cell.row, cell.column))), cell)),
  ),
});
