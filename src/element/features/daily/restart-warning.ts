// Asks before a first attempt is given up, since that loses the day.
import { html } from 'lit';
import { canAddToStreak, dayOf, todayOn } from '../../daily/schedule.js';
import type { Interceptor } from '../../input/interceptors.js';
import { fixedDay, shownDay } from '../../shared/daily/shown-day.js';
import { dailyPhrase as phrase } from '../../shared/daily/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { Panel, type PanelContent } from '../../shared/panel/panel.js';
import { actionTemplate } from '../../shared/panel/pieces.js';
import { readDayResult, readTotals } from '../../shared/records/read.js';
import { willCount, type Round } from '../../store/round.js';
import type { Session } from '../../store/session.js';
import type { ControlName } from '../../store/types.js';
import type { Translator } from '../../text/translator.js';
import { topmost } from '../../view/modals.js';
import { textTemplate } from '../../view/text-template.js';

/** After midnight, New Game goes to today's puzzle and leaves this one as it is. */
function restarts(control: ControlName, session: Session): boolean {
  if (control === 'new') return (fixedDay(session) ?? todayOn(session.page)) === shownDay(session);
  return control === 'retry';
}

/** It is under way, and will be the result of the day that is on show. */
function isFirstAttempt(host: FeatureHost, round: Round): boolean {
  const day = shownDay(host.store.session);
  const counts = day !== null && dayOf(round.setup) === day && willCount(round);
  return counts && round.game.state.status === 'playing' && !readDayResult(host);
}

export class RestartWarning implements Interceptor {
  readonly #host: FeatureHost;
  /** By the button that stays usable beside it. */
  readonly #panels = new Map<ControlName, Panel>();

  constructor(host: FeatureHost) {
    this.#host = host;
    const remind = host.announcer.newLayer();
    host.store.subscribe(({ type }, { previous }) => {
      if (type !== 'replace' && type !== 'move') return;
      const isAtStake = previous && isFirstAttempt(host, previous.round);
      remind(isAtStake ? { warning: phrase('restartReminder') } : null);
    });
  }

  readonly control = (control: ControlName, proceed: () => void): boolean => {
    const { store, modals } = this.#host;
    if (!restarts(control, store.session)) return false;
    // Another tab may have begun the attempt, or ended it.
    store.dispatch({ type: 'refresh' });
    if (!isFirstAttempt(this.#host, store.sync().round)) return false;
    const panel = this.#panelFor(topmost(modals, 'soleControl') ?? control);
    if (!panel.isOpen) void this.#ask(panel, proceed);
    return true;
  };

  #panelFor(control: ControlName): Panel {
    const panel = this.#panels.get(control) ?? new Panel(this.#host, control, { pauses: true });
    this.#panels.set(control, panel);
    return panel;
  }

  async #ask(panel: Panel, proceed: () => void): Promise<void> {
    const { page, round } = this.#host.store.session;
    const restart = (): void => {
      panel.close();
      proceed();
    };
    const isAtStake = round.onTime && canAddToStreak(page, dayOf(round.setup) ?? '');
    const count = isAtStake ? readTotals(this.#host).streak : 0;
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
