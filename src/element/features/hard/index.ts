// Deals hard boards, which alone need the code that counts layouts.
import { deepRound } from '../../../solver/deal/deep-round.js';
import { dealer } from '../../shared/dealing/dealer.js';
import type { MakeLayout } from '../../store/pending-deal.js';

export const create = (): MakeLayout => dealer(deepRound);
