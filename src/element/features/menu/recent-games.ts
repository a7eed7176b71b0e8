// The list of recent games in Statistics. A press opens one in review.
import { html, nothing, type TemplateResult } from 'lit';
import { packLayout } from '../../../engine/bits.js';
import { Game } from '../../../engine/game.js';
import type { Snapshot, Stats } from '../../../engine/types.js';
import { readCode } from '../../../formats/code.js';
import { gameOf } from '../../../formats/recorded.js';
import { clickHandler } from '../../shared/click-handler.js';
import { dateText } from '../../shared/daily/date-text.js';
import { dateFormat } from '../../shared/date-format.js';
import type { BoardKind } from '../../shared/levels/board-kind.js';
import type { TalliedGame } from '../../shared/records/types.js';
import { asSweeperError } from '../../store/sweeper-error.js';
import type { Text, Translator } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';
import { efficiencyText, speedText } from '../../view/messages.js';
import { textTemplate } from '../../view/text-template.js';
import { phrase } from './words.js';

export interface PastGame {
  /** Its place in the list. */
  number: number;
  record: TalliedGame;
  game: Game;
  stats: Stats;
}

const endText = dateFormat({ month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' });

const puzzleText = (day: string): Text => phrase('pastPuzzle', { date: dateText(day) });

const whenText = ({ day, endedAt }: TalliedGame): Text =>
  day ? puzzleText(day) : endText(endedAt);

const STOPPED_CLOCK = { now: () => 0 };

/** A code holds a fixed board, and a review must also know that the first reveal was protected. */
function gameIn(code: string, { firstClick }: BoardKind): Game {
  const recorded = readCode(code);
  const game = gameOf(recorded, recorded.rules ?? 'classic', STOPPED_CLOCK);
  if (firstClick === 'any' || firstClick === 'marked') return game;
  const settings = { ...game.settings, board: null, firstClick };
  return Game.restore(
    { ...game.save(), settings, layout: packLayout(game.layout()) } as Snapshot,
    STOPPED_CLOCK,
  );
}

/** A damaged code is left out. */
export function pastGamesIn(recent: TalliedGame[], kind: BoardKind): PastGame[] {
  return recent.flatMap((record, number) => {
    if (!record.code) return [];
    try {
      const game = gameIn(record.code, kind);
      return { number, record, game, stats: game.stats() };
    } catch (error) {
      asSweeperError(error);
      return [];
    }
  });
}

export const titleOf = ({ record }: PastGame): Text =>
  record.day ? puzzleText(record.day) : phrase('pastGame', { time: endText(record.endedAt) });

/** By the record's time, since a game that was left ran on after its last move. */
function speedOf({ record, game, stats: { bbbvPerSecond, efficiency } }: PastGame): Sentences {
  const speed = bbbvPerSecond && (bbbvPerSecond * game.state.elapsedMs) / record.elapsedMs;
  return [speed !== null && speedText(speed), efficiency !== null && efficiencyText(efficiency)];
}

function outcomeOf({ record, game }: PastGame): 'pastWon' | 'pastLost' | 'pastLeft' {
  if (record.won) return 'pastWon';
  return game.state.status === 'lost' ? 'pastLost' : 'pastLeft';
}

interface List {
  games: PastGame[];
  timeText: (ms: number) => Text;
  showsSpeed: boolean;
  onPress: (past: PastGame) => void;
}

export function recentGamesTemplate(
  translator: Translator,
  list: List,
): TemplateResult | typeof nothing {
  const { games, timeText, showsSpeed, onPress } = list;
  if (games.length === 0) return nothing;
  const row = (past: PastGame): TemplateResult => {
    const { number, record } = past;
    const result = phrase(outcomeOf(past), { time: timeText(record.elapsedMs) });
    const details = [...(showsSpeed ? speedOf(past) : []), record.assisted && phrase('pastHelp')];
    return html`<li>
      <button
        type="button"
        part="button"
        id="past-${number}"
        @click=${clickHandler(() => {
          onPress(past);
        })}
      >
        <span>
          <span class=${record.won ? 'past-won' : nothing}
            >${textTemplate(translator, [result])}</span
          >
          <small>${textTemplate(translator, details, ' · ')}</small>
        </span>
        <small>${textTemplate(translator, [whenText(record)])}</small>
      </button>
    </li>`;
  };
  return html`<h3>${textTemplate(translator, [phrase('recentGames')])}</h3>
    <ul class="kinds">
      ${games.map(row)}
    </ul>`;
}
