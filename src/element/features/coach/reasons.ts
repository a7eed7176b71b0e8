import type { GameReader } from '../../../engine/reader.js';
import type { Cell } from '../../../engine/types.js';
import type { Explanation } from '../../../solver/types.js';
import type { Text } from '../../text/translator.js';
import { percentOf } from '../percent.js';
import { phrase } from './marks.js';

/** Why the step follows, in a sentence or two. */
export function reasonFor(
  game: GameReader,
  { kind, reason, risk, clues, pair }: Explanation,
): Text {
  const side = kind === 'safe' ? 'Safe' : 'Mine';
  const numberAt = ({ row, column }: Cell): number => Number(game.cell(row, column));
  if (pair) {
    const { near, far } = pair;
    const count = (kind === 'safe' ? near : far).need;
    return phrase(`whyShared${side}`, { count, need: near.need });
  }
  if (reason === 'guess') return phrase('whyGuess', { percent: percentOf(risk) });
  if (reason === 'count') return phrase(`whyCount${side}`);
  if (reason === 'region') return phrase(`whyRegion${side}`, { count: clues.length });
  const count = numberAt(clues[0]);
  return phrase(count === 0 ? 'whyEmpty' : `whySingle${side}`, { count });
}

/** Where the clues are, for a player who cannot see the outlines. */
export const cluePlacesOf = (game: GameReader, { clues, pair }: Explanation): Text[] =>
  (pair ? [pair.far, pair.near] : clues).map(({ row, column }, n) => {
    const values = {
      count: game.cell(row, column),
      row: row + 1,
      column: column + 1,
      letter: 'AB'[n],
    };
    return phrase(pair ? 'letterPlace' : 'cluePlace', values);
  });
