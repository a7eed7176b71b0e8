// A result for a chat.
import { isOver } from '../../../engine/status.js';
import { shownDay } from '../../shared/daily/shown-day.js';
import { dailyPhrase } from '../../shared/daily/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { countGuesses, judgedMoves } from '../../shared/judged-moves.js';
import { levelPhrase, sizeText } from '../../shared/levels/board-kind.js';
import { isOutcomeOf, type Outcome } from '../../shared/records/days.js';
import { readDayResult } from '../../shared/records/read.js';
import type { GuessCounts } from '../../shared/records/types.js';
import { outcomeText, sharePhrase as phrase } from '../../shared/sharing/words.js';
import { isForgiving } from '../../store/round.js';
import type { Session } from '../../store/session.js';
import { shareLink } from '../../store/share-url.js';
import { isolated } from '../../text/isolate.js';
import type { Text } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';
import { guessCountsOn } from './day-strips.js';
import { countInStrip, squaresOf, stripOf } from './strip.js';

function resultOfGame({ game, round }: Session): Sentences {
  const { status, elapsedMs, assisted } = game.state;
  return [
    isOver(status) ? outcomeText({ won: status === 'won', elapsedMs }) : phrase('shareUnfinished'),
    round.attempt > 1 && dailyPhrase('attempt', { count: round.attempt }),
    assisted && phrase(round.isRetry ? 'shareAgain' : 'shareAssisted'),
  ];
}

const resultOfDay = (result: Outcome): Sentences => [
  outcomeText(result),
  result.assisted && phrase('shareAssisted'),
];

/** How the moves went: in squares, and in words for those who cannot tell their colours. */
interface Moves {
  strip: string;
  words: Sentences;
}

const countsText = ({ guesses, mistakes }: GuessCounts): [Text, Text] => [
  phrase('shareGuesses', { count: guesses }),
  phrase('shareMistakes', { count: mistakes }),
];

/** For a day whose record has only its strip. */
function leastCountsText(strip: string): Sentences {
  const least = countInStrip(strip);
  const [guesses, mistakes] = countsText(least);
  if (least.guesses > 0) {
    return [phrase('shareAtLeast', { some: guesses }), least.mistakes > 0 && mistakes];
  }
  return least.mistakes > 0 ? [phrase('shareAtLeast', { some: mistakes })] : [guesses, mistakes];
}

async function movesFor(host: FeatureHost, dayResult?: Outcome): Promise<Moves | undefined> {
  const { store } = host;
  const { game } = store.session;
  const day = shownDay(store.session);
  const strip = dayResult?.strip ?? '';
  const counts = day !== null && strip !== '' && guessCountsOn(host, day);
  if (counts) return { strip, words: countsText(counts) };
  // Storage may have had no room for those of a first attempt that is still on the board.
  const isOnBoard = !dayResult || isOutcomeOf(dayResult, game);
  const judged = isOnBoard && isOver(game.state.status) && (await judgedMoves(store));
  if (judged) return { strip: stripOf(judged), words: countsText(countGuesses(judged)) };
  return strip === '' ? undefined : { strip, words: leastCountsText(strip) };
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
    isForgiving(store.session.round) && levelPhrase('forgiving'),
  ]);
  const result = line(dayResult ? resultOfDay(dayResult) : resultOfGame(store.session));
  const link = shareLink(store.session.page.shareUrl, element.baseURI, day ?? '');
  const { strip = '', words = [] } = (await movesFor(host, dayResult)) ?? {};
  return [heading, result, squaresOf(strip), line(words), link].filter(Boolean).join('\n');
}
