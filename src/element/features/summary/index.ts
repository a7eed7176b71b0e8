// The sheet that sums up a finished game, and offers what to do next.
import { html } from 'lit';
import { isOver } from '../../../engine/status.js';
import { shownDay } from '../../shared/daily/shown-day.js';
import { yesterdayToFinish } from '../../shared/daily/yesterday.js';
import type { FeatureHost } from '../../shared/host.js';
import { countGuesses, judgedMoves } from '../../shared/judged-moves.js';
import { modalStackOf } from '../../shared/modal-stack.js';
import { actionTemplate, handFocusBack, pieceStyles } from '../../shared/panel/pieces.js';
import { mayChangeRecords } from '../../shared/records/changes.js';
import type { Outcome } from '../../shared/records/days.js';
import { readDayResult, readTotals } from '../../shared/records/read.js';
import { movesPosition, type Change } from '../../store/commands.js';
import { hasMenu } from '../../store/page-settings.js';
import type { Translator } from '../../text/translator.js';
import { isReviewing, topmost, type Modal } from '../../view/modals.js';
import { slottedIn } from '../../view/slots.js';
import { styleSheet } from '../../view/styles.js';
import type { Facts } from './facts.js';
import { focusSheet, followKeys, isOnBoardByKey } from './keyboard.js';
import { Sharing } from './sharing.js';
import { sheetTemplate } from './sheet.js';
import css from './summary.css?inline';
import { phrase } from './words.js';

export const styles = styleSheet(css);

const OPENER = '.summary-opener > button';

class Summary {
  readonly sharing: Sharing;
  readonly #host: FeatureHost;
  /** Set while the sheet is open. */
  #facts: Facts | null = null;
  #dayResult?: Outcome;

  constructor(host: FeatureHost) {
    const { store, element, modals, sheets, show } = host;
    this.#host = host;
    this.sharing = new Sharing(host, this.#openToCopy);
    sheets.add(pieceStyles);
    store.subscribe(this.#onChange);
    element.addController({ hostDisconnected: this.#close });
    followKeys(host, this.#close);
    show({ cover: this.#sheet, aside: this.#opener });
    this.#readResult();
    if (store.session.round.kind !== 'loaded' && !topmost(modals, 'panel')) this.#openUnasked();
  }

  get #isOver(): boolean {
    const { error, game } = this.#host.store.session;
    return !error && isOver(game.state.status);
  }

  /** A day's result can be seen and shared during a replay too. */
  get #isOffered(): boolean {
    const { error, page } = this.#host.store.session;
    if (error || !(hasMenu(page) || page.controls.includes('share'))) return false;
    // The review has the board and the message.
    return (this.#isOver || this.#dayResult !== undefined) && !isReviewing(this.#host);
  }

  readonly #onChange = (change: Change): void => {
    const { store } = this.#host;
    // The move that follows a result says all.
    if (change.type === 'result') return;
    const isMove = change.type === 'move';
    if (mayChangeRecords(change, store.session)) this.#readResult();
    const isReplaced = movesPosition(change) && change.type !== 'amend';
    const startsReview = change.type === 'action' && change.control === 'review';
    if (isReplaced || startsReview || !this.#isOffered) this.#close();
    else if (this.#facts) this.#open();
    const isBack = change.type === 'replace' && ['saved', 'settings'].includes(change.by);
    if (isMove || (isBack && store.session.round.kind !== 'loaded')) this.#openUnasked();
  };

  #readResult(): void {
    const { store } = this.#host;
    this.#dayResult = readDayResult(this.#host);
    // As the game ends, since a browser lets a page share only just after a press.
    if (this.#isOver && store.session.page.controls.includes('share')) void judgedMoves(store);
  }

  /** After a win, and on coming back to a day that is done. */
  #openUnasked(): void {
    const { store, element } = this.#host;
    if (!this.#isOffered) return;
    const { status } = store.session.game.state;
    const isDayDone =
      shownDay(store.session) !== null && !store.session.hasMoved && status !== 'playing';
    if (status !== 'won' && !isDayDone) return;
    // The sheet would cover what the page has put there.
    if (this.#isOver && slottedIn(element, status === 'lost' ? 'lose' : 'win')) return;
    if (isOnBoardByKey(this.#host)) this.#openForPlayer();
    else this.#open();
  }

  #open(): void {
    const { store, storage, element } = this.#host;
    const records = readTotals(this.#host);
    const facts: Facts = {
      records,
      dayResult: this.#dayResult,
      // Once today's is lost, no win of yesterday's can save the streak.
      yesterday: this.#dayResult?.won === false ? null : yesterdayToFinish(store.session, storage),
      sharingNote: this.sharing.note,
      guesses: this.#facts?.guesses,
    };
    this.#facts = facts;
    modalStackOf(this.#host).open(this.#modal);
    if (!this.#isOver) return;
    void judgedMoves(store).then((judged) => {
      facts.guesses = judged ? countGuesses(judged).guesses : null;
      element.requestUpdate();
    });
  }

  readonly #openToCopy = (): void => {
    if (this.#isOffered && !topmost(this.#host.modals, 'panel')) this.#open();
  };

  readonly #openForPlayer = (): void => {
    this.#open();
    void focusSheet(this.#host);
  };

  readonly #close = (): void => {
    if (!this.#facts) return;
    const { element } = this.#host;
    this.#facts = null;
    modalStackOf(this.#host).remove(this.#modal);
    if (element.shadowRoot?.activeElement?.closest('[part=summary]')) {
      handFocusBack(this.#host, OPENER);
    }
  };

  readonly #modal: Modal = { close: this.#close };

  readonly #sheet = (translator: Translator): unknown => {
    if (!this.#facts || isReviewing(this.#host)) return undefined;
    const commands = { close: this.#close, sharing: this.sharing };
    return sheetTemplate(this.#host, translator, this.#facts, commands);
  };

  readonly #opener = (translator: Translator): unknown => {
    if (!this.#isOffered || this.#facts) return undefined;
    const button = actionTemplate(translator, {
      label: phrase('summary'),
      press: this.#openForPlayer,
    });
    return html`<div class="summary-opener">${button}</div>`;
  };
}

export function create(host: FeatureHost): { press(): Promise<void> } {
  const { sharing } = new Summary(host);
  return { press: () => sharing.share() };
}
