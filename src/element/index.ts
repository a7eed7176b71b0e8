import { addLocale } from './text/locales.js';
import type { Strings } from './types.js';

export { SweeperError, type SweeperErrorCode } from '../engine/error.js';
export type {
  Action,
  Cell,
  Difficulty,
  FirstClick,
  GameState,
  Level,
  Move,
  Rules,
  Snapshot,
  Stats,
  Status,
} from '../engine/types.js';
export type { Hint, Judgement, Pattern } from '../solver/types.js';
export type { Records } from './shared/records/types.js';
export { SpamSweeper } from './spam-sweeper.js';
export type {
  ChangeCause,
  Mode,
  MoveSource,
  SweeperEventMap,
  SweeperState,
} from './store/types.js';
export type { Phrase, Strings, SweeperSettings } from './types.js';

/** Adds a language of the page's own. Elements whose `lang` matches `strings.locale` speak it. */
export const registerLocale: (strings: Strings & { locale: string }) => void = addLocale;
