// Makes no-guess boards in slices.
import type { MakeLayout } from '../../store/pending-deal.js';
import { dealer } from './dealer.js';

export const create = (): MakeLayout => dealer();
