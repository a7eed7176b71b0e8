// The sheet that sums up a finished game, and offers what to do next.
import { html } from 'lit';
import { isOver } from '../../../engine/status.js';
import { movesPosition, type Change } from '../../store/commands.js';
import { hasSummary } from '../../store/page-settings.js';
import type { Translator } from '../../text/translator.js';
import { styleSheet } from '../../view/styles.js';
import { judgedMoves } from '../judged-moves.js';
import { nextDrawing } from '../panel/next-drawing.js';
import { actionTemplate, handFocusBack, pieceStyles } from '../panel/pieces.js';
import { stackOf } from '../panel/stack.js';
import { recordsOf } from '../records/read.js';
import { readTallies } from '../records/stored-tallies.js';
import type { FeatureHost } from '../types.js';
import { phrase, sheetTemplate, type Facts } from './sheet.js';
import css from './summary.css?inline';

export const styles = styleSheet(css);

const OPENER = '.summary-opener > button';

class Summary {
  readonly #host: FeatureHost;
  /** Set while the sheet is open. */
  #facts: Facts | null = null;

  constructor(host: FeatureHost) {
    const { store, element, sheets, show } = host;
    this.#host = host;
    sheets.add(pieceStyles);
    store.subscribe(this.#onChange);
    element.addController({ hostDisconnected: this.#close });
    show({ cover: this.#sheet, aside: this.#opener });
    if (store.state && store.round.kind !== 'loaded') this.#openForWin();
  }

  get #isOffered(): boolean {
    const { store, layers } = this.#host;
    if (!store.state || !isOver(store.state.status) || !hasSummary(store.page)) return false;
    // The review has the board and the message.
    return !layers.of('review')?.aside;
  }

  readonly #onChange = (change: Change): void => {
    const { store } = this.#host;
    const isReplaced = movesPosition(change) && change.type !== 'amend';
    const startsReview = change.type === 'action' && change.control === 'review';
    if (isReplaced || startsReview || !this.#isOffered) this.#close();
    const isBack = change.type === 'replace' && store.round.kind !== 'loaded';
    if (change.type === 'move' || isBack) this.#openForWin();
  };

  #openForWin(): void {
    const { store, element, layers } = this.#host;
    if (store.state?.status !== 'won' || !this.#isOffered || layers.top('panel')) return;
    // The sheet would cover what the page has put there.
    if (![...element.children].some(({ slot }) => slot === 'win')) this.#open();
  }

  #open(): void {
    const { store, storage, element } = this.#host;
    const facts: Facts = { records: recordsOf(store, readTallies(storage)) };
    this.#facts = facts;
    stackOf(element).add(this.#close);
    element.requestUpdate();
    void judgedMoves(store).then((judged) => {
      const guesses = judged?.filter(({ verdict }) => ['forced', 'unneeded'].includes(verdict));
      facts.guesses = guesses?.length ?? null;
      element.requestUpdate();
    });
  }

  readonly #openForPlayer = (): void => {
    const { element } = this.#host;
    this.#open();
    void nextDrawing(element).then(() => {
      element.renderRoot
        .querySelector<HTMLElement>('[part=summary]')
        ?.focus({ preventScroll: true });
    });
  };

  readonly #close = (): void => {
    if (!this.#facts) return;
    const { element } = this.#host;
    this.#facts = null;
    stackOf(element).delete(this.#close);
    element.requestUpdate();
    if (element.shadowRoot?.activeElement?.closest('[part=summary]')) {
      handFocusBack(this.#host, OPENER);
    }
  };

  readonly #sheet = (translator: Translator): unknown =>
    this.#facts && sheetTemplate(this.#host, translator, { ...this.#facts, close: this.#close });

  readonly #opener = (translator: Translator): unknown => {
    if (!this.#isOffered || this.#facts) return undefined;
    const button = actionTemplate(translator, {
      label: phrase('summary'),
      press: this.#openForPlayer,
    });
    return html`<div class="summary-opener">${button}</div>`;
  };
}

export function create(host: FeatureHost): void {
  new Summary(host);
}
