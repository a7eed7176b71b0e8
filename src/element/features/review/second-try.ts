// At a mistake or a needless guess, the player may look for a certain step before the answer shows.
// Their moves are judged on the board as it was, and never played.
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import type { Move } from '../../../engine/types.js';
import { saying } from '../../shared/coaching/joined.js';
import { HINT_MARKS } from '../../shared/coaching/marks.js';
import { judgementOn, objectionTo } from '../../shared/coaching/objection.js';
import type { Showing } from '../../shared/coaching/show-notes.js';
import type { StepButton } from '../../shared/coaching/step-button.js';
import type { FeatureHost } from '../../shared/host.js';
import { inSlices } from '../../shared/slices.js';
import { startWork } from '../../shared/work.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import { howToFlag } from '../../view/messages.js';
import type { Moment } from './moments.js';
import { phrase } from './words.js';

function* replyTo(before: GameReader, move: Move): Steps<Showing | undefined> {
  const judged = yield* judgementOn(before, move);
  if (judged?.verdict !== 'proven') return judged && (yield* objectionTo(before, judged));
  const mark = HINT_MARKS[move.action === 'flag' ? 'mine' : 'safe'];
  return {
    notes: [{ says: [phrase('tryOwnMove')], marks: [[move, mark]] }],
    cell: move,
    lead: () => ({ title: phrase('tryRight') }),
  };
}

interface SecondTry {
  moment: Moment;
  show: (showing: Showing) => void;
  answer: StepButton;
  /** Ends it. */
  signal: AbortSignal;
}

export function startSecondTry(
  host: FeatureHost,
  { moment, show, answer, signal }: SecondTry,
): void {
  const { store, device, cursor, interceptors } = host;
  const { before, cell } = moment;
  const { game, mode } = store.session;
  const toggleMode = (): boolean => store.dispatch({ type: 'toggle-mode' });
  const buttons = (): StepButton[] => [
    {
      id: 'review-mode',
      label: corePhrase('mode'),
      press: toggleMode,
      pressed: store.session.mode === 'flag',
    },
    answer,
  ];
  const interceptor = {
    move(move: Move): boolean {
      startWork(store, async () => {
        const reply = await inSlices(() => replyTo(before, move), signal);
        if (reply && !signal.aborted) show({ ...reply, buttons });
      });
      return false;
    },
  };
  interceptors.add(interceptor);
  signal.addEventListener('abort', () => {
    interceptors.delete(interceptor);
    // The player's game gets its mode back. This waits, since New Game may be replacing that game.
    queueMicrotask(() => {
      if (store.holds(game) && store.session.mode !== mode) toggleMode();
    });
  });
  show({
    notes: [saying(phrase('tryHelp'))],
    cell,
    lead: () => ({ title: phrase('tryTitle'), action: howToFlag(store.session, device.current) }),
    buttons,
  });
  cursor.focus({ focusVisible: device.current === 'keyboard' });
}
