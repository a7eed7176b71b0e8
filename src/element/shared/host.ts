import type { CSSResult } from 'lit';
import type { GameStorage } from '../storage/game-storage.js';
import type { MakeLayout } from '../store/pending-deal.js';
import type { ControlName } from '../store/types.js';
import type { Text } from '../text/translator.js';
import type { CardView } from '../view/card-view.js';
import type { PastReviews } from './past-reviews.js';
import type { Show } from './show.js';

/** The parts of an element that every feature can use. */
export interface ElementParts extends CardView {
  storage: GameStorage;
  makeLayout: MakeLayout;
  shareText: () => Promise<string>;
  loadReviews: () => Promise<PastReviews>;
  /** Does what the control's button does, also where the toolbar has none. */
  pressControl: (name: ControlName) => void;
}

export interface FeatureHost extends ElementParts {
  /** For this feature's own layer. */
  show: Show;
  /** Runs work that nobody waits for, and reports its error to the player and the page. */
  start: (work: () => unknown) => void;
}

/** What the `index.ts` of a feature's folder exports. */
export interface FeatureModule {
  /** Called once for each element. It returns the feature's commands, if it has any. */
  create: (host: FeatureHost) => unknown;
  styles?: CSSResult;
}

export interface FeatureRow {
  load: () => Promise<FeatureModule>;
  /** It starts by itself, once this holds for an element on a page. Others start on first use. */
  startsWhen?: (parts: ElementParts) => boolean;
  /** The game is whole without it, or its first use tells of a failure to load. */
  quiet?: true;
  /** Stays in the message for as long as it is called for and cannot be loaded. */
  warning?: Text;
}
