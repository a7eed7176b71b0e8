// A result for a chat.
import { isOver } from '../../../engine/status.js';
import { present } from '../../../engine/values.js';
import type { Judgement } from '../../../solver/types.js';
import { clockFace } from '../../text/clock-face.js';
import { phrasesOf } from '../../text/translator.js';
import type { CardView } from '../../view/card-view.js';
import type { Sentences } from '../../view/layers.js';
import { DAILY_ENGLISH } from '../daily/english.js';
import { judgedMoves } from '../judged-moves.js';
import { levelPhrase, sizeText } from '../levels/board-kind.js';
import { SHARE_ENGLISH } from './english.js';

export const phrase = phrasesOf({ ...SHARE_ENGLISH, ...DAILY_ENGLISH });

const LONGEST_STRIP = 10;
/** From best to worst. */
const SQUARES = { proven: '🟩', forced: '🟨', unneeded: '🟧', mistake: '🟥' };

const RESULTS = {
  won: 'shareWon',
  lost: 'shareLost',
  ready: 'shareUnfinished',
  playing: 'shareUnfinished',
} as const;

/** Each square stands for an equal run of moves, and shows the worst of them. */
function stripOf(judged: Judgement[]): string {
  const length = Math.min(LONGEST_STRIP, judged.length);
  const squares = Array.from({ length }, (_, n) => {
    const run = judged.slice((n * judged.length) / length, ((n + 1) * judged.length) / length);
    const worst = Object.entries(SQUARES).findLast(([name]) =>
      run.some(({ verdict }) => verdict === name),
    );
    return present(worst)[1];
  });
  return squares.join('') + (judged.at(-1)?.fatal ? '💥' : '');
}

export async function shareText({ store, language }: CardView): Promise<string> {
  const { state } = store.game;
  const { status, difficulty, elapsedMs, assisted } = state;
  const { attempt, kind, setup } = store.round;
  const line = (parts: Sentences): string =>
    parts.flatMap((part) => (part ? part(language.translator) : [])).join(' · ');
  const day = kind === 'daily' ? setup.day : null;
  const lines = [
    line([
      phrase('gameName'),
      day ? () => day : sizeText(state),
      difficulty && levelPhrase(difficulty),
    ]),
    line([
      phrase(RESULTS[status], { time: clockFace(elapsedMs) }),
      (day !== null || attempt > 1) && phrase('attempt', { count: attempt }),
      assisted && phrase('shareAssisted'),
    ]),
  ];
  const judged = isOver(status) ? await judgedMoves(store) : undefined;
  return [...lines, stripOf(judged ?? [])].filter(Boolean).join('\n');
}
