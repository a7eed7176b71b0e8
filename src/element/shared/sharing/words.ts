import { clockFace } from '../../text/clock-face.js';
import { phrasesOf, type Text } from '../../text/translator.js';
import { SHARE_ENGLISH } from './english.js';

export const sharePhrase = phrasesOf(SHARE_ENGLISH);

/** A day that is known only from an old streak has no time. */
export function outcomeText({ won, elapsedMs }: { won: boolean; elapsedMs: number }): Text {
  if (won && elapsedMs === 0) return sharePhrase('shareWonUntimed');
  return sharePhrase(won ? 'shareWon' : 'shareLost', { time: clockFace(elapsedMs) });
}
