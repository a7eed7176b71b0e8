import { lineIcon } from '../../view/icons.js';
import type { Mark } from '../../view/layers.js';

const CROSSHAIR = lineIcon('move', 'M12 2v6m0 8v6M2 12h6m8 0h6');

/** The cell that a judged move was aimed at. The message says where that is. */
export const MOVE_MARK: Mark = { part: '', content: () => CROSSHAIR, name: (state) => state };
