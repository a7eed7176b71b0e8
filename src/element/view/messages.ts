// What the message area says in each state of the game.
import { isOver } from '../../engine/status.js';
import type { GameState } from '../../engine/types.js';
import type { GameStore } from '../store/game-store.js';
import { longPressMsOf, type Session } from '../store/session.js';
import { clockText } from '../text/clock-face.js';
import { phrase, placeOf } from '../text/phrases.js';
import { decimal, type Text } from '../text/translator.js';
import { fatalCells } from './cells.js';
import type { Device, DeviceInHand } from './device.js';
import { errorMessage } from './error-messages.js';
import { flagGesture } from './gestures.js';
import type { Layers, Message, Sentences } from './layers.js';

export const onlyCansLeft = (state: GameState): boolean =>
  state.rules === 'spam' && state.revealed + state.mines === state.rows * state.columns;

export const keyHelp = (): Sentences => [phrase('keys'), phrase('moreKeys')];

export const howToFlag = (session: Session, device: Device): Text =>
  phrase('howToFlag', { gesture: flagGesture(session, device) });

export function howToPlay(session: Session, device: Device): Sentences {
  if (session.mode === 'flag') return [phrase('flagModeHelp')];
  if (device === 'keyboard') return keyHelp();
  if (device === 'mouse') return [phrase('howToClick')];
  return [longPressMsOf(session) > 0 ? phrase('howToTap') : howToFlag(session, device)];
}

export interface MessageSources {
  store: GameStore;
  layers: Layers;
  device: DeviceInHand;
}

/** What the state of the game says, with the topmost layer's message over it or added to it. */
export function currentMessage(sources: MessageSources): Message {
  const { store, layers } = sources;
  const { error, page } = store.session;
  if (error) return errorMessage(error);
  const standing: Message = page.readOnly ? { detail: [] } : stateMessage(sources);
  standing.detail = layers.top('instructions')?.() ?? standing.detail;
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

export function stateMessage(sources: MessageSources): Message {
  const { store } = sources;
  const device = sources.device.current;
  const { session } = store;
  const { game, mode, dealing } = session;
  const { state } = game;
  const { status } = state;
  if (isOver(status)) return status === 'won' ? winMessage(sources) : lossMessage(store);
  if (state.paused) return { title: phrase('paused'), detail: [phrase('pausedHelp')] };
  if (dealing) return { title: phrase('dealing'), detail: [] };
  if (game.awaitedStart) {
    return { title: phrase('startFirst'), detail: howToPlay(session, device) };
  }
  if (status === 'ready') {
    const title = phrase(mode === 'flag' ? 'flagMode' : 'ready');
    return { title, detail: howToPlay(session, device) };
  }
  const name = onlyCansLeft(state) ? 'onlyCans' : (`${mode}Mode` as const);
  const help = phrase(`${name}Help`);
  if (name === 'flagMode') return { title: phrase(name), detail: [help] };
  const how = device === 'keyboard' ? keyHelp() : [howToFlag(session, device)];
  return { title: phrase(name), detail: [help, ...how] };
}

export const speedText = (bbbvPerSecond: number): Text =>
  phrase('resultSpeed', { speed: decimal(bbbvPerSecond, 2) });

export const efficiencyText = (efficiency: number): Text =>
  phrase('resultEfficiency', { percent: Math.round(efficiency * 100) });

/** Only players of the classic game race for hundredths and 3BV, and not where one attempt counts. */
export const showsSpeed = ({ game, round }: Session): boolean =>
  game.settings.rules === 'classic' && !round.setup.countsOnce;

export const timeText = (session: Session, ms: number): Text =>
  clockText(ms, { exact: showsSpeed(session) });

/** A page's own wording may give the time in seconds. */
export const timeValues = (session: Session, ms: number): Record<'time' | 'seconds', Text> => ({
  time: timeText(session, ms),
  seconds: decimal(Math.floor(ms / 100) / 10, 1),
});

function lossMessage(store: GameStore): Message {
  const { game } = store.session;
  return {
    title: phrase('gameOver'),
    detail: [phrase(game.lastMove?.action === 'flag' ? 'lostToFlag' : 'lostToMine')],
    result: resultLine(store),
    place: placeOf(fatalCells(game)[0]),
    tone: 'lose',
  };
}

function winMessage({ store, layers }: MessageSources): Message {
  const { session } = store;
  const { mines, elapsedMs } = session.game.state;
  return {
    // The milliseconds pick a compliment that seems random, and is the same after a reload.
    title: phrase('compliments', { count: elapsedMs + store.stats().clicks }),
    detail: [
      mines > 0 && phrase('won', { count: mines }),
      ...(layers.top('afterWin')?.(session) ?? []),
    ],
    result: resultLine(store),
    tone: 'win',
  };
}

function resultLine({ session, stats }: GameStore): Sentences {
  const { bbbv, solvedBbbv, bbbvPerSecond, clicks, efficiency } = stats();
  const time = phrase('resultTime', timeValues(session, session.game.state.elapsedMs));
  const clickCount = phrase('resultClicks', { count: clicks });
  if (!showsSpeed(session)) return [time, clickCount];
  return [
    time,
    phrase('resultBbbv', { solved: solvedBbbv, bbbv }),
    bbbvPerSecond !== null && speedText(bbbvPerSecond),
    clickCount,
    efficiency !== null && efficiencyText(efficiency),
  ];
}
