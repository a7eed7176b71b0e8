// Makes no-guess boards in slices.
import { noGuessSteps } from '../../../solver/deal/no-guess.js';
import type { MakeLayout } from '../../store/pending-deal.js';
import { inSlices } from '../../store/slices.js';

export const create = (): { makeLayout: MakeLayout } => ({
  makeLayout: ({ settings, dealSeed: seed }, start, signal, onProgress) =>
    inSlices(noGuessSteps({ ...settings, start, seed }), signal, onProgress),
});
