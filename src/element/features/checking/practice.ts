// Refuses mistakes, and guesses that are bad or not needed.
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import type { Move } from '../../../engine/types.js';
import { judgementOn, objectionTo, type Objection } from '../../shared/coaching/objection.js';
import { showOnPosition } from '../../shared/coaching/show-notes.js';
import type { FeatureHost } from '../../shared/host.js';
import { inSlices } from '../../shared/slices.js';
import type { MoveSource } from '../../store/types.js';

/** Null for a move that may be played. */
function* refusalOf(game: GameReader, move: Move): Steps<Objection | null> {
  const judged = yield* judgementOn(game, move);
  if (!judged || judged.verdict === 'proven') return null;
  const objection = yield* objectionTo(game, judged);
  return objection.isFair ? null : objection;
}

/** Its function says whether the move is done with: refused, or outdated by a change of the game. */
export function refuser(host: FeatureHost): (move: Move, source: MoveSource) => Promise<boolean> {
  const { store, show } = host;
  let refused: Objection | null = null;
  store.subscribe(({ type }, { error, page }) => {
    const hasEnded = type === 'settings' && (error !== null || !page.practice);
    // After an idle click, a refusal would be read as the answer to it.
    if (type === 'assist' || type === 'click' || hasEnded) show(null);
    if (type === 'refuse' && refused) showOnPosition(host, refused);
  });

  return async (move, source) => {
    const { workSignal, session } = store;
    const objection = await inSlices(() => refusalOf(session.game, move), workSignal);
    if (workSignal.aborted) return true;
    if (!objection) return false;
    const { verdict, risk } = objection.judged;
    refused = objection;
    const refusal = { move, verdict: verdict === 'mistake' ? verdict : 'unneeded', risk } as const;
    store.dispatch({ type: 'move', move, source, refusal });
    return true;
  };
}
