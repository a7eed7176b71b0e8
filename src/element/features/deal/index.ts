// Makes no-guess boards in slices.
import { dealer } from '../../shared/dealing/dealer.js';
import type { MakeLayout } from '../../store/pending-deal.js';

export const create = (): MakeLayout => dealer();
