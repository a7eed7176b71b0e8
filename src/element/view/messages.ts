// What the message area says in each state of the game.
import { isOver } from '../../engine/status.js';
import { present } from '../../engine/values.js';
import type { GameStore } from '../store/game-store.js';
import { hasMenu } from '../store/page-settings.js';
import { repeats } from '../store/setup.js';
import type { SweeperState } from '../store/types.js';
import { clockText } from '../text/clock-face.js';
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
  return [store.longPressMs > 0 ? phrase('howToTap') : howToFlag(store, device)];
}

/** What the state of the game says, with the topmost layer's message over it or added to it. */
export function currentMessage(store: GameStore, layers: Layers, device: Device): Message {
  if (store.error) return errorMessage(store.error);
  const standing = store.page.readOnly ? { detail: [] } : stateMessage(store, device);
  return combined(standing, layers.top('message')?.(), layers.top('warning'));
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

export const speedText = (bbbvPerSecond: number): Text =>
  phrase('resultSpeed', { speed: decimal(bbbvPerSecond, 2) });

export const efficiencyText = (efficiency: number): Text =>
  phrase('resultEfficiency', { percent: Math.round(efficiency * 100) });

/** Only players of the classic game race for hundredths and 3BV, and not on a daily puzzle. */
export const showsSpeed = ({ game, round }: GameStore): boolean =>
  game.settings.rules === 'classic' && round.kind !== 'daily';

export const timeText = (store: GameStore, ms: number): Text =>
  clockText(ms, { exact: showsSpeed(store) });

/** A page's own wording may give the time in seconds. */
const timePhrase = (name: 'best' | 'resultTime', store: GameStore, ms: number): Text =>
  phrase(name, { time: timeText(store, ms), seconds: decimal(Math.floor(ms / 100) / 10, 1) });

export const bestTime = (store: GameStore, bestMs: number): Text =>
  timePhrase('best', store, bestMs);

function lossMessage(store: GameStore): Message {
  const { game } = store;
  return {
    title: phrase('gameOver'),
    detail: [phrase(game.lastMove?.action === 'flag' ? 'lostToFlag' : 'lostToMine')],
    result: resultLine(store),
    place: placeOf(fatalCells(game)[0]),
    tone: 'lose',
  };
}

function winMessage(store: GameStore, state: SweeperState): Message {
  const { game, best, stats, page } = store;
  const { mines, elapsedMs, assisted } = state;
  const keepsTimes = page.storageKey !== null || hasMenu(page);
  const missesRecord = keepsTimes && assisted && !repeats(game.settings);
  return {
    // The milliseconds pick a compliment that seems random, and is the same after a reload.
    title: phrase('compliments', { count: elapsedMs + stats.clicks }),
    detail: [
      mines > 0 && phrase('won', { count: mines }),
      missesRecord && phrase('noRecord'),
      best.isNew ? phrase('record') : best.ms !== null && bestTime(store, best.ms),
    ],
    result: resultLine(store),
    tone: 'win',
  };
}

function resultLine(store: GameStore): Sentences {
  const { bbbv, solvedBbbv, bbbvPerSecond, clicks, efficiency } = store.stats;
  const time = timePhrase('resultTime', store, store.game.state.elapsedMs);
  const clickCount = phrase('resultClicks', { count: clicks });
  if (!showsSpeed(store)) return [time, clickCount];
  return [
    time,
    phrase('resultBbbv', { solved: solvedBbbv, bbbv }),
    bbbvPerSecond !== null && speedText(bbbvPerSecond),
    clickCount,
    efficiency !== null && efficiencyText(efficiency),
  ];
}
