// What the message area says in each state of the game.
import type { SweeperError } from '../../engine/error.js';
import type { Settings } from '../../engine/settings.js';
import { isOver } from '../../engine/status.js';
import type { Stats } from '../../engine/types.js';
import type { GameStore } from '../store/game-store.js';
import type { SweeperState } from '../store/types.js';
import { phrase, placeOf } from '../text/phrases.js';
import { added, decimal, reworded, type Text } from '../text/translator.js';
import { fatalCells } from './cells.js';
import { flagGesture, type Device } from './gestures.js';
import type { Message, Sentences } from './layers.js';

export const onlyCansLeft = (state: SweeperState): boolean =>
  state.rules === 'spam' && state.revealed + state.mines === state.rows * state.columns;

export function errorMessage(error: SweeperError, dealing?: Settings): Message {
  const { code, message, subject } = error;
  const values = { message, ...subject };
  if (code === 'invalid-setting') {
    const detail = [phrase('invalidSetting', values)];
    return { title: phrase('settingError'), detail, tone: 'error' };
  }
  const tooHard = dealing ? 'dealFailed' : 'limit';
  const name = code === 'storage' ? code : code === 'load-failed' ? 'loadFailed' : tooHard;
  const text = phrase(name, values);
  // Fewer mines would not help there.
  const otherAdvice =
    name === 'dealFailed' && (dealing!.difficulty || Math.min(dealing!.rows, dealing!.columns) < 3);
  return {
    title: phrase('error'),
    detail: [otherAdvice ? reworded(phrase('noSuchBoard'), text) : text],
    tone: 'error',
  };
}

export const keyHelp = (): Sentences => [phrase('keys'), added(phrase('moreKeys'), phrase('keys'))];

const howToFlag = ({ config }: GameStore, device: Device, released: Text): Text =>
  added(phrase('howToFlag', { gesture: flagGesture(config, device) }), released);

export function howToPlay(store: GameStore, device: Device): Sentences {
  const { mode, longPressMs } = store.config;
  if (mode === 'flag') return [phrase('flagModeHelp')];
  if (device === 'keyboard') return keyHelp();
  if (device === 'mouse') return [phrase('howToClick')];
  if (longPressMs > 0) return [phrase('howToTap')];
  return [reworded(howToFlag(store, device, phrase('howToClick')), phrase('howToClick'))];
}

export function stateMessage(store: GameStore, device: Device): Message {
  const state = store.state!;
  const { status, mode } = state;
  if (isOver(status)) return endMessage(store, state);
  if (state.paused) return { title: phrase('paused'), detail: [phrase('pausedHelp')] };
  if (state.dealing) {
    return { title: phrase('dealing'), detail: [], progress: store.pendingDeal.progress };
  }
  const { awaitedStart } = store.game;
  if (status === 'ready' || awaitedStart) {
    const name = awaitedStart ? 'startFirst' : mode === 'flag' ? 'flagMode' : 'ready';
    return { title: phrase(name), detail: howToPlay(store, device) };
  }
  const name = onlyCansLeft(state) ? 'onlyCans' : (`${mode}Mode` as const);
  const help = phrase(`${name}Help`);
  if (name === 'flagMode') return { title: phrase(name), detail: [help] };
  const how = device === 'keyboard' ? keyHelp() : [howToFlag(store, device, help)];
  return { title: phrase(name), detail: [help, ...how] };
}

export const bestTime = (bestMs: number): Text =>
  phrase('best', { seconds: decimal(bestMs / 1000, 1) });

function endMessage({ game, history, stats, config }: GameStore, state: SweeperState): Message {
  const { status, mines, elapsedMs, bestMs } = state;
  const result = resultLine(stats, elapsedMs);
  if (status === 'lost') {
    const detail = [phrase(game.lastMove?.action === 'flag' ? 'lostToFlag' : 'lostToMine')];
    return {
      title: phrase('gameOver'),
      detail,
      result,
      place: placeOf(fatalCells(game)[0]),
      tone: 'lose',
    };
  }
  const keepsTimes = !!config.storageKey || config.controls.includes('menu');
  const helped = keepsTimes && state.assisted && !(state.seed ?? game.settings.board);
  const usual = history.isRecord ? phrase('record') : bestMs !== null && bestTime(bestMs);
  const why = helped && added(phrase('noRecord'), phrase('record'));
  // The milliseconds pick a compliment that seems random, and is the same after a reload.
  const title = phrase('compliments', { count: elapsedMs + stats.clicks });
  return {
    title,
    detail: [mines > 0 && phrase('won', { count: mines }), why, usual],
    result,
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
