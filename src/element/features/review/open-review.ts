// A review from its opening until it closes.
import type { ReactiveController, TemplateResult } from 'lit';
import type { GameReader } from '../../../engine/reader.js';
import type { Interceptor } from '../../input/interceptors.js';
import { stepButtonTemplate, type StepButton } from '../../shared/coaching/step-button.js';
import type { FeatureHost } from '../../shared/host.js';
import { modalStackOf } from '../../shared/modal-stack.js';
import { progressTemplate } from '../../shared/progress.js';
import { inSlices } from '../../shared/slices.js';
import { startWork } from '../../shared/work.js';
import { RenewingSignal } from '../../store/renewing-signal.js';
import type { Text, Translator } from '../../text/translator.js';
import type { Layer } from '../../view/layers.js';
import type { Modal } from '../../view/modals.js';
import { momentOf } from './moments.js';
import { overviewOf } from './overview.js';
import { showMoment } from './show-moment.js';
import { isKeyMoment, timelineOf, type ReviewStep, type Timeline } from './timeline.js';
import { phrase } from './words.js';

export interface Subject {
  game: GameReader;
  title: Text;
  /** It is another game than the one under way, which no control may act on meanwhile. */
  isPast: boolean;
}

export class OpenReview implements ReactiveController {
  readonly #host: FeatureHost;
  readonly #subject: Subject;
  readonly #onClose: () => void;
  readonly #modal: Modal;
  readonly #interceptor: Interceptor;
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
    this.#modal = { close: onClose, soleControl: subject.isPast ? 'menu' : undefined };
    this.#interceptor = {
      move: () => false,
      control(name) {
        // The menu's button leads back to the list of games.
        if (subject.isPast && name === 'menu') onClose();
        return subject.isPast;
      },
    };
  }

  /** Nothing is open over it. */
  get isOnTop(): boolean {
    return modalStackOf(this.#host).isTop(this.#modal);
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
    const { game } = this.#subject;
    const { signal } = this.#work;
    element.addController(this);
    this.#host.interceptors.add(this.#interceptor);
    modalStackOf(this.#host).open(this.#modal);
    let progress = 0;
    this.#show({
      message: () => ({
        title: phrase('reviewing'),
        detail: [],
        body: progressTemplate(progress),
        whole: true,
      }),
    });
    const onProgress = (share: number): void => {
      progress = share;
      element.requestUpdate();
    };
    this.#timeline = await inSlices(() => timelineOf(game), signal, onProgress);
    if (!this.#timeline || signal.aborted) return false;
    this.#showsAll = !this.#timeline.steps.some(isKeyMoment);
    this.#goTo(null);
    return true;
  }

  end(): void {
    this.#work.abort();
    this.#host.element.removeController(this);
    this.#host.interceptors.delete(this.#interceptor);
    modalStackOf(this.#host).remove(this.#modal);
    this.#messageBox?.style.removeProperty('min-height');
  }

  /** A long lesson makes the card taller. It stays so, or the page could slide under the buttons. */
  hostUpdated(): void {
    const box = this.#messageBox;
    if (!box || this.#host.store.session.page.fit) return;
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
    const { store } = this.#host;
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
    startWork(store, async () => {
      const moment = await inSlices(() => momentOf(game, step), signal);
      if (!moment || signal.aborted) return;
      const show = (layer: Layer): void => {
        this.#show(layer, moment.before);
      };
      showMoment(this.#host, moment, {
        title: phrase(moment.title, count),
        show,
        work: this.#work,
      });
    });
  }

  #show({ message, overlay }: Layer, game: GameReader = this.#subject.game): void {
    this.#modal.review = { game, overlays: overlay ? [overlay] : [] };
    const pressed = this.#subject.isPast ? undefined : 'review';
    this.#host.show({ message, pressed, aside: this.#buttons });
  }

  readonly #buttons = (translator: Translator): TemplateResult[] => {
    const all = this.#timeline?.steps ?? [];
    const hasChoice = all.some(isKeyMoment) && !all.every(isKeyMoment);
    const isLast = this.#step === (this.#steps.at(-1) ?? null);
    const back = this.stepBy.bind(this, -1);
    const next = this.stepBy.bind(this, 1);
    const buttons: StepButton[] = [
      {
        id: 'review-all',
        label: phrase('reviewAll'),
        press: this.#toggleAll,
        pressed: this.#showsAll,
        idle: !hasChoice,
      },
      { id: 'review-back', sign: '‹', label: phrase('reviewBack'), press: back, idle: !this.#step },
      { id: 'review-next', sign: '›', label: phrase('reviewNext'), press: next, idle: isLast },
      { id: 'review-close', sign: '×', label: phrase('reviewClose'), press: this.#onClose },
    ];
    return buttons.map((button) => stepButtonTemplate(translator, button));
  };
}
