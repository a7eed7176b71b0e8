// What the summary says about the game on the board or, before that has ended, about its day.
import { isOver } from '../../../engine/status.js';
import { dateText } from '../../shared/daily/date-text.js';
import { shownDay } from '../../shared/daily/shown-day.js';
import { dailyPhrase } from '../../shared/daily/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { describeKind, GRADE_NAMES, kindOfBoard } from '../../shared/levels/board-kind.js';
import { panelPhrase, type Figure } from '../../shared/panel/pieces.js';
import { isOutcomeOf, type Outcome } from '../../shared/records/days.js';
import type { Totals } from '../../shared/records/read.js';
import { outcomeText, sharePhrase } from '../../shared/sharing/words.js';
import { addDays } from '../../store/daily-settings.js';
import type { GameStore } from '../../store/game-store.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import type { Text } from '../../text/translator.js';
import type { Message, Sentences } from '../../view/layers.js';
import { currentMessage, timeText } from '../../view/messages.js';
import { phrase } from './words.js';

export interface Facts {
  records: Totals;
  dayResult?: Outcome;
  isYesterdayOpen: boolean;
  /** Undefined until they are counted, and null if they cannot be. */
  guesses?: number | null;
}

interface Account {
  title?: Text;
  tone: Message['tone'];
  board: Sentences;
  notes: Sentences;
  figures: Figure[];
}

/** The figures say these. */
const SAID_BY_FIGURES = ['best', 'won'];

/** Today's puzzle is on the board, and yesterday's can still be won for the streak. */
export function isYesterdayOpen({ store, storage }: FeatureHost): boolean {
  const day = shownDay(store);
  if (day !== store.today) return false;
  const head = storage.keyed?.gameOn(addDays(day, -1)).peek();
  return head?.onItsDay === true && head.attempt === 1 && !head.hasEnded && !head.practice;
}

function boardLine(store: GameStore, attempt: number): Sentences {
  const { settings } = store.game;
  const day = shownDay(store);
  const [name, ...details] = describeKind(kindOfBoard(settings, day));
  const again = attempt > 1 && dailyPhrase('attempt', { count: attempt });
  const grade = settings.difficulty && GRADE_NAMES[settings.difficulty];
  return day ? [name, dateText(day), again || grade] : [name, ...details, again];
}

function accountOfGame({ store, layers, device }: FeatureHost, facts: Facts): Account {
  const { records, dayResult, guesses } = facts;
  const { title, detail, tone } = currentMessage(store, layers, device.current);
  const { elapsedMs, assisted } = store.game.state;
  const isDaily = shownDay(store) !== null;
  const isReplay = dayResult !== undefined && !isOutcomeOf(dayResult, store.game);
  const record: Figure =
    records.bestMs === null || isDaily
      ? [panelPhrase(isDaily ? 'dayStreak' : 'streak'), records.streak]
      : [panelPhrase('bestTime'), timeText(store, records.bestMs)];
  return {
    title,
    tone,
    board: boardLine(store, store.round.attempt),
    notes: [
      isReplay && phrase('dayResult', { result: outcomeText(dayResult) }),
      isDaily && assisted && sharePhrase('shareAssisted'),
      facts.isYesterdayOpen && phrase('yesterdayOpen'),
      ...detail.filter((text) => text && !SAID_BY_FIGURES.includes(text.phrase ?? '')),
    ],
    figures: [
      [corePhrase('clock'), timeText(store, elapsedMs)],
      record,
      [phrase('guesses'), guesses === undefined ? '…' : (guesses ?? '–')],
    ],
  };
}

function accountOfDay({ store, layers }: FeatureHost, records: Totals, result: Outcome): Account {
  const { streak, bestMs } = records;
  const sharing = layers.of('sharing')?.message?.().detail ?? [];
  return {
    title: outcomeText(result),
    tone: result.won ? 'win' : 'lose',
    board: boardLine(store, 1),
    notes: [result.assisted && sharePhrase('shareAssisted'), ...sharing],
    figures: [
      [panelPhrase('dayStreak'), streak],
      [panelPhrase('bestTime'), bestMs === null ? '–' : timeText(store, bestMs)],
    ],
  };
}

export const accountOf = (host: FeatureHost, facts: Facts): Account =>
  facts.dayResult && !isOver(host.store.game.state.status)
    ? accountOfDay(host, facts.records, facts.dayResult)
    : accountOfGame(host, facts);
