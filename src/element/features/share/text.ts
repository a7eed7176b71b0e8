// A result for a chat.
import { isOver } from '../../../engine/status.js';
import { shownDay } from '../../shared/daily/shown-day.js';
import { dailyPhrase } from '../../shared/daily/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { judgedMoves } from '../../shared/judged-moves.js';
import { levelPhrase, sizeText } from '../../shared/levels/board-kind.js';
import { isOutcomeOf, type Outcome } from '../../shared/records/days.js';
import { readDayResult } from '../../shared/records/read.js';
import { outcomeText, sharePhrase as phrase } from '../../shared/sharing/words.js';
import type { GameStore } from '../../store/game-store.js';
import type { Session } from '../../store/session.js';
import { shareLink } from '../../store/share-url.js';
import { isolated } from '../../text/isolate.js';
import type { Sentences } from '../../view/layers.js';
import { squaresOf, stripOf } from './strip.js';

function resultOfGame({ game, round }: Session): Sentences {
  const { status, elapsedMs, assisted } = game.state;
  return [
    isOver(status) ? outcomeText({ won: status === 'won', elapsedMs }) : phrase('shareUnfinished'),
    round.attempt > 1 && dailyPhrase('attempt', { count: round.attempt }),
    assisted && phrase('shareAssisted'),
  ];
}

const resultOfDay = (result: Outcome): Sentences => [
  outcomeText(result),
  result.assisted && phrase('shareAssisted'),
];

async function stripFor(store: GameStore, dayResult?: Outcome): Promise<string> {
  const { game } = store.session;
  // Storage may have had no room for the strip of a first attempt that is still on the board.
  const isOnBoard = !dayResult || (dayResult.strip === '' && isOutcomeOf(dayResult, game));
  if (isOnBoard && isOver(game.state.status)) return stripOf((await judgedMoves(store)) ?? []);
  return dayResult?.strip ?? '';
}

/** A day that has a result shares that, whichever attempt is on the board. */
export async function shareText(host: FeatureHost): Promise<string> {
  const { store, language, element } = host;
  const { state } = store.session.game;
  const line = (parts: Sentences): string => {
    const { translator } = language;
    return parts
      .flatMap((part) => (part ? isolated(translator, part(translator)) : []))
      .join(' · ');
  };
  const day = shownDay(store.session);
  const dayResult = readDayResult(host);
  const heading = line([
    phrase('gameName'),
    day ? () => day : sizeText(state),
    state.difficulty && levelPhrase(state.difficulty),
  ]);
  const result = line(dayResult ? resultOfDay(dayResult) : resultOfGame(store.session));
  const link = shareLink(store.session.page.shareUrl, element.baseURI, day ?? '');
  const squares = squaresOf(await stripFor(store, dayResult));
  return [heading, result, squares, link].filter(Boolean).join('\n');
}
