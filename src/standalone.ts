// The one-file build: registers the tag, and puts every entry's exports on the global SpamSweeper.
export * from './index.js';
export { Game } from './engine/index.js';
export { readGame, readPosition, writeCode, writeMbf, writeRawvf } from './formats/index.js';
export { generateNoGuess, grade, hint, layoutFor, probabilities, review } from './solver/index.js';
