import type { DealAdvice } from '../../../engine/error.js';
import type { Steps } from '../../../engine/steps.js';
import { noGuessSteps } from '../../../solver/deal/no-guess.js';
import type { DeepRound } from '../../../solver/deal/rounds.js';
import type { MakeLayout } from '../../store/context.js';
import { phrase } from '../../text/phrases.js';
import { errorTexts } from '../../view/error-messages.js';
import type { FeatureHost } from '../host.js';
import { progressTemplate } from '../progress.js';
import { errorOfWork, inSlices } from '../slices.js';
import { dealingPhrase } from './words.js';

const PHRASE_BY_ADVICE = {
  'fewer-mines': 'dealFailed',
  'more-mines': 'tooSparse',
  'another-board': 'noSuchBoard',
} as const satisfies Record<DealAdvice, string>;

function withWords(failure: unknown): never {
  const error = errorOfWork(failure);
  const { advice, message } = error;
  if (advice) errorTexts.set(error, dealingPhrase(PHRASE_BY_ADVICE[advice], { message }));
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
    return inSlices(steps, signal, showProgress).catch(withWords);
  };
