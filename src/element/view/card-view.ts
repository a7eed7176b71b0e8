import type { LitElement } from 'lit';
import type { GameReader } from '../../engine/reader.js';
import type { GameStore } from '../store/game-store.js';
import { Announcer } from './announcer.js';
import { BoardWindow } from './board-window.js';
import { Cursor } from './cursor.js';
import { DeviceInHand } from './device.js';
import { Language } from './language.js';
import { Layers } from './layers.js';
import { reviewedGame, type Modal } from './modals.js';
import { ScreenWatch } from './screen-watch.js';
import { StyleSheets } from './styles.js';

/** Everything that has a say in what one element shows. */
export interface CardView {
  element: LitElement;
  store: GameStore;
  language: Language;
  device: DeviceInHand;
  layers: Layers;
  /** The top one is last. */
  modals: Modal[];
  announcer: Announcer;
  screenWatch: ScreenWatch;
  boardWindow: BoardWindow;
  cursor: Cursor;
  sheets: StyleSheets;
}

/** The game that is drawn, which in a review is not the one under way. */
export const shownGame = (view: CardView): GameReader =>
  reviewedGame(view) ?? view.store.session.game;

export function createCardView(element: LitElement, store: GameStore): CardView {
  const device = new DeviceInHand(element);
  const layers = new Layers();
  const modals: Modal[] = [];
  const screenWatch = new ScreenWatch(element);
  const boardWindow = new BoardWindow(element, screenWatch);
  return {
    element,
    store,
    language: new Language(element, store, modals),
    device,
    layers,
    modals,
    announcer: new Announcer(element, { store, layers, device }),
    screenWatch,
    boardWindow,
    cursor: new Cursor(element, boardWindow),
    sheets: new StyleSheets(element),
  };
}
