// The player's setting "a number flags its mines".
import type { GameReader } from '../../../engine/reader.js';
import { DEFUSED, FLAG, HIDDEN } from '../../../engine/symbols.js';
import type { Move } from '../../../engine/types.js';
import { playByHand } from '../../input/interceptors.js';
import type { FeatureHost } from '../../shared/host.js';
import { DIRECTIONS, symbolAt } from '../../shared/neighbours.js';

/** Undefined unless the number has hidden neighbours, and all of them must be mines. */
function flagsAround(game: GameReader, { row, column }: Move): Move[] | undefined {
  const around = Object.values(DIRECTIONS).map(([down, across]): Move => {
    return { action: 'flag', row: row + down, column: column + across };
  });
  const showing = (...symbols: string[]): Move[] =>
    around.filter((cell) => symbols.includes(symbolAt(game, cell.row, cell.column)));
  const hidden = showing(HIDDEN);
  const isCertain = Number(game.cell(row, column)) === showing(HIDDEN, FLAG, DEFUSED).length;
  return isCertain && hidden.length > 0 ? hidden : undefined;
}

export function create(host: FeatureHost): void {
  const { store, interceptors } = host;
  interceptors.add({
    move(move, source) {
      const { choices, game } = store.session;
      const isOn = choices.numbersFlag && move.action === 'chord';
      // A listener may cancel one of them, or start another game.
      return (isOn ? flagsAround(game, move) : undefined)?.every(
        (flag) => store.holds(game) && playByHand(host, flag, source),
      );
    },
  });
}
