// The verdict on a loss, and the review that steps through a finished game.
import type { GameReader } from '../../../engine/reader.js';
import type { Move } from '../../../engine/types.js';
import { present } from '../../../engine/values.js';
import { judgeMoves } from '../../../solver/advice/review.js';
import type { Judgement } from '../../../solver/types.js';
import { styles as markStyles } from '../../shared/coaching/marks.js';
import { stepToRight } from '../../shared/direction.js';
import type { FeatureHost } from '../../shared/host.js';
import type { PastReviews } from '../../shared/past-reviews.js';
import { inSlices, tryInSlices } from '../../shared/slices.js';
import { returnTo, viewPlaceOf } from '../../shared/view-place.js';
import { reportingErrors, startWork } from '../../shared/work.js';
import { movesPosition } from '../../store/commands.js';
import { stateOf } from '../../store/session.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import type { Text } from '../../text/translator.js';
import type { Layer } from '../../view/layers.js';
import { styleSheet } from '../../view/styles.js';
import { explainMove } from './explain-move.js';
import { OpenReview, type Subject } from './open-review.js';
import css from './review.css?inline';
import { verdictLayer } from './verdict.js';

export const styles = styleSheet(css);

class Reviews implements PastReviews {
  readonly #host: FeatureHost;
  /** Shown whenever no review is open. */
  #verdict: Layer | null = null;
  #review?: OpenReview;
  #onClosed?: (ending: { byPlayer: boolean }) => void;

  constructor(host: FeatureHost) {
    const { element, store, sheets } = host;
    this.#host = host;
    sheets.add(markStyles);
    element.renderRoot.addEventListener('keydown', (event) => {
      this.#onKey(event as KeyboardEvent);
    });
    store.subscribe((change) => {
      if (movesPosition(change)) this.#judgeLoss();
    });
    element.addController({ hostConnected: this.#judgeLoss });
  }

  async judgements(signal: AbortSignal): Promise<Judgement[] | null> {
    const { store } = this.#host;
    const judged = await reportingErrors(store, () =>
      inSlices(() => judgeMoves(store.session.game), signal),
    );
    return judged && !signal.aborted ? judged : null;
  }

  explain(move: Move, signal: AbortSignal): Promise<Judgement | null> {
    return reportingErrors(this.#host.store, () => explainMove(this.#host, move, signal));
  }

  press(signal: AbortSignal): void {
    if (signal.aborted) return;
    if (this.#review) {
      this.#close();
      return;
    }
    const { store } = this.#host;
    const { game } = store.session;
    startWork(store, () => this.#open({ game, title: corePhrase('review'), isPast: false }));
  }

  showPast(game: GameReader, title: Text): Promise<boolean> {
    const { store, boardWindow, cursor } = this.#host;
    if (this.#review) this.#close();
    const shown = store.session.game;
    const viewPlace = viewPlaceOf(this.#host);
    boardWindow.resize(game.settings.rows, game.settings.columns);
    cursor.pointAt([game.lastMove ?? cursor.cell]);
    startWork(store, () => this.#open({ game, title, isPast: true }));
    return new Promise((resolve) => {
      this.#onClosed = ({ byPlayer }) => {
        if (store.session.game === shown) {
          boardWindow.resize(shown.settings.rows, shown.settings.columns);
          returnTo(this.#host, viewPlace);
        }
        resolve(byPlayer);
      };
    });
  }

  /** The verdict gives away what was safe, so it comes only where hints are offered. */
  readonly #judgeLoss = (): void => {
    const { store, show } = this.#host;
    if (stateOf(store.session)?.status !== 'lost' || !store.session.page.controls.includes('hint'))
      return;
    const signal = store.workSignal;
    startWork(store, async () => {
      const layer = await tryInSlices(() => verdictLayer(store.session.game), signal);
      if (!layer || signal.aborted) return;
      signal.addEventListener('abort', this.#forget);
      this.#verdict = layer;
      if (!this.#review) show(layer);
    });
  };

  async #open(subject: Subject): Promise<void> {
    const { store, element } = this.#host;
    store.workSignal.addEventListener('abort', this.#forget);
    const review = new OpenReview(this.#host, subject, this.#close);
    this.#review = review;
    if (!(await review.open().catch(this.#fail))) return;
    await element.updateComplete;
    if (element.shadowRoot?.activeElement && review.isOnTop) {
      element.shadowRoot.getElementById('review-next')?.focus({ preventScroll: true });
    }
  }

  #end(ending: { byPlayer: boolean }): void {
    const { show, element, cursor } = this.#host;
    if (element.shadowRoot?.activeElement?.closest('.aside')) cursor.focus();
    this.#review?.end();
    this.#review = undefined;
    show(this.#verdict);
    this.#onClosed?.(ending);
    this.#onClosed = undefined;
  }

  readonly #close = (): void => {
    this.#end({ byPlayer: true });
  };

  readonly #fail = (error: unknown): never => {
    this.#end({ byPlayer: false });
    throw error;
  };

  readonly #forget = (): void => {
    this.#verdict = null;
    this.#end({ byPlayer: false });
  };

  /** On the board, the arrows stay with the cursor. */
  #onKey(event: KeyboardEvent): void {
    const { element } = this.#host;
    if (!this.#review?.isOnTop || event.altKey || event.ctrlKey || event.metaKey) return;
    const forward = stepToRight(present(element.renderRoot.querySelector('[part=frame]')));
    const by = { ArrowRight: forward, ArrowLeft: -forward }[event.key];
    if (!by) return;
    this.#review.stepBy(by);
    event.preventDefault();
    event.stopPropagation();
  }
}

export const create = (host: FeatureHost): Reviews => new Reviews(host);
