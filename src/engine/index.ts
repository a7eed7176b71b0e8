export { SweeperError, type SweeperErrorCode } from './error.js';
export { Game } from './game.js';
export type {
  Action,
  Cell,
  Deal,
  DealRequest,
  Difficulty,
  FirstClick,
  GameOptions,
  GameServices,
  GameState,
  Level,
  Move,
  Rules,
  Snapshot,
  Stats,
  Status,
} from './types.js';
