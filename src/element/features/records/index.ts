// Statistics for the present kind of board, and the file that holds those of every kind.
import type { FeatureHost } from '../../shared/host.js';
import { readRecords } from '../../shared/records/read.js';
import { exportRecords, importRecords } from '../../shared/records/transfer.js';
import type { Records } from '../../shared/records/types.js';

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
