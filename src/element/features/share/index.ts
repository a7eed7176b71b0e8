// A result for a chat, sent to the system's share sheet or the clipboard.
import { html } from 'lit';
import { present } from '../../../engine/values.js';
import { isOver } from '../../../engine/status.js';
import { judgeMoves } from '../../../solver/advice/review.js';
import { isLimit } from '../../../solver/budget.js';
import type { Judgement } from '../../../solver/types.js';
import { inSlices } from '../../store/slices.js';
import { clockFace } from '../../text/clock-face.js';
import { phrasesOf } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';
import { DAILY_ENGLISH } from '../daily/english.js';
import { LEVELS_ENGLISH } from '../levels/english.js';
import { Panel } from '../panel/panel.js';
import type { FeatureHost } from '../types.js';
import { SHARE_ENGLISH } from './english.js';

const phrase = phrasesOf({ ...SHARE_ENGLISH, ...DAILY_ENGLISH, ...LEVELS_ENGLISH });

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

export function create(host: FeatureHost): { text(): Promise<string>; press(): Promise<void> } {
  const { store, language, show } = host;
  let panel: Panel | undefined;
  /** Made as the game ends, since a browser lets a page share only just after a press. */
  let strip: Promise<string> | undefined;

  function prepare(): Promise<string> | undefined {
    if (strip || !store.state || !isOver(store.state.status)) return strip;
    const signal = store.workSignal;
    signal.addEventListener('abort', () => {
      strip = undefined;
    });
    strip = inSlices(() => judgeMoves(store.game), signal).then(
      (judged) => stripOf(judged ?? []),
      (error: unknown) => {
        if (isLimit(error)) return '';
        throw error;
      },
    );
    return strip;
  }
  const prepareForButton = (): void => {
    if (store.state && store.page.controls.includes('share')) void prepare();
  };
  store.subscribe(prepareForButton);
  prepareForButton();

  async function text(): Promise<string> {
    const { status, rows, columns, mines, difficulty, elapsedMs, assisted } = store.game.state;
    const { attempt, kind, setup } = store.round;
    const line = (parts: Sentences): string =>
      parts.flatMap((part) => (part ? part(language.translator) : [])).join(' · ');
    const day = kind === 'daily' ? setup.day : null;
    const lines = [
      line([
        phrase('gameName'),
        day ? () => day : phrase('shareBoard', { rows, columns, count: mines }),
        difficulty && phrase(difficulty),
      ]),
      line([
        phrase(RESULTS[status], { time: clockFace(elapsedMs) }),
        (day !== null || attempt > 1) && phrase('attempt', { count: attempt }),
        assisted && phrase('shareAssisted'),
      ]),
    ];
    return [...lines, await prepare()].filter(Boolean).join('\n');
  }

  async function press(): Promise<void> {
    if (panel?.isOpen) {
      panel.close();
      return;
    }
    const signal = store.positionSignal;
    const result = await text();
    const tell = (name: 'shared' | 'copied'): void => {
      if (!signal.aborted) show({ message: () => ({ detail: [phrase(name)] }) }, signal);
    };
    try {
      await navigator.share({ text: result });
      tell('shared');
      return;
    } catch (error) {
      // The player closed the sheet.
      if ((error as Error).name === 'AbortError') return;
    }
    try {
      await navigator.clipboard.writeText(result);
      tell('copied');
    } catch {
      panel ??= new Panel(host, 'share');
      const shown = await panel.open(
        phrase('copyThis'),
        () =>
          html`<textarea
            readonly
            rows="4"
            aria-labelledby="panel-title"
            .value=${result}
          ></textarea>`,
      );
      const field = shown?.querySelector('textarea');
      field?.focus({ preventScroll: true });
      field?.select();
    }
  }

  return { text, press };
}
