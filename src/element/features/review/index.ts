// The verdict on a loss, and the review that steps through a finished game.
import { html, nothing, type TemplateResult } from 'lit';
import type { GameReader } from '../../../engine/reader.js';
import type { Steps } from '../../../engine/steps.js';
import { gameBefore, lessonOf, type Lesson } from '../../../solver/advice/explain.js';
import { judgeMoves, toJudgement, type JudgedMove } from '../../../solver/advice/review.js';
import type { Judgement } from '../../../solver/types.js';
import { inSlices } from '../../store/slices.js';
import type { Text, Translator } from '../../text/translator.js';
import type { Layer } from '../../view/layers.js';
import type { FeatureHost } from '../types.js';
import { momentLayer, phrase, summaryLayer, verdictLayer } from './layers.js';

export { styles } from '../coach/marks.js';

function* study(
  game: GameReader,
  judged: JudgedMove,
  wantsInstead: boolean,
): Steps<[GameReader, JudgedMove, Lesson]> {
  const before = yield* gameBefore(game, judged.index);
  return [before, judged, yield* lessonOf(before, judged, wantsInstead)];
}

function* lossLayer(game: GameReader): Steps<Layer> {
  const { moves } = game;
  const [last] = yield* judgeMoves(game, moves, moves.length - 1);
  return verdictLayer(...(yield* study(game, last, false)));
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
    this.#host = host;
    host.element.shadowRoot?.addEventListener('keydown', (event) =>
      this.#onKey(event as KeyboardEvent),
    );
  }

  async judgements(signal: AbortSignal): Promise<Judgement[] | null> {
    const judged = !signal.aborted && (await inSlices(judgeMoves(this.#host.store.game), signal));
    return judged && !signal.aborted ? judged.map(toJudgement) : null;
  }

  async showVerdict(signal: AbortSignal): Promise<void> {
    const layer = !signal.aborted && (await inSlices(lossLayer(this.#host.store.game), signal));
    if (!layer || signal.aborted) return;
    signal.addEventListener('abort', this.#forget);
    this.#verdict = layer;
    if (!this.#work) this.#host.show(layer);
  }

  async toggle(signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    if (this.#work) return this.#close();
    const { store, element } = this.#host;
    signal.addEventListener('abort', this.#forget);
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
      this.#judged ?? (await inSlices(judgeMoves(store.game), work, onProgress).catch(this.#fail));
    if (!judged || work.aborted) return;
    this.#judged = judged;
    this.#moments = judged.filter(({ verdict }) => verdict !== 'proven');
    this.#show(summaryLayer(judged));
    await element.updateComplete;
    if (element.shadowRoot!.activeElement && this.#moments.length > 0)
      this.#button('#review-next')?.focus({ preventScroll: true });
  }

  #step(by: number): void {
    const at = this.#at + by;
    if (!this.#judged || at < -1 || at >= this.#moments.length) return;
    this.#at = at;
    const work = this.#newWork();
    if (at < 0) return this.#show(summaryLayer(this.#judged));
    const { store, window, start } = this.#host;
    start(async () => {
      const studied = await inSlices(study(store.game, this.#moments[at], true), work);
      if (!studied || work.aborted) return;
      const [, { cell }, { proof, instead }] = studied;
      this.#show(momentLayer(...studied, { number: at + 1, total: this.#moments.length }));
      window.show([cell, ...(instead ? [instead] : []), ...((proof ?? instead)?.clues ?? [])]);
    });
  }

  #newWork(): AbortSignal {
    this.#work?.abort();
    return (this.#work = new AbortController()).signal;
  }

  #close(): void {
    const { show, element, window } = this.#host;
    if (element.shadowRoot?.activeElement?.closest('.aside')) window.focus(window.cursor);
    this.#work?.abort();
    this.#work = undefined;
    show(this.#verdict);
  }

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
    if (!this.#work || event.altKey || event.ctrlKey || event.metaKey) return;
    const forward = getComputedStyle(this.#host.element).direction === 'rtl' ? -1 : 1;
    const by = { ArrowRight: forward, ArrowLeft: -forward }[event.key];
    if (by) this.#step(by);
    else if (event.key === 'Escape') this.#close();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  #button(selector: string): HTMLElement | null {
    return this.#host.element.shadowRoot!.querySelector(selector);
  }

  #show(layer: Layer): void {
    this.#host.show({
      ...layer,
      pressed: 'review',
      aside: (translator) => this.#buttons(translator),
    });
  }

  #buttons(translator: Translator): TemplateResult[] {
    const button = (
      id: string,
      face: string,
      label: Text,
      press: () => void,
      idle?: boolean,
    ): TemplateResult => {
      const { words, foreign } = translator.trace(label);
      const onClick = (event: Event): void => {
        event.preventDefault();
        press();
      };
      // prettier-ignore
      return html`<button type="button" part="button" class="step" id="review-${id}" translate="no" lang=${foreign ? 'en' : nothing} aria-label=${words} aria-disabled=${idle || nothing} @click=${onClick}>${face}</button>`;
    };
    return [
      button('back', '‹', phrase('reviewBack'), () => this.#step(-1), this.#at < 0),
      button(
        'next',
        '›',
        phrase('reviewNext'),
        () => this.#step(1),
        this.#at >= this.#moments.length - 1,
      ),
      button('close', '×', phrase('reviewClose'), () => this.#close()),
    ];
  }
}

export const create = (host: FeatureHost): Review => new Review(host);
