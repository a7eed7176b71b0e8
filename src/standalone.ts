// The one-file build: registers the tag, and puts every entry's exports on the global SpamSweeper.
export * from './index.js';
export * from './scripting.js';
