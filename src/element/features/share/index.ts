// A result for a chat, sent to the system's share sheet or the clipboard.
import { html } from 'lit';
import { isOver } from '../../../engine/status.js';
import { judgeMoves } from '../../../solver/advice/review.js';
import { isLimit } from '../../../solver/budget.js';
import type { Judgement } from '../../../solver/types.js';
import { inSlices } from '../../store/slices.js';
import { phrasesOf } from '../../text/translator.js';
import type { Sentences } from '../../view/layers.js';
import { clockFace } from '../../view/toolbar-template.js';
import { DAILY_ENGLISH } from '../daily/english.js';
import { LEVELS_ENGLISH } from '../levels/english.js';
import { Panel } from '../panel/panel.js';
import type { FeatureHost } from '../types.js';
import { SHARE_ENGLISH } from './english.js';

const phrase = phrasesOf({ ...SHARE_ENGLISH, ...DAILY_ENGLISH, ...LEVELS_ENGLISH });

const LONGEST_STRIP = 10;
/** From best to worst. */
const SQUARES = { proven: '🟩', forced: '🟨', unneeded: '🟧', mistake: '🟥' };

/** Each square stands for an equal run of moves, and shows the worst of them. */
function stripOf(judged: Judgement[]): string {
  const length = Math.min(LONGEST_STRIP, judged.length);
  const squares = Array.from({ length }, (_, n) => {
    const run = judged.slice((n * judged.length) / length, ((n + 1) * judged.length) / length);
    return Object.entries(SQUARES).findLast(([name]) =>
      run.some(({ verdict }) => verdict === name),
    )![1];
  });
  return squares.join('') + (judged.at(-1)?.fatal ? '💥' : '');
}

export function create(host: FeatureHost): { text(): Promise<string>; press(): Promise<void> } {
  const { store, announcer, history, show } = host;
  let panel: Panel | undefined;
  /** Made as the game ends, since a browser lets a page share only just after a press. */
  let strip: Promise<string> | undefined;

  function prepare(): Promise<string> | undefined {
    if (strip || !store.state || !isOver(store.state.status)) return strip;
    const signal = store.positionSignal;
    signal.addEventListener('abort', () => (strip = undefined));
    return (strip = inSlices(judgeMoves(store.game), signal).then(
      (judged) => stripOf(judged ?? []),
      (error) => (isLimit(error) ? '' : Promise.reject(error)),
    ));
  }
  const prepareForButton = (): unknown => store.config.controls.includes('share') && prepare();
  store.subscribe(prepareForButton);
  prepareForButton();

  async function text(): Promise<string> {
    const { status, rows, columns, mines, seed, difficulty, elapsedMs, assisted } =
      store.game.state;
    const { attempt } = history;
    const line = (parts: Sentences): string =>
      parts.flatMap((part) => (part ? part(announcer.translator) : [])).join(' · ');
    const daily = store.config.isDaily && !history.origin.loaded;
    const result =
      status === 'won' ? 'shareWon' : status === 'lost' ? 'shareLost' : 'shareUnfinished';
    const lines = [
      line([
        phrase('gameName'),
        daily ? () => seed! : phrase('shareBoard', { rows, columns, count: mines }),
        difficulty && phrase(difficulty),
      ]),
      line([
        phrase(result, { time: clockFace(elapsedMs) }),
        (daily || attempt > 1) && phrase('attempt', { count: attempt }),
        assisted && phrase('shareAssisted'),
      ]),
    ];
    return [...lines, await prepare()].filter(Boolean).join('\n');
  }

  async function press(): Promise<void> {
    if (panel?.isOpen) return panel.close();
    const signal = store.positionSignal;
    const result = await text();
    const tell = (name: 'shared' | 'copied'): void => {
      if (!signal.aborted) show({ message: () => ({ detail: [phrase(name)] }) }, signal);
    };
    try {
      await navigator.share({ text: result });
      return tell('shared');
    } catch (error) {
      // The player closed the sheet.
      if ((error as Error).name === 'AbortError') return;
    }
    try {
      await navigator.clipboard.writeText(result);
      return tell('copied');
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
