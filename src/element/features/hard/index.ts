// Deals hard boards, which alone need the code that counts layouts.
import { deepRound } from '../../../solver/deal/deep-round.js';
import { dealer } from '../../shared/dealing/dealer.js';
import type { FeatureHost } from '../../shared/host.js';
import type { MakeLayout } from '../../store/context.js';

export const create = (host: FeatureHost): MakeLayout => dealer(host, deepRound);
