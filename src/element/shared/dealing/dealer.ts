import { noGuessSteps } from '../../../solver/deal/no-guess.js';
import type { DeepRound } from '../../../solver/deal/rounds.js';
import type { MakeLayout } from '../../store/pending-deal.js';
import { inSlices } from '../slices.js';

export const dealer =
  (deepRound?: DeepRound): MakeLayout =>
  ({ settings, dealSeed: seed }, start, signal, onProgress) =>
    inSlices(() => noGuessSteps({ ...settings, start, seed }, deepRound), signal, onProgress);
