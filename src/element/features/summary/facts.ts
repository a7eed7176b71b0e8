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
import { isForgiving } from '../../store/round.js';
import type { Session } from '../../store/session.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import { decimal, type Text } from '../../text/translator.js';
import type { Message, Sentences } from '../../view/layers.js';
import { currentMessage, showsSpeed, stateMessage, timeText } from '../../view/messages.js';
import { phrase } from './words.js';

export interface Facts {
  records: Totals;
  dayResult?: Outcome;
  yesterday: string | null;
  /** What the last press of Share or Copy has done. */
  sharingNote: () => Text | undefined;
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

function boardLine(session: Session, attempt: number): Sentences {
  const { round, game } = session;
  const { settings } = game;
  const day = shownDay(session);
  const forgiving = isForgiving(round) || undefined;
  const [name, ...details] = describeKind(kindOfBoard({ ...settings, forgiving }, day));
  const again = attempt > 1 && dailyPhrase('attempt', { count: attempt });
  const grade = settings.difficulty && GRADE_NAMES[settings.difficulty];
  return day ? [name, dateText(day), again || grade] : [name, ...details, again];
}

function accountOfGame(host: FeatureHost, facts: Facts): Account {
  const { session } = host.store;
  const { records, dayResult, guesses } = facts;
  const shown = currentMessage(host);
  // Such as the list of keys, which is no account of the game.
  const { title, detail, tone } = shown.whole ? stateMessage(host) : shown;
  const { elapsedMs, assisted } = session.game.state;
  const { attempt, forgiven } = session.round;
  const isDaily = shownDay(session) !== null;
  const isReplay = dayResult !== undefined && !isOutcomeOf(dayResult, session.game);
  const record: Figure =
    records.bestMs === null || isDaily
      ? [panelPhrase(isDaily ? 'dayStreak' : 'streak'), records.streak]
      : [panelPhrase('bestTime'), timeText(session, records.bestMs)];
  const { bbbvPerSecond } = host.store.stats();
  const speed: Figure = [phrase('speed'), bbbvPerSecond === null ? '–' : decimal(bbbvPerSecond, 2)];
  return {
    title,
    tone,
    board: boardLine(session, attempt),
    notes: [
      isReplay && phrase('dayResult', { result: outcomeText(dayResult) }),
      isDaily && assisted && sharePhrase('shareAssisted'),
      facts.yesterday !== null && dailyPhrase('yesterdayOpen'),
      forgiven !== undefined && phrase('forgivenCount', { count: forgiven }),
      ...detail.filter((text) => text && !SAID_BY_FIGURES.includes(text.phrase ?? '')),
    ],
    figures: [
      [corePhrase('clock'), timeText(session, elapsedMs)],
      ...(showsSpeed(session) ? [speed] : []),
      record,
      [phrase('guesses'), guesses === undefined ? '…' : (guesses ?? '–')],
    ],
  };
}

function accountOfDay(
  session: Session,
  { records, yesterday, sharingNote }: Facts,
  result: Outcome,
): Account {
  const { streak, bestMs } = records;
  return {
    title: outcomeText(result),
    tone: result.won ? 'win' : 'lose',
    board: boardLine(session, 1),
    notes: [
      result.assisted && sharePhrase('shareAssisted'),
      yesterday !== null && dailyPhrase('yesterdayOpen'),
      sharingNote(),
    ],
    figures: [
      [panelPhrase('dayStreak'), streak],
      [panelPhrase('bestTime'), bestMs === null ? '–' : timeText(session, bestMs)],
    ],
  };
}

export const accountOf = (host: FeatureHost, facts: Facts): Account =>
  facts.dayResult && !isOver(host.store.session.game.state.status)
    ? accountOfDay(host.store.session, facts, facts.dayResult)
    : accountOfGame(host, facts);
