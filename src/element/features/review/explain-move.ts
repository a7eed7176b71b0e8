// What the review would say of a move that has not been played yet.
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import type { Move } from '../../../engine/types.js';
import { isProtected } from '../../../solver/advice/game-position.js';
import type { Judgement } from '../../../solver/types.js';
import { showOnPosition } from '../../shared/coaching/show-notes.js';
import type { FeatureHost } from '../../shared/host.js';
import { inSlices } from '../../shared/slices.js';
import { placeOf } from '../../text/phrases.js';
import { momentOf, type Moment } from './moments.js';
import { lastStepOf } from './timeline.js';

function* lessonOn(game: GameReader, move: Move): Steps<[Judgement, Moment] | null> {
  // Until a protected first reveal, the mines may still move.
  if (!game.accepts(move) || isProtected(game)) return null;
  const step = yield* lastStepOf(game, [...game.moves, { ...move, timeMs: game.state.elapsedMs }]);
  return step && [step.judged, yield* momentOf(game, step)];
}

export async function explainMove(
  host: FeatureHost,
  move: Move,
  signal: AbortSignal,
): Promise<Judgement | null> {
  const { store } = host;
  const lesson = await inSlices(() => lessonOn(store.session.game, move), signal);
  if (!lesson || signal.aborted) return null;
  const [judged, { played, advice, cell }] = lesson;
  const showing = { notes: [played, ...advice], cell, lead: () => ({ place: placeOf(cell) }) };
  showOnPosition(host, showing);
  store.dispatch({ type: 'assist' });
  store.dispatch({ type: 'hint' });
  return judged;
}
