import type { CSSResult } from 'lit';
import type { PlayerInput } from '../input/interceptors.js';
import type { GameStorage } from '../storage/game-storage.js';
import type { MakeLayout } from '../store/context.js';
import type { Session } from '../store/session.js';
import type { ControlName } from '../store/types.js';
import type { Text } from '../text/translator.js';
import type { CardView } from '../view/card-view.js';
import type { Show } from '../view/layers.js';
import type { Question } from './panel/types.js';
import type { PastReviews } from './past-reviews.js';

/** The parts of an element that every feature can use. */
export interface ElementParts extends CardView, PlayerInput {
  storage: GameStorage;
  makeLayout: MakeLayout;
  /** Its public methods, which a page may wrap. */
  methods: {
    shareText(): Promise<string>;
    exportRecords(): Promise<string>;
    importRecords(text: string): Promise<void>;
  };
  loadReviews: () => Promise<PastReviews>;
  /** Asks before something that cannot be undone. */
  ask: (control: ControlName, question: Question) => void;
  /** Does what the control's button does, also where the toolbar has none. */
  pressControl: (name: ControlName) => void;
}

export interface FeatureHost extends ElementParts {
  /** For this feature's own layer. */
  show: Show;
}

/** What the `index.ts` of a feature's folder exports. */
export interface FeatureModule {
  /** Called once for each element. It returns the feature's commands, if it has any. */
  create: (host: FeatureHost) => unknown;
  styles?: CSSResult;
}

export interface FeatureRow {
  load: () => Promise<FeatureModule>;
  /** Slow work that it will need, which is done while its code is on its way. */
  prepare?: () => unknown;
  /** It is used as soon as this holds for an element on a page. */
  neededWhen?: (session: Session) => boolean;
  /** It is fetched then, before anything needs it. */
  earlyWhen?: (session: Session, view: CardView) => boolean;
  /** The game is whole without it, so `updateComplete` does not wait for it. */
  isOptional?: boolean;
  /** Stays in the message for as long as it is needed and cannot be loaded. */
  warning?: Text;
}
