// What a player has learnt from the losses that they took back.
import { isSameCell, type TimedMove } from '../../engine/moves.js';
import type { GameReader } from '../../engine/reader.js';
import type { Move } from '../../engine/types.js';
import type { ShownCell } from '../position.js';

/** A game's moves as they were when it was lost. */
type Loss = readonly TimedMove[];

/** The cells that the fatal moves were played on or, for a chord, around. */
export function cellsShownBy(game: GameReader, losses: readonly Loss[]): ShownCell[] {
  const layout = losses.length > 0 ? game.layout() : [];
  return losses.flatMap((loss) => {
    const { action, row, column } = loss[loss.length - 1];
    const reach = action === 'chord' ? [-1, 0, 1] : [0];
    const cells = reach.flatMap((down) =>
      reach.flatMap((across) => {
        const cell = { row: row + down, column: column + across };
        const symbol = (layout[cell.row] as string | undefined)?.[cell.column];
        return symbol ? { ...cell, risk: symbol === '*' ? 1 : 0 } : [];
      }),
    );
    // After a wrong defuse, the first reveal may have moved a mine there.
    return action === 'flag' && cells[0].risk === 1 ? [] : cells;
  });
}

/**
 * Each loss that came before the last of these moves, with the index of the first move after it.
 * `moves` may themselves be one of the losses.
 */
export function lossesAmong(game: GameReader, moves: readonly Move[]): [Loss, number][] {
  const own = game.undoneLosses.findIndex((loss) => loss === moves);
  return game.undoneLosses.slice(0, own < 0 ? undefined : own).map((loss) => {
    const parting = loss.findIndex((move, n) => {
      const other = moves.at(n);
      return other?.timeMs !== move.timeMs || !isSameCell(move, other) || n === loss.length - 1;
    });
    return [loss, parting];
  });
}
