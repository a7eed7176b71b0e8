// The same layout again, with the first reveal marked as its start.
import { Game } from '../../../engine/game.js';
import type { GameReader } from '../../../engine/reader.js';
import type { Cell, GameServices, Snapshot } from '../../../engine/types.js';
import type { FeatureHost } from '../../shared/host.js';
import { newRound, replacement } from '../../store/round.js';
import { repeats } from '../../store/setup.js';

function beforeFirstMove(game: GameReader, start?: Cell): Snapshot {
  const unplayed = { moves: [], undone: [], status: 'ready', startMs: 0, elapsedMs: 0, clicks: 0 };
  // Everyone may try a seed or a fixed board again, but a random layout is no secret any more.
  const assisted = !repeats(game.settings);
  const changed = { ...unplayed, paused: false, opening: undefined, start, assisted };
  return { ...game.save(), ...changed };
}

/** Undefined if there was none, or it hit a mine. */
function firstReveal(game: GameReader, services: GameServices): Cell | undefined {
  const marked = game.state.start ?? game.awaitedStart;
  if (marked) return marked;
  const replay = Game.restore(beforeFirstMove(game), services);
  const first = game.moves.find((move) => replay.play(move) && move.action === 'reveal');
  if (!first || game.layout()[first.row][first.column] === '*') return undefined;
  return { row: first.row, column: first.column };
}

export const create = ({ store }: FeatureHost): { press(): void } => ({
  press() {
    // Another tab may have gone on to another game.
    store.dispatch({ type: 'refresh' });
    const { error, game, round } = store.sync();
    if (error || game.state.status === 'ready') return;
    const { services } = store;
    const again = Game.restore(beforeFirstMove(game, firstReveal(game, services)), services);
    // The layout of a random board is known by now, as a loaded game's may be.
    const kind = round.kind === 'random' ? 'loaded' : round.kind;
    const next = { ...newRound(again, round.setup, kind), isRetry: again.state.assisted };
    store.dispatch({ type: 'replace', next: replacement(next, 'player') });
  },
});
