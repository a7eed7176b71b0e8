import type { GameReader } from '../../../engine/reader.js';
import { FLAG } from '../../../engine/symbols.js';
import type { Cell } from '../../../engine/types.js';
import { isProtected } from '../../../solver/advice/game-position.js';
import type { Hint } from '../../../solver/types.js';
import { placeOf } from '../../text/phrases.js';
import { added, type Text } from '../../text/translator.js';
import type { FeatureHost } from '../types.js';
import { actionFor } from './actions.js';
import type { Layer } from '../../view/layers.js';
import { percentOf } from '../percent.js';
import { outline, phrase } from './marks.js';

const TITLES = { safe: 'hintSafe', mine: 'hintMine', guess: 'hintGuess' } as const;

export function hintLayer({ store, announcer }: FeatureHost, hint: Hint): Layer {
  const { game } = store;
  const { kind, row, column } = hint;
  const opening = isProtected(game);
  const wrongFlag = kind === 'safe' && !opening && game.cell(row, column) === FLAG;
  const title = phrase(wrongFlag ? 'hintWrongFlag' : TITLES[kind]);
  const reason = opening ? phrase(game.awaitedStart ? 'whyStart' : 'whyFirst') : why(game, hint);
  const cluePlaces = hint.clues.map(({ row, column }) =>
    added(
      phrase('cluePlace', { count: game.cell(row, column), row: row + 1, column: column + 1 }),
      title,
      reason,
    ),
  );
  return {
    overlay: outline(hint.clues, hint),
    message: () => ({
      title,
      action: added(actionFor(store, announcer.device, hint), title, reason),
      detail: [reason],
      place: placeOf(hint),
      cluePlaces,
    }),
  };
}

function why(game: GameReader, { kind, reason, risk, clues, ...cell }: Hint): Text {
  const side = kind === 'safe' ? 'Safe' : 'Mine';
  const numberAt = ({ row, column }: Cell): number => Number(game.cell(row, column));
  if (reason === 'guess') return phrase('whyGuess', { percent: percentOf(risk) });
  if (reason === 'count') return phrase(`whyCount${side}`);
  if (reason === 'region') return phrase(`whyRegion${side}`, { count: clues.length });
  if (reason === 'single') {
    const count = numberAt(clues[0]);
    return phrase(count === 0 ? 'whyEmpty' : `whySingle${side}`, { count });
  }
  const touches =
    Math.abs(clues[0].row - cell.row) <= 1 && Math.abs(clues[0].column - cell.column) <= 1;
  const [near, far] = (touches ? clues : [...clues].reverse()).map(numberAt);
  return phrase(`whyPair${side}`, { near, far });
}
