import type { CSSResult, ReactiveElement } from 'lit';
import type { GameHistory } from '../storage/game-history.js';
import type { GameStore } from '../store/game-store.js';
import type { MakeLayout } from '../store/pending-deal.js';
import type { Announcer } from '../view/announcer.js';
import type { BoardWindow } from '../view/board-window.js';
import type { Layer } from '../view/layers.js';

/** The parts of an element that every feature can use. */
export interface ElementParts {
  element: ReactiveElement;
  store: GameStore;
  history: GameHistory;
  announcer: Announcer;
  window: BoardWindow;
  makeLayout: MakeLayout;
}

export interface FeatureHost extends ElementParts {
  /** Replaces this feature's layer. It is taken away when `until` aborts. */
  show(layer: Layer | null, until?: AbortSignal): void;
  /** For styles that apply only at times. */
  setStyles(styles: CSSResult, on: boolean): void;
  /** Runs work that nobody waits for, and reports its refusal to the player and the page. */
  start(work: () => unknown): void;
}

/** What the `index.ts` of a feature's folder exports. */
export interface FeatureModule<Commands> {
  /** Called once for each element, on first use. */
  create(host: FeatureHost): Commands;
  styles?: CSSResult;
}
