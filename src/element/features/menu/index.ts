// The menu: a new board or another day, statistics, settings, and how to play.
import { html } from 'lit';
import { dayOf } from '../../daily/schedule.js';
import { controlPhrase } from '../../shared/controls/words.js';
import type { FeatureHost } from '../../shared/host.js';
import { modalStackOf } from '../../shared/modal-stack.js';
import { nextDrawing } from '../../shared/panel/next-drawing.js';
import { Panel, type PanelContent } from '../../shared/panel/panel.js';
import { readTallies } from '../../shared/records/stored-tallies.js';
import { inSlices } from '../../shared/slices.js';
import { startWork } from '../../shared/work.js';
import { hasMenu } from '../../store/page-settings.js';
import type { Translator } from '../../text/translator.js';
import type { Device } from '../../view/device.js';
import type { Modal } from '../../view/modals.js';
import { styleSheet } from '../../view/styles.js';
import { BoardTab } from './board-tab.js';
import calendarCss from './calendar.css?inline';
import { helpTemplate } from './help-tab.js';
import css from './menu.css?inline';
import { preparePuzzles, PuzzlesTab } from './puzzles-tab.js';
import { titleOf, type PastGame } from './recent-games.js';
import { settingsTemplate } from './settings-tab.js';
import { StatisticsTab } from './statistics-tab.js';
import { tabsTemplate } from './tabs.js';
import { phrase } from './words.js';

export const styles = styleSheet(css + calendarCss);

type TabName = 'board' | 'statistics' | 'settings' | 'help';

/** The menu from its opening until it closes. */
class OpenMenu {
  readonly #host: FeatureHost;
  readonly #panel: Panel;
  #board: BoardTab | PuzzlesTab;
  readonly #statistics: StatisticsTab;
  #tab: TabName = 'board';
  /** The one that chose the tab. Help must not change under a player who scrolls it by key. */
  #device: Device = 'mouse';

  constructor(host: FeatureHost, panel: Panel, onReview: (past: PastGame) => void) {
    this.#host = host;
    this.#panel = panel;
    this.#board = this.#firstTab();
    this.#statistics = new StatisticsTab(host, { onChange: this.resetFirstTab, onReview });
  }

  readonly resetFirstTab = (): void => {
    this.#board = this.#firstTab();
  };

  content(translator: Translator): PanelContent {
    const isDaily = dayOf(this.#host.store.session.round.setup) !== null;
    const labels = new Map([
      ['board', phrase(isDaily ? 'menuPuzzles' : 'menuBoard')],
      ['statistics', phrase('menuRecords')],
      ['settings', phrase('menuSettings')],
      ['help', phrase('menuHelp')],
    ] as const);
    const selected = this.#tab;
    const { body, action } = this.#contentOfTab(translator);
    // A tab with nothing to press must still scroll by key.
    const content = html`<div
      class="content"
      id="tab-content"
      role="tabpanel"
      aria-labelledby="tab-${selected}"
      tabindex=${selected === 'statistics' || selected === 'help' ? 0 : -1}
    >
      ${body}
    </div>`;
    const tabs = tabsTemplate(translator, { labels, selected, onSelect: this.#select });
    // Each tab has a place of its own, so that none takes over another's scrolling.
    const places = [...labels.keys()].map((name) => (name === selected ? content : null));
    return { body: [tabs, places], action };
  }

  #firstTab(): BoardTab | PuzzlesTab {
    const host = this.#host;
    const tallies = readTallies(host.storage);
    const day = dayOf(host.store.session.round.setup);
    if (day === null) return new BoardTab(host, tallies, this.#panel.closeSignal);
    return new PuzzlesTab(host, tallies, day, this.#panel.close);
  }

  #contentOfTab(translator: Translator): PanelContent {
    const { store } = this.#host;
    switch (this.#tab) {
      case 'board':
        return this.#board.content(translator);
      case 'statistics':
        return this.#statistics.content(translator);
      case 'settings':
        return { body: settingsTemplate(store, translator) };
      case 'help':
        return { body: helpTemplate(store.session, this.#device, translator) };
    }
  }

  readonly #select = (tab: TabName): void => {
    this.#tab = tab;
    this.#device = this.#host.device.current;
    this.#host.element.requestUpdate();
  };
}

export function create(host: FeatureHost): { press(): Promise<void> } {
  const { store, element } = host;
  const panel = new Panel(host, 'menu', { pauses: true });
  const canOpen = (): boolean => {
    const { error, page } = store.sync();
    return !panel.isOpen && !error && hasMenu(page);
  };

  const show = (menu: OpenMenu): Promise<HTMLElement | null> =>
    panel.open(controlPhrase('menu'), (translator) => menu.content(translator));

  /** Shows a past game, and then the menu again as it was. */
  async function review(past: PastGame, menu: OpenMenu): Promise<void> {
    const { closeSignal } = panel;
    const reviews = await host.loadReviews();
    if (closeSignal.aborted) return;
    // The game under way stays paused between the menu and the review.
    const between: Modal = { pauses: true, close: () => undefined };
    modalStackOf(host).open(between);
    panel.close();
    await nextDrawing(element);
    const wasClosed = !store.session.error && (await reviews.showPast(past.game, titleOf(past)));
    const reopens = wasClosed && canOpen();
    if (reopens) menu.resetFirstTab();
    const shown = reopens ? show(menu) : null;
    modalStackOf(host).remove(between);
    const row = (await shown)?.querySelector<HTMLElement>(`#past-${past.number}`);
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }

  async function open(): Promise<void> {
    const day = dayOf(store.session.round.setup);
    if (day !== null) await inSlices(() => preparePuzzles(host, day));
    // A second press may have opened the menu in the meantime, or its control may have gone.
    if (!canOpen()) return;
    const menu: OpenMenu = new OpenMenu(host, panel, (past) => {
      startWork(store, () => review(past, menu));
    });
    const shown = await show(menu);
    shown?.querySelector<HTMLElement>('[role=tab]')?.focus({ preventScroll: true });
  }

  return {
    async press() {
      if (panel.isOpen) panel.close();
      else await open();
    },
  };
}
