export { SweeperError, type SweeperErrorCode } from '../engine/error.js';
export { writeCode } from './code.js';
export { writeMbf } from './mbf.js';
export { readPosition } from './position.js';
export { writeRawvf } from './rawvf.js';
export { readGame } from './read.js';
export type { GameInput, PastedPosition, RecordedGame } from './types.js';
