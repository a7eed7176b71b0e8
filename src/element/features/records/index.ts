// Statistics for the present kind of board.
import type { FeatureHost } from '../types.js';
import { readRecords } from './read.js';
import type { Records } from './types.js';

export const create = ({ store, storage }: FeatureHost): { read(): Records } => ({
  read: () => readRecords(store, storage),
});
