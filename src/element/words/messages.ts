// What the message area says in each state of the game.
import type { SweeperError } from '../../engine/error.js';
import { isOver } from '../../engine/status.js';
import type { Stats } from '../../engine/types.js';
import type { Session } from '../game/session.js';
import type { SweeperState } from '../types.js';
import type { Words } from './words.js';

export interface Message {
  title: string;
  detail: string;
  /** The statistics of a finished game. */
  result?: string;
  /** Spoken only: where the cell is that the message points at. */
  place?: string;
  tone?: 'win' | 'lose' | 'error';
}

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

export const onlyCansLeft = (state: SweeperState): boolean =>
  state.rules === 'spam' && state.revealed + state.mines === state.rows * state.columns;

export function errorMessage(words: Words, error: SweeperError, dealing: boolean): Message {
  const { code, message, subject } = error;
  const values = { message, ...subject };
  if (code === 'invalid-setting') {
    const detail = words.say('invalidSetting', values);
    return { title: words.say('settingError'), detail, tone: 'error' };
  }
  const tooHard = dealing ? 'dealFailed' : 'limit';
  const name = code === 'storage' ? code : code === 'load-failed' ? 'loadFailed' : tooHard;
  return { title: words.say('error'), detail: words.say(name, values), tone: 'error' };
}

let coarsePointer: MediaQueryList | undefined;

export function howToPlay(words: Words, { config }: Session): string {
  if (config.mode === 'flag') return words.say('flagModeHelp');
  const holds =
    config.longPressMs > 0 && (coarsePointer ??= matchMedia('(pointer: coarse)')).matches;
  return words.say(holds ? 'howToTap' : 'howToClick');
}

export function stateMessage(words: Words, session: Session): Message {
  const state = session.state!;
  const { status, mode, start } = state;
  if (isOver(status)) return endMessage(words, session, state);
  if (state.paused) return { title: words.say('paused'), detail: words.say('pausedHelp') };
  if (state.dealing) return { title: words.say('dealing'), detail: '' };
  if (status === 'ready') {
    return { title: words.say(start ? 'startFirst' : 'ready'), detail: howToPlay(words, session) };
  }
  const name = onlyCansLeft(state) ? 'onlyCans' : (`${mode}Mode` as const);
  return { title: words.say(name), detail: words.say(`${name}Help`) };
}

function endMessage(words: Words, { game, keeper, stats }: Session, state: SweeperState): Message {
  const { status, mines, elapsedMs, bestMs } = state;
  const result = resultLine(words, stats, elapsedMs);
  if (status === 'lost') {
    const detail = words.say(game.lastMove?.action === 'flag' ? 'lostToFlag' : 'lostToMine');
    return { title: words.say('gameOver'), detail, result, tone: 'lose' };
  }
  const best = keeper.isRecord
    ? words.say('record')
    : bestMs !== null && words.say('best', { seconds: words.decimal(bestMs / 1000, 1) });
  // The milliseconds are as good as a die, and stay the same when the game is restored.
  const title = words.say('compliments', { count: elapsedMs + stats.clicks });
  const detail = sentences(mines > 0 && words.say('won', { count: mines }), best);
  return { title, detail, result, tone: 'win' };
}

function resultLine(words: Words, stats: Stats, elapsedMs: number): string {
  const { bbbv, solvedBbbv, bbbvPerSecond, clicks, efficiency } = stats;
  const figures = [
    words.say('resultTime', { seconds: words.decimal(elapsedMs / 1000, 1) }),
    words.say('resultBbbv', { solved: solvedBbbv, bbbv }),
    bbbvPerSecond !== null && words.say('resultSpeed', { speed: words.decimal(bbbvPerSecond, 2) }),
    words.say('resultClicks', { count: clicks }),
    efficiency !== null && words.say('resultEfficiency', { percent: Math.round(efficiency * 100) }),
  ];
  return figures.filter(Boolean).join(' · ');
}
