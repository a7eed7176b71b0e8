// The verdict on a loss, and the review that steps through a finished game.
import type { TemplateResult } from 'lit';
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import { gameBefore, lessonOf, type Lesson } from '../../../solver/advice/explain.js';
import { judgeMoves, toJudgement, type JudgedMove } from '../../../solver/advice/review.js';
import type { Judgement } from '../../../solver/types.js';
import { movesPosition } from '../../store/commands.js';
import { inSlices } from '../../store/slices.js';
import type { Translator } from '../../text/translator.js';
import type { Layer } from '../../view/layers.js';
import { stepToRight } from '../direction.js';
import { stackOf } from '../panel/stack.js';
import type { FeatureHost } from '../types.js';
import { momentLayer, phrase, summaryLayer, verdictLayer } from './layers.js';
import { stepButtonTemplate } from './step-button.js';

export { styles } from '../coach/marks.js';

function* study(
  game: GameReader,
  judged: JudgedMove,
  options: { wantsInstead: boolean },
): Steps<[GameReader, JudgedMove, Lesson]> {
  const before = yield* gameBefore(game, judged.index);
  return [before, judged, yield* lessonOf(before, judged, options)];
}

function* lossLayer(game: GameReader): Steps<Layer> {
  const [last] = yield* judgeMoves(game, { from: game.moves.length - 1 });
  return verdictLayer(...(yield* study(game, last, { wantsInstead: false })));
}

class Review {
  readonly #host: FeatureHost;
  /** Shown whenever the review is closed. */
  #verdict: Layer | null = null;
  /** Set while the review is open. Aborting it stops the work on the step being shown. */
  #work?: AbortController;
  #judged?: JudgedMove[];
  #moments: JudgedMove[] = [];
  /** The moment on show; -1 is the summary. */
  #at = -1;

  constructor(host: FeatureHost) {
    const { element, store } = host;
    this.#host = host;
    element.renderRoot.addEventListener('keydown', (event) => {
      this.#onKey(event as KeyboardEvent);
    });
    store.subscribe((change) => {
      if (movesPosition(change)) this.#judgeLoss();
    });
    element.addController({ hostConnected: this.#judgeLoss });
  }

  async judgements(signal: AbortSignal): Promise<Judgement[] | null> {
    const judged = await inSlices(() => judgeMoves(this.#host.store.game), signal);
    return judged && !signal.aborted ? judged.map(toJudgement) : null;
  }

  /** The verdict gives away what was safe, so it comes only where hints are offered. */
  readonly #judgeLoss = (): void => {
    const { store, start, show } = this.#host;
    if (store.state?.status !== 'lost' || !store.page.controls.includes('hint')) return;
    const signal = store.workSignal;
    start(async () => {
      const layer = await inSlices(() => lossLayer(store.game), signal);
      if (!layer || signal.aborted) return;
      signal.addEventListener('abort', this.#forget);
      this.#verdict = layer;
      if (!this.#work) show(layer);
    });
  };

  async toggle(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    if (this.#work) {
      this.#close();
      return;
    }
    const { store, element } = this.#host;
    signal.addEventListener('abort', this.#forget);
    stackOf(element).add(this.#close);
    const work = this.#newWork();
    let progress = 0;
    this.#moments = [];
    this.#at = -1;
    this.#show({
      message: () => ({ title: phrase('reviewing'), detail: [], progress, whole: true }),
    });
    const onProgress = (share: number): void => {
      progress = share;
      element.requestUpdate();
    };
    const judged =
      this.#judged ??
      (await inSlices(() => judgeMoves(store.game), work, onProgress).catch(this.#fail));
    if (!judged || work.aborted) return;
    this.#judged = judged;
    this.#moments = judged.filter(({ verdict }) => verdict !== 'proven');
    this.#show(summaryLayer(judged));
    await element.updateComplete;
    const hasKeys = element.shadowRoot?.activeElement && stackOf(element).isTop(this.#close);
    if (hasKeys && this.#moments.length > 0) {
      element.shadowRoot.getElementById('review-next')?.focus({ preventScroll: true });
    }
  }

  #step(by: number): void {
    const at = this.#at + by;
    if (!this.#judged || at < -1 || at >= this.#moments.length) return;
    this.#at = at;
    const work = this.#newWork();
    if (at < 0) {
      this.#show(summaryLayer(this.#judged));
      return;
    }
    const { store, cursor, start } = this.#host;
    start(async () => {
      const moment = this.#moments[at];
      const studied = await inSlices(() => study(store.game, moment, { wantsInstead: true }), work);
      if (!studied || work.aborted) return;
      const [, { cell }, { proof, instead }] = studied;
      this.#show(momentLayer(...studied, { number: at + 1, total: this.#moments.length }));
      cursor.pointAt([cell, ...(instead ? [instead] : []), ...((proof ?? instead)?.clues ?? [])]);
    });
  }

  #newWork(): AbortSignal {
    this.#work?.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  readonly #close = (): void => {
    const { show, element, cursor } = this.#host;
    if (element.shadowRoot?.activeElement?.closest('.aside')) cursor.focus();
    this.#work?.abort();
    this.#work = undefined;
    stackOf(element).delete(this.#close);
    show(this.#verdict);
  };

  readonly #fail = (error: unknown): never => {
    this.#close();
    throw error;
  };

  readonly #forget = (): void => {
    this.#verdict = null;
    this.#judged = undefined;
    this.#close();
  };

  /** On the board, the arrows stay with the cursor. */
  #onKey(event: KeyboardEvent): void {
    const { element } = this.#host;
    const hasKeys = stackOf(element).isTop(this.#close);
    if (!hasKeys || event.altKey || event.ctrlKey || event.metaKey) return;
    const forward = stepToRight(element);
    const by = { ArrowRight: forward, ArrowLeft: -forward }[event.key];
    if (!by) return;
    this.#step(by);
    event.preventDefault();
    event.stopPropagation();
  }

  #show(layer: Layer): void {
    this.#host.show({
      ...layer,
      pressed: 'review',
      aside: (translator) => this.#buttons(translator),
    });
  }

  #buttons(translator: Translator): TemplateResult[] {
    const isLast = this.#at >= this.#moments.length - 1;
    const back = this.#step.bind(this, -1);
    const next = this.#step.bind(this, 1);
    return [
      { id: 'back', face: '‹', label: phrase('reviewBack'), press: back, idle: this.#at < 0 },
      { id: 'next', face: '›', label: phrase('reviewNext'), press: next, idle: isLast },
      { id: 'close', face: '×', label: phrase('reviewClose'), press: this.#close },
    ].map((button) => stepButtonTemplate(translator, button));
  }
}

export const create = (host: FeatureHost): Review => new Review(host);
