// Statistics for the present kind of board, and the file that holds those of every kind.
import type { FeatureHost } from '../types.js';
import { readRecords } from './read.js';
import { exportRecords, importRecords } from './transfer.js';
import type { Records } from './types.js';

interface Commands {
  read(): Records;
  export(): string;
  import(text: string): void;
}

export const create = ({ store, storage }: FeatureHost): Commands => ({
  read: () => readRecords(store, storage),
  export: () => exportRecords(storage),
  import(text) {
    importRecords(store.sync(), storage, text);
  },
});
