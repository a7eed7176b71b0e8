// What the one-file build has beside the element. The bot page runs it in a worker.
export { Game, SweeperError } from './engine/index.js';
export { readGame, readPosition, writeCode, writeMbf, writeRawvf } from './formats/index.js';
export { generateNoGuess, grade, hint, layoutFor, probabilities, review } from './solver/index.js';
