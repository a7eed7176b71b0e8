// What the message area says in each state of the game.
import { isOver } from '../../engine/status.js';
import type { Stats } from '../../engine/types.js';
import { present } from '../../engine/values.js';
import type { GameStore } from '../store/game-store.js';
import { hasMenu } from '../store/page-settings.js';
import { repeats } from '../store/setup.js';
import type { SweeperState } from '../store/types.js';
import { phrase, placeOf } from '../text/phrases.js';
import { decimal, type Text } from '../text/translator.js';
import { fatalCells } from './cells.js';
import type { Device } from './device.js';
import { errorMessage } from './error-messages.js';
import { flagGesture } from './gestures.js';
import type { Layers, Message, Sentences } from './layers.js';

export const onlyCansLeft = (state: SweeperState): boolean =>
  state.rules === 'spam' && state.revealed + state.mines === state.rows * state.columns;

export const keyHelp = (): Sentences => [phrase('keys'), phrase('moreKeys')];

export const howToFlag = (store: GameStore, device: Device): Text =>
  phrase('howToFlag', { gesture: flagGesture(store, device) });

export function howToPlay(store: GameStore, device: Device): Sentences {
  if (store.mode === 'flag') return [phrase('flagModeHelp')];
  if (device === 'keyboard') return keyHelp();
  if (device === 'mouse') return [phrase('howToClick')];
  return [store.page.longPressMs > 0 ? phrase('howToTap') : howToFlag(store, device)];
}

/** What the state of the game says, with the topmost layer's message over it or added to it. */
export function currentMessage(store: GameStore, layers: Layers, device: Device): Message {
  if (store.error) return errorMessage(store.error);
  if (store.page.readOnly) return layers.of('highlight')?.message?.() ?? { detail: [] };
  return combined(stateMessage(store, device), layers.top('message')?.(), layers.top('warning'));
}

function combined(standing: Message, notice?: Message, warning?: Text): Message {
  if (notice?.whole) return notice;
  // The result of a game stays in view.
  if (standing.result) {
    const detail = [warning, ...standing.detail, ...(notice?.detail ?? [])];
    return { ...standing, cluePlaces: notice?.cluePlaces, detail };
  }
  if (notice?.tone === 'error') return { ...notice, detail: [...notice.detail, warning] };
  return notice ?? (warning ? { ...standing, detail: [warning] } : standing);
}

export function stateMessage(store: GameStore, device: Device): Message {
  const state = present(store.state);
  const { status, mode } = state;
  if (isOver(status)) return status === 'won' ? winMessage(store, state) : lossMessage(store);
  if (state.paused) return { title: phrase('paused'), detail: [phrase('pausedHelp')] };
  if (state.dealing) return { title: phrase('dealing'), detail: [], progress: store.deal.progress };
  if (store.game.awaitedStart) {
    return { title: phrase('startFirst'), detail: howToPlay(store, device) };
  }
  if (status === 'ready') {
    const title = phrase(mode === 'flag' ? 'flagMode' : 'ready');
    return { title, detail: howToPlay(store, device) };
  }
  const name = onlyCansLeft(state) ? 'onlyCans' : (`${mode}Mode` as const);
  const help = phrase(`${name}Help`);
  if (name === 'flagMode') return { title: phrase(name), detail: [help] };
  const how = device === 'keyboard' ? keyHelp() : [howToFlag(store, device)];
  return { title: phrase(name), detail: [help, ...how] };
}

export const bestTime = (bestMs: number): Text =>
  phrase('best', { seconds: decimal(bestMs / 1000, 1) });

function lossMessage({ game, stats }: GameStore): Message {
  return {
    title: phrase('gameOver'),
    detail: [phrase(game.lastMove?.action === 'flag' ? 'lostToFlag' : 'lostToMine')],
    result: resultLine(stats, game.state.elapsedMs),
    place: placeOf(fatalCells(game)[0]),
    tone: 'lose',
  };
}

function winMessage({ game, best, stats, page }: GameStore, state: SweeperState): Message {
  const { mines, elapsedMs, assisted } = state;
  const keepsTimes = page.storageKey !== null || hasMenu(page);
  const missesRecord = keepsTimes && assisted && !repeats(game.settings);
  return {
    // The milliseconds pick a compliment that seems random, and is the same after a reload.
    title: phrase('compliments', { count: elapsedMs + stats.clicks }),
    detail: [
      mines > 0 && phrase('won', { count: mines }),
      missesRecord && phrase('noRecord'),
      best.isNew ? phrase('record') : best.ms !== null && bestTime(best.ms),
    ],
    result: resultLine(stats, elapsedMs),
    tone: 'win',
  };
}

function resultLine(stats: Stats, elapsedMs: number): Sentences {
  const { bbbv, solvedBbbv, bbbvPerSecond, clicks, efficiency } = stats;
  return [
    phrase('resultTime', { seconds: decimal(elapsedMs / 1000, 1) }),
    phrase('resultBbbv', { solved: solvedBbbv, bbbv }),
    bbbvPerSecond !== null && phrase('resultSpeed', { speed: decimal(bbbvPerSecond, 2) }),
    phrase('resultClicks', { count: clicks }),
    efficiency !== null && phrase('resultEfficiency', { percent: Math.round(efficiency * 100) }),
  ];
}
