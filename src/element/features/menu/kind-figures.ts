// What Statistics says about one kind of board.
import type { BoardKind } from '../../shared/levels/board-kind.js';
import { panelPhrase, type Figure } from '../../shared/panel/pieces.js';
import { percentOf } from '../../shared/percent.js';
import { bestSpeedOf, setsSpeed } from '../../shared/records/best-speed.js';
import type { Totals } from '../../shared/records/read.js';
import type { Tally } from '../../shared/records/types.js';
import { clockText } from '../../text/clock-face.js';
import { decimal, type Text } from '../../text/translator.js';
import { averageOf } from './chart.js';
import type { PastGame } from './recent-games.js';
import { phrase } from './words.js';

export interface KindRecords {
  /** The name of its tally. */
  name: string;
  kind: BoardKind;
  tally: Tally;
  records: Totals;
  /** Read from their codes when the kind is first shown. */
  games?: PastGame[];
}

const NONE = '–';

const isRaced = ({ rules, source }: BoardKind): boolean =>
  rules === 'classic' && source !== 'daily';

export const timeIn = (kind: BoardKind, ms: number): Text =>
  clockText(ms, { exact: isRaced(kind) });

/** Oldest first. */
export const winningTimes = ({ records }: KindRecords): number[] =>
  records.recent.flatMap(({ won, elapsedMs }) => (won && elapsedMs > 0 ? elapsedMs : [])).reverse();

const shareWon = ({ played, won }: Totals): Figure[1] =>
  played > 0 ? phrase('percentWon', { percent: percentOf(won / played) }) : NONE;

/** A fixed board may start with some of its 3BV solved, which only its games tell. */
function bestSpeed({ kind, tally, games = [] }: KindRecords): Figure[1] {
  const ofGames = games.map(({ record, stats }) => (setsSpeed(record) && stats.bbbvPerSecond) || 0);
  const speed = kind.isFixed ? Math.max(0, ...ofGames) : bestSpeedOf(tally);
  return speed ? decimal(speed, 2) : NONE;
}

export function figuresOf(shown: KindRecords): Figure[] {
  const { kind, records } = shown;
  const { played, won, streak, bestStreak, bestMs } = records;
  const times = winningTimes(shown);
  const figures: (Figure | false)[] = [
    [phrase('played'), played],
    [phrase('wins'), won],
    [phrase('shareOfWins'), shareWon(records)],
    // A seed or a fixed board sets no best time.
    kind.source !== 'set' && [panelPhrase('bestTime'), bestMs ? timeIn(kind, bestMs) : NONE],
    [phrase('averageTime'), times.length > 0 ? timeIn(kind, Math.floor(averageOf(times))) : NONE],
    isRaced(kind) && [phrase('bestSpeed'), bestSpeed(shown)],
    [panelPhrase(kind.source === 'daily' ? 'dayStreak' : 'streak'), streak],
    [phrase('bestStreak'), bestStreak],
  ];
  return figures.filter((figure) => figure !== false);
}
