// Draws the hidden mines again where a guess that had to be made would lose.
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import { HIDDEN } from '../../../engine/symbols.js';
import type { Cell, Move } from '../../../engine/types.js';
import { isLimit } from '../../../solver/budget.js';
import { layoutWith } from '../../../solver/layout/forgiving-layout.js';
import { judgementOn, objectionTo } from '../../shared/coaching/objection.js';
import type { FeatureHost } from '../../shared/host.js';
import { DIRECTIONS, symbolAt } from '../../shared/neighbours.js';
import { inSlices } from '../../shared/slices.js';
import type { MoveSource } from '../../store/types.js';
import { summaryOfMove } from '../../view/announce-changes.js';
import { phrase } from './words.js';

/** The hidden cells that the move bets on. */
function cellsAtStake(game: GameReader, { action, row, column }: Move): Cell[] {
  const steps = action === 'chord' ? Object.values(DIRECTIONS) : [[0, 0]];
  return steps
    .map(([down, across]) => ({ row: row + down, column: column + across }))
    .filter((cell) => symbolAt(game, cell.row, cell.column) === HIDDEN);
}

/** Undefined where the move is played as the mines lie. */
function* forgivingLayout(game: GameReader, move: Move): Steps<string[] | undefined> {
  const isDefuse = move.action === 'flag';
  if (isDefuse && game.settings.rules === 'classic') return undefined;
  const cells = cellsAtStake(game, move);
  // Nearly every move is right, and must not wait for a count.
  if (cells.every((cell) => game.hasMine(cell) === isDefuse)) return undefined;
  const judged = yield* judgementOn(game, move);
  if (judged?.verdict !== 'forced' || !(yield* objectionTo(game, judged)).isFair) return undefined;
  return yield* layoutWith(game, cells, isDefuse ? 1 : 0);
}

export async function playForgiving(
  { store, announcer }: FeatureHost,
  move: Move,
  source: MoveSource,
): Promise<void> {
  const { workSignal, session } = store;
  const { game } = session;
  const { revealed } = game.state;
  let forgivenOn: string[] | undefined;
  let isTooLong = false;
  try {
    forgivenOn = await inSlices(() => forgivingLayout(game, move), workSignal);
  } catch (error) {
    if (!isLimit(error)) throw error;
    isTooLong = true;
  }
  if (workSignal.aborted) return;
  const isPlayed = store.dispatch({ type: 'move', move, source, forgivenOn });
  // A listener may have gone on to another game.
  if (!isPlayed || !store.holds(game)) return;
  if (isTooLong) announcer.notice({ warning: phrase('notForgiven') });
  if (!forgivenOn) return;
  const opened = game.state.revealed - revealed;
  const message = {
    title: phrase('forgiven'),
    detail: [phrase('forgivenHelp')],
    cluePlaces: summaryOfMove(game, { move, opened }),
  };
  announcer.notice({ message: () => message });
}
