import type { Settings } from '../../../engine/settings.js';
import type { Cell } from '../../../engine/types.js';

export const middleCell = ({ rows, columns }: Pick<Settings, 'rows' | 'columns'>): Cell => ({
  row: Math.floor(rows / 2),
  column: Math.floor(columns / 2),
});
