// Statistics for the present kind of board, and the file that holds those of every kind.
import type { FeatureHost } from '../../shared/host.js';
import { clearRecords } from '../../shared/records/clear.js';
import { readRecords } from '../../shared/records/read.js';
import { exportRecords, importRecords } from '../../shared/records/transfer.js';
import type { Records } from '../../shared/records/types.js';

interface RecordCommands {
  read(): Records;
  clear(): void;
  export(): string;
  import(text: string): void;
}

export const create = (host: FeatureHost): RecordCommands => ({
  read: () => readRecords(host),
  clear() {
    clearRecords(host);
  },
  export: () => exportRecords(host.storage),
  import(text) {
    importRecords(host, text);
  },
});
