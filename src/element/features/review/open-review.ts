// A review from its opening until it closes.
import type { ReactiveController, TemplateResult } from 'lit';
import type { GameReader } from '../../../engine/reader.js';
import type { Move } from '../../../engine/types.js';
import { layerOf } from '../../shared/coaching/notes.js';
import type { FeatureHost } from '../../shared/host.js';
import { inSlices } from '../../shared/slices.js';
import { RenewingSignal } from '../../store/renewing-signal.js';
import { placeOf } from '../../text/phrases.js';
import type { Text, Translator } from '../../text/translator.js';
import type { Layer } from '../../view/layers.js';
import { reviewButtonTemplate, type ReviewButton } from './buttons.js';
import { cellsOf, momentOf } from './moments.js';
import { overviewOf } from './overview.js';
import { isKeyMoment, timelineOf, type ReviewStep, type Timeline } from './timeline.js';
import { phrase } from './words.js';

export interface Subject {
  game: GameReader;
  title: Text;
  /** The game's moves as they were at each loss that was taken back. */
  undoneLosses: Required<Move>[][];
  /** Added to every layer of the review. */
  layer: Layer;
}

export class OpenReview implements ReactiveController {
  readonly #host: FeatureHost;
  readonly #subject: Subject;
  readonly #onClose: () => void;
  /** Aborts the work on the step being shown. */
  readonly #work = new RenewingSignal();
  #timeline?: Timeline;
  #showsAll = false;
  /** Null is the overview. */
  #step: ReviewStep | null = null;

  constructor(host: FeatureHost, subject: Subject, onClose: () => void) {
    this.#host = host;
    this.#subject = subject;
    this.#onClose = onClose;
  }

  /** Those that the buttons go through. */
  get #steps(): ReviewStep[] {
    const steps = this.#timeline?.steps ?? [];
    return this.#showsAll ? steps : steps.filter(isKeyMoment);
  }

  get #messageBox(): HTMLElement | null {
    return this.#host.element.renderRoot.querySelector('[part=message]');
  }

  /** Returns whether the overview was shown. */
  async open(): Promise<boolean> {
    const { element } = this.#host;
    const { game, undoneLosses } = this.#subject;
    const { signal } = this.#work;
    element.addController(this);
    let progress = 0;
    this.#show({
      message: () => ({ title: phrase('reviewing'), detail: [], progress, whole: true }),
    });
    const onProgress = (share: number): void => {
      progress = share;
      element.requestUpdate();
    };
    this.#timeline = await inSlices(() => timelineOf(game, undoneLosses), signal, onProgress);
    if (!this.#timeline || signal.aborted) return false;
    this.#showsAll = !this.#timeline.steps.some(isKeyMoment);
    this.#goTo(null);
    return true;
  }

  end(): void {
    this.#work.abort();
    this.#host.element.removeController(this);
    this.#messageBox?.style.removeProperty('min-height');
  }

  /** A long lesson makes the card taller. It stays so, or the page could slide under the buttons. */
  hostUpdated(): void {
    const box = this.#messageBox;
    if (!box || this.#host.store.state === null || this.#host.store.page.fit) return;
    if (box.scrollHeight > box.clientHeight) box.style.minHeight = `${box.scrollHeight}px`;
  }

  stepBy(by: number): void {
    const steps = this.#steps;
    const at = (this.#step ? steps.indexOf(this.#step) : -1) + by;
    if (this.#timeline && at >= -1 && at < steps.length) this.#goTo(at < 0 ? null : steps[at]);
  }

  readonly #toggleAll = (): void => {
    const steps = this.#timeline?.steps ?? [];
    if (!steps.some(isKeyMoment) || steps.every(isKeyMoment)) return;
    this.#showsAll = !this.#showsAll;
    const soFar = this.#step ? steps.slice(0, steps.indexOf(this.#step) + 1) : [];
    this.#goTo(soFar.findLast((step) => this.#showsAll || isKeyMoment(step)) ?? null);
  };

  #goTo(step: ReviewStep | null): void {
    const { cursor, start } = this.#host;
    const { game, title } = this.#subject;
    this.#step = step;
    this.#work.abort();
    const { signal } = this.#work;
    if (!step) {
      const detail = this.#timeline
        ? overviewOf(game, this.#timeline, { showsAll: this.#showsAll })
        : [];
      this.#show({ message: () => ({ title, detail, whole: true }) });
      return;
    }
    const count = { number: this.#steps.indexOf(step) + 1, total: this.#steps.length };
    start(async () => {
      const moment = await inSlices(() => momentOf(game, step), signal);
      if (!moment || signal.aborted) return;
      const { before, cell, notes } = moment;
      const lead = { title: phrase(moment.title, count), place: placeOf(cell), whole: true };
      this.#show({ ...layerOf(notes, lead), game: before });
      cursor.pointAt(cellsOf(moment));
    });
  }

  #show(layer: Layer): void {
    const { game, layer: standing } = this.#subject;
    this.#host.show({ ...standing, game, blocks: () => true, aside: this.#buttons, ...layer });
  }

  readonly #buttons = (translator: Translator): TemplateResult[] => {
    const all = this.#timeline?.steps ?? [];
    const hasChoice = all.some(isKeyMoment) && !all.every(isKeyMoment);
    const isLast = this.#step === (this.#steps.at(-1) ?? null);
    const back = this.stepBy.bind(this, -1);
    const next = this.stepBy.bind(this, 1);
    const buttons: ReviewButton[] = [
      {
        id: 'all',
        label: phrase('reviewAll'),
        press: this.#toggleAll,
        pressed: this.#showsAll,
        idle: !hasChoice,
      },
      { id: 'back', sign: '‹', label: phrase('reviewBack'), press: back, idle: !this.#step },
      { id: 'next', sign: '›', label: phrase('reviewNext'), press: next, idle: isLast },
      { id: 'close', sign: '×', label: phrase('reviewClose'), press: this.#onClose },
    ];
    return buttons.map((button) => reviewButtonTemplate(translator, button));
  };
}
