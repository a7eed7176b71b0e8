import type { DealAdvice } from '../../../engine/error.js';
import { isSameCell } from '../../../engine/moves.js';
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import type { Cell } from '../../../engine/types.js';
import { noGuessSteps } from '../../../solver/deal/no-guess.js';
import type { DeepRound } from '../../../solver/deal/rounds.js';
import type { MakeLayout } from '../../store/context.js';
import { phrase } from '../../text/phrases.js';
import { errorTexts } from '../../view/error-messages.js';
import type { FeatureHost } from '../host.js';
import { progressTemplate } from '../progress.js';
import { errorOfWork, inSlices } from '../slices.js';
import { middleCell } from './middle.js';
import { dealingPhrase } from './words.js';

const PHRASE_BY_ADVICE = {
  'fewer-mines': 'dealFailed',
  'more-mines': 'tooSparse',
  'another-board': 'noSuchBoard',
} as const satisfies Record<DealAdvice, string>;

/** The middle is the likeliest place for an opening on a crowded board. */
function couldStartBetter({ settings, state }: GameReader, start: Cell): boolean {
  return state.start === null && !isSameCell(start, middleCell(settings));
}

function withWords(failure: unknown, game: GameReader, start: Cell): never {
  const error = errorOfWork(failure);
  const { advice, code, message } = error;
  if (!advice) throw error;
  const blamesCell =
    advice === 'another-board' && code === 'limit' && couldStartBetter(game, start);
  const name = blamesCell ? 'dealInMiddle' : PHRASE_BY_ADVICE[advice];
  errorTexts.set(error, dealingPhrase(name, { message }));
  throw error;
}

/** While the game on the board waits for its deal, the message shows how far that has come. */
export const dealer =
  ({ store, show }: FeatureHost, deepRound?: DeepRound): MakeLayout =>
  (game, start, signal) => {
    const { settings, dealSeed: seed } = game;
    const showProgress = (share: number): void => {
      if (!store.holds(game) || signal?.aborted) return;
      const message = { title: phrase('dealing'), detail: [], body: progressTemplate(share) };
      show({ message: () => message, quiet: true }, signal);
    };
    showProgress(0);
    const steps = (): Steps<string[]> => noGuessSteps({ ...settings, start, seed }, deepRound);
    return inSlices(steps, signal, showProgress).catch((failure: unknown) =>
      withWords(failure, game, start),
    );
  };
