// Holds the player's moves against the position, and refuses mistakes and bad guesses.
import type { GameReader } from '../../../engine/reader.js';
import type { Move } from '../../../engine/types.js';
import type { FeatureHost } from '../../shared/host.js';
import { inSlices } from '../../shared/slices.js';
import { reportingErrors } from '../../shared/work.js';
import { stateOf } from '../../store/session.js';
import type { MoveSource } from '../../store/types.js';
import type { Layer, Message } from '../../view/layers.js';
import { howToFlag, stateMessage } from '../../view/messages.js';
import { objectionTo } from './refusal.js';
import { phrase } from './words.js';

export { styles } from '../../shared/coaching/marks.js';

export function create({ store, show, layers, device }: FeatureHost): {
  attempt(game: GameReader, move: Move, source: MoveSource): Promise<void>;
} {
  /** Moves are judged one at a time, in the order made. */
  let queue: Promise<unknown> = Promise.resolve();
  let refusing: Layer | null = null;
  /** Takes the place of the usual warning, since a wrong defuse ends nothing here. */
  const welcome = (): void => {
    const state = stateOf(store.session);
    if (state?.status !== 'ready' || state.dealing) return;
    if (!store.session.page.practice || store.session.page.readOnly) return;
    const message = (): Message => ({
      title: stateMessage({ store, layers, device }).title,
      detail: [phrase('practiceHelp'), howToFlag(store.session, device.current)],
    });
    show({ message, quiet: true }, store.positionSignal);
  };
  if (!layers.top('message')) welcome();
  store.subscribe(({ type }, { error, page }) => {
    const hasEnded = type === 'settings' && (error !== null || !page.practice);
    // After an idle click, a refusal would be read as the answer to it.
    const isStale = type === 'click' && layers.of(show) === refusing;
    if (type === 'assist' || hasEnded || isStale) show(null);
    if (type === 'replace' || type === 'amend') welcome();
    if (type === 'refuse') show(refusing, store.positionSignal);
  });

  async function judge(move: Move, source: MoveSource, game: GameReader): Promise<void> {
    if (!store.holds(game)) return;
    const signal = store.workSignal;
    const objection = await inSlices(() => objectionTo(game, move), signal);
    if (signal.aborted) return;
    if (!objection) {
      store.dispatch({ type: 'move', move, source });
      return;
    }
    const { verdict, risk } = objection.judged;
    refusing = objection.layer;
    const refusal = { move, verdict: verdict === 'mistake' ? verdict : 'unneeded', risk } as const;
    store.dispatch({ type: 'move', move, source, refusal });
  }

  return {
    attempt(game, move, source) {
      const judged = queue.then(() => reportingErrors(store, () => judge(move, source, game)));
      queue = judged.catch(() => undefined);
      return judged;
    },
  };
}
