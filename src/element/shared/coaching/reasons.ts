// Why a step follows, in words.
import { isSameCell } from '../../../engine/moves.js';
import type { GameReader } from '../../../engine/reader.js';
import type { Cell } from '../../../engine/types.js';
import { present } from '../../../engine/values.js';
import type { Explanation, Link } from '../../../solver/types.js';
import type { Text } from '../../text/translator.js';
import { listed } from '../listed.js';
import { percentOf } from '../percent.js';
import { letteredClues } from './letters.js';
import { phrase } from './words.js';

const LINK_PHRASES = {
  'rest-safe': 'thenSafe',
  'rest-mines': 'thenMines',
  'too-many': 'thenTooMany',
  'too-few': 'thenTooFew',
  'if-mine': 'ifMine',
  'if-safe': 'ifSafe',
} as const;

const supposition = ({ kind }: Explanation): Text =>
  phrase(kind === 'safe' ? 'supposeMine' : 'supposeSafe');

function pairReason(
  kind: Explanation['kind'],
  { near, far, shared }: NonNullable<Explanation['pair']>,
): Text {
  if (kind === 'safe' && shared.length === 1) return phrase('whyDottedSafe');
  if (kind === 'safe') return phrase('whySharedSafe', { count: near.need });
  if (far.need === 0) return phrase('whySharedNone', { count: near.need });
  return phrase('whySharedMine', { count: far.need, need: near.need });
}

function chainReason(explanation: Explanation, links: Link<Cell>[]): Text[] {
  const lettered = letteredClues(explanation);
  const letterOf = (clue: Cell): string =>
    present(lettered.find(({ cell }) => isSameCell(cell, clue))).letter;
  const lettersOf = (clues: Cell[]): Text =>
    listed(
      clues.map((clue) => () => letterOf(clue)),
      'long',
    );
  const steps = links.flatMap((link) => {
    if (link.type === 'if-mine' || link.type === 'if-safe') return phrase(LINK_PHRASES[link.type]);
    if (link.type !== 'short')
      return phrase(LINK_PHRASES[link.type], { letter: letterOf(link.clue) });
    const { needing, need, limiting, room } = link;
    return [
      phrase(needing.length > 1 ? 'thenTheyNeed' : 'thenItNeeds', {
        letters: lettersOf(needing),
        count: need,
      }),
      phrase(limiting.length > 1 ? 'butTheyAllow' : 'butItAllows', {
        letters: lettersOf(limiting),
        room,
      }),
    ];
  });
  return [supposition(explanation), ...steps];
}

function totalReason(explanation: Explanation, total: NonNullable<Explanation['total']>): Text[] {
  const { kind, clues } = explanation;
  const { left, fewest, most, touchesClues } = total;
  const count = clues.length;
  if (left === 0) return [phrase('countNone')];
  const lead = phrase('countLeft', { count: left });
  if (count === 0) return [lead, phrase('whyCountMine')];
  if (kind === 'safe' && !touchesClues && fewest > left)
    return [lead, phrase('whyCountSafe', { count })];
  let outcome = phrase('countUnmet', { count });
  if (fewest > left) outcome = phrase('countTooMany', { count, fewest });
  if (most < left) outcome = phrase('countTooFew', { count, most });
  return [lead, supposition(explanation), outcome];
}

export function reasonFor(game: GameReader, explanation: Explanation): Text[] {
  const { kind, reason, risk, clues, pair, chain, total } = explanation;
  if (pair) return [pairReason(kind, pair)];
  if (chain) return chainReason(explanation, chain.links);
  if (total) {
    const { mines, flags } = game.state;
    // The counter takes every flag for a mine.
    const note = mines - flags === total.left ? [] : [phrase('countFlags')];
    return [...totalReason(explanation, total), ...note];
  }
  const side = kind === 'safe' ? 'Safe' : 'Mine';
  if (reason === 'guess') return [phrase('whyGuess', { percent: percentOf(risk) })];
  if (reason === 'region') return [phrase(`whyRegion${side}`, { count: clues.length })];
  const count = Number(game.cell(clues[0].row, clues[0].column));
  return [phrase(count === 0 ? 'whyEmpty' : `whySingle${side}`, { count })];
}

export const cluePlaceOf = (game: GameReader, { row, column }: Cell, letter?: string): Text =>
  phrase(letter ? 'letterPlace' : 'cluePlace', {
    count: game.cell(row, column),
    row: row + 1,
    column: column + 1,
    letter: letter ?? '',
  });

/** Where the clues are, for a player who cannot see the marks. */
export function cluePlacesOf(game: GameReader, explanation: Explanation): Text[] {
  const lettered = letteredClues(explanation);
  if (lettered.length === 0) return explanation.clues.map((clue) => cluePlaceOf(game, clue));
  const places = lettered.map(({ cell, letter }) => cluePlaceOf(game, cell, letter));
  const split = explanation.chain?.split;
  if (split) places.push(phrase('dottedPlace', { row: split.row + 1, column: split.column + 1 }));
  return places;
}
