import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export const UNIT_FOLDERS = [
  'engine',
  'solver',
  'formats',
  'verify',
  'picture',
  'store',
  'text',
  'drills',
];

export const testFiles = (folders) =>
  folders.flatMap((folder) =>
    readdirSync(join('test', folder))
      .filter((name) => name.endsWith('.test.js'))
      .map((name) => join('test', folder, name)),
  );
