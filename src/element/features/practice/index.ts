// Holds the player's moves against the position, and refuses mistakes and bad guesses.
import type { GameReader } from '../../../engine/reader.js';
import type { Move } from '../../../engine/types.js';
import type { FeatureHost } from '../../shared/host.js';
import { inSlices } from '../../shared/slices.js';
import type { MoveSource } from '../../store/types.js';
import type { Layer, Message } from '../../view/layers.js';
import { howToFlag, stateMessage } from '../../view/messages.js';
import { objectionTo } from './refusal.js';
import { phrase } from './words.js';

export { styles } from '../../shared/coaching/marks.js';

export function create({ store, show, announcer, layers, device }: FeatureHost): {
  attempt(move: Move, source: MoveSource): Promise<void>;
} {
  /** Moves are judged one at a time, in the order made. */
  let queue: Promise<unknown> = Promise.resolve();
  let refusing: Layer | null = null;
  /** Takes the place of the usual warning, since a wrong defuse ends nothing here. */
  const welcome = (): void => {
    const { state } = store;
    if (state?.status !== 'ready' || state.dealing) return;
    if (!store.page.practice || store.page.readOnly) return;
    const message = (): Message => ({
      title: stateMessage(store, device.current).title,
      detail: [phrase('practiceHelp'), howToFlag(store, device.current)],
    });
    show({ message, quiet: true }, store.positionSignal);
  };
  if (!layers.top('message')) welcome();
  store.subscribe(({ type }) => {
    const hasEnded = type === 'settings' && !(store.state && store.page.practice);
    // After an idle click, a refusal would be read as the answer to it.
    const isStale = type === 'click' && layers.of('practice') === refusing;
    if (type === 'assist' || hasEnded || isStale) show(null);
    if (type === 'replace' || type === 'amend') welcome();
    if (type !== 'refuse') return;
    // The hint's marks would be mistaken for these.
    announcer.show('coach', null);
    show(refusing, store.positionSignal);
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
    attempt(move, source) {
      const { game } = store;
      const judged = queue.then(() => judge(move, source, game));
      queue = judged.catch(() => undefined);
      return judged;
    },
  };
}
