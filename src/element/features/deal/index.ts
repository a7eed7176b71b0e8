// Makes no-guess boards in slices.
import { dealer } from '../../shared/dealing/dealer.js';
import type { FeatureHost } from '../../shared/host.js';
import type { MakeLayout } from '../../store/context.js';

export const create = (host: FeatureHost): MakeLayout => dealer(host);
