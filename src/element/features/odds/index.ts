// Each hidden cell's chance of a mine, kept current while the control is on.
import { html } from 'lit';
import { oddsForGame, type RiskAt } from '../../../solver/advice/game-odds.js';
import { markAssisted } from '../../shared/assist.js';
import type { FeatureHost } from '../../shared/host.js';
import { percentOf } from '../../shared/percent.js';
import { inSlices } from '../../shared/slices.js';
import { startWork } from '../../shared/work.js';
import { isInPlay } from '../../store/session.js';
import { phrasesOf } from '../../text/translator.js';
import type { Layer, Message, Overlay } from '../../view/layers.js';
import { styleSheet } from '../../view/styles.js';
import { ODDS_ENGLISH } from './english.js';
import css from './odds.css?inline';

export const styles = styleSheet(css);
const phrase = phrasesOf(ODDS_ENGLISH);

/** Of a cell's width. */
const LARGEST_FONT_SHARE = 0.36;

const CERTAIN_PARTS: Partial<Record<number, string>> = { 0: ' cell-safe', 1: ' cell-danger' };

const overlayOf =
  (riskAt: RiskAt): Overlay =>
  (row, column) => {
    const risk = riskAt(row, column);
    if (risk === undefined) return undefined;
    const percent = percentOf(risk);
    return {
      part: `cell-odds${CERTAIN_PARTS[risk] ?? ''}`,
      // A flag stays in sight, above its odds.
      // prettier-ignore
      content: (own, _, translator) =>
        html`${own}<span part="odds-value" aria-hidden="true">${phrase('oddsValue', { percent })(translator)}</span>`,
      name: (state) => phrase('markOdds', { state, percent }),
    };
  };

/** A minimum font size can make "100%" wider than a cell, and only its computed size tells. */
function fitValues(board: HTMLElement | null): void {
  const value = board?.querySelector<HTMLElement>('[part=odds-value]');
  if (!board || !value?.parentElement) return;
  const largest = value.parentElement.offsetWidth * LARGEST_FONT_SHARE;
  const scale = largest / parseFloat(getComputedStyle(value).fontSize);
  board.style.setProperty('--odds-scale', String(scale < 0.9 ? scale * 0.88 : 1));
}

class OddsOverlay {
  readonly #host: FeatureHost;
  #on = false;
  #overlay?: Overlay;
  /** The count for the position on the board. Aborted when that changes. */
  #count?: AbortController;

  constructor(host: FeatureHost) {
    this.#host = host;
    const { store, element, boardWindow } = host;
    store.subscribe(({ type }, { page }) => {
      if (this.#on && !page.controls.includes('odds')) this.#turnOff();
      // The message of the new mode takes the place of ours.
      if (type === 'mode') this.#show();
      this.#refresh();
    });
    element.addController({
      hostConnected: () => {
        this.#refresh();
      },
      hostUpdated: () => {
        if (this.#overlay) fitValues(boardWindow.board);
      },
    });
  }

  press(): void {
    if (this.#on) {
      this.#turnOff();
      this.#host.announcer.say(phrase('oddsOff'));
      return;
    }
    this.#on = true;
    this.#clear();
    this.#refresh({ explain: true });
  }

  #turnOff(): void {
    this.#on = false;
    this.#clear();
  }

  readonly #clear = (): void => {
    this.#count?.abort();
    this.#count = undefined;
    this.#overlay = undefined;
    this.#show();
  };

  #show(message?: Layer['message']): void {
    this.#host.show(this.#on ? { pressed: 'odds', overlay: this.#overlay, message } : null);
  }

  #refresh({ explain } = { explain: false }): void {
    const host = this.#host;
    const { store } = host;
    if (!this.#on || this.#count || !isInPlay(store.session) || !host.element.isConnected) return;
    this.#count = new AbortController();
    const { signal } = this.#count;
    store.workSignal.addEventListener('abort', this.#clear);
    startWork(store, async () => {
      const riskAt = await inSlices(() => oddsForGame(store.session.game), signal);
      if (signal.aborted) return;
      this.#overlay = riskAt ? overlayOf(riskAt) : undefined;
      const message = (): Message => ({
        title: phrase('oddsShown'),
        detail: [phrase('oddsHelp'), !riskAt && phrase('oddsLater')],
      });
      // A hint's marks stay, and so must the words that explain them.
      const hasOtherMarks = host.layers.all('overlay').length > 0 && host.layers.top('message');
      this.#show(explain && !hasOtherMarks ? message : undefined);
      if (riskAt && !store.session.game.state.assisted) await markAssisted(host);
    });
  }
}

export const create = (host: FeatureHost): OddsOverlay => new OddsOverlay(host);
