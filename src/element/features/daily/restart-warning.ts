// Asks before a first attempt is given up, since that loses the day.
import { html } from 'lit';
import type { GameStore } from '../../store/game-store.js';
import type { ControlName } from '../../store/types.js';
import type { Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';
import { Panel, type PanelContent } from '../panel/panel.js';
import { actionTemplate } from '../panel/pieces.js';
import { readDayResult, readRecords } from '../records/read.js';
import { showFor } from '../show.js';
import type { FeatureHost } from '../types.js';
import { shownDay, todayOf } from './date.js';
import { dailyPhrase as phrase } from './words.js';

/** After midnight, New Game goes to today's puzzle and leaves this one as it is. */
function restarts(control: ControlName, store: GameStore): boolean {
  if (control === 'new') return (store.fixedDay ?? todayOf(store)) === shownDay(store);
  return control === 'retry';
}

function isFirstAttempt({ store, storage }: FeatureHost): boolean {
  const { kind, attempt, practice, hasEnded, game } = store.round;
  const counts = kind === 'daily' && attempt === 1 && !practice && !hasEnded;
  return counts && game.state.status === 'playing' && !readDayResult(store, storage);
}

export class RestartWarning {
  readonly #host: FeatureHost;
  /** By the button that stays usable beside it. */
  readonly #panels = new Map<ControlName, Panel>();

  constructor(host: FeatureHost) {
    this.#host = { ...host, show: showFor(host, 'restart-warning') };
  }

  readonly asksFirst = (control: ControlName, proceed: () => void): boolean => {
    const { store, layers } = this.#host;
    if (!restarts(control, store)) return false;
    // Another tab may have begun the attempt, or ended it.
    store.dispatch({ type: 'refresh' });
    if (!store.sync().state || !isFirstAttempt(this.#host)) return false;
    const panel = this.#panelFor(layers.top('panel')?.control ?? control);
    if (!panel.isOpen) void this.#ask(panel, proceed);
    return true;
  };

  #panelFor(control: ControlName): Panel {
    const panel = this.#panels.get(control) ?? new Panel(this.#host, control);
    this.#panels.set(control, panel);
    return panel;
  }

  async #ask(panel: Panel, proceed: () => void): Promise<void> {
    const { store, storage } = this.#host;
    const count = store.round.onItsDay ? readRecords(store, storage).streak : 0;
    const warning = [phrase('restartLoses'), count > 0 && phrase('restartEndsStreak', { count })];
    const title = phrase('restartTitle');
    const content = (translator: Translator): PanelContent => ({
      body: html`<div class="content question">
        <h2>${textTemplate(translator, [title])}</h2>
        <p id="warning" class="lines">${textTemplate(translator, warning)}</p>
      </div>`,
      describedBy: 'warning',
      close: { label: phrase('restartKeep'), look: 'primary' },
      action: actionTemplate(translator, { label: phrase('restartAnyway'), press: proceed }),
    });
    const shown = await panel.open(title, content);
    shown?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }
}
