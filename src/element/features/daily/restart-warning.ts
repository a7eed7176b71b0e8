// Asks before a first attempt is given up, since that loses the day.
import { html } from 'lit';
import { shownDay } from '../../shared/daily/shown-day.js';
import { dailyPhrase as phrase } from '../../shared/daily/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { Panel, type PanelContent } from '../../shared/panel/panel.js';
import { actionTemplate } from '../../shared/panel/pieces.js';
import { readDayResult, readTotals } from '../../shared/records/read.js';
import { showFor } from '../../shared/show.js';
import type { GameStore } from '../../store/game-store.js';
import { addsToStreak, willCount, type Round } from '../../store/round.js';
import type { ControlName } from '../../store/types.js';
import type { Translator } from '../../text/translator.js';
import { textTemplate } from '../../view/text-template.js';

/** After midnight, New Game goes to today's puzzle and leaves this one as it is. */
function restarts(control: ControlName, store: GameStore): boolean {
  if (control === 'new') return (store.fixedDay ?? store.today) === shownDay(store);
  return control === 'retry';
}

/** It is under way, and will be the result of the day that is on show. */
function isFirstAttempt({ store, storage }: FeatureHost, round: Round): boolean {
  const { kind, game, setup } = round;
  const counts = kind === 'daily' && setup.day === shownDay(store) && willCount(round);
  return counts && game.state.status === 'playing' && !readDayResult(store, storage);
}

export class RestartWarning {
  readonly #host: FeatureHost;
  /** By the button that stays usable beside it. */
  readonly #panels = new Map<ControlName, Panel>();
  #hasPaused = false;

  constructor(host: FeatureHost) {
    this.#host = { ...host, show: showFor(host, 'restart-warning') };
    const remind = showFor(host, 'restart-reminder');
    host.store.subscribe(({ type }) => {
      const { state, previous } = host.store;
      if (type !== 'replace' && type !== 'move') return;
      const isAtStake = state && previous && isFirstAttempt(host, previous.round);
      remind(isAtStake ? { warning: phrase('restartReminder') } : null);
    });
  }

  readonly asksFirst = (control: ControlName, proceed: () => void): boolean => {
    const { store, layers } = this.#host;
    if (!restarts(control, store)) return false;
    // Another tab may have begun the attempt, or ended it.
    store.dispatch({ type: 'refresh' });
    if (!store.sync().state || !isFirstAttempt(this.#host, store.round)) return false;
    const panel = this.#panelFor(layers.top('panel')?.control ?? control);
    if (!panel.isOpen) void this.#ask(panel, proceed);
    return true;
  };

  #panelFor(control: ControlName): Panel {
    const panel = this.#panels.get(control) ?? new Panel(this.#host, control, this.#resume);
    this.#panels.set(control, panel);
    return panel;
  }

  readonly #resume = (): void => {
    if (this.#hasPaused) this.#host.store.dispatch({ type: 'resume' });
    this.#hasPaused = false;
  };

  async #ask(panel: Panel, proceed: () => void): Promise<void> {
    const { store, storage } = this.#host;
    // As the player's own pause, which offers Resume if the page takes this panel away.
    this.#hasPaused = store.dispatch({ type: 'pause', by: 'player' });
    // A listener of that pause may have made a setting invalid.
    if (!store.sync().state) return;
    const restart = (): void => {
      panel.close();
      proceed();
    };
    const isAtStake = addsToStreak(store.round, store.today);
    const count = isAtStake ? readTotals(store, storage).streak : 0;
    const warning = [phrase('restartLoses'), count > 0 && phrase('restartEndsStreak', { count })];
    const title = phrase('restartTitle');
    const content = (translator: Translator): PanelContent => ({
      body: html`<div class="content question">
        <h2>${textTemplate(translator, [title])}</h2>
        <p id="warning" class="lines">${textTemplate(translator, warning)}</p>
      </div>`,
      describedBy: 'warning',
      close: { label: phrase('restartKeep'), look: 'primary' },
      action: actionTemplate(translator, { label: phrase('restartAnyway'), press: restart }),
    });
    const shown = await panel.open(title, content);
    shown?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }
}
