// The menu: a new board or another day, statistics, settings, and how to play.
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { FeatureHost } from '../../shared/host.js';
import { nextDrawing } from '../../shared/panel/next-drawing.js';
import { Panel, type PanelContent } from '../../shared/panel/panel.js';
import { readTallies } from '../../shared/records/stored-tallies.js';
import { inSlices } from '../../shared/slices.js';
import { hasMenu } from '../../store/page-settings.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import type { Translator } from '../../text/translator.js';
import type { Device } from '../../view/device.js';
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
    this.#statistics = new StatisticsTab(host, { onImport: this.resetFirstTab, onReview });
  }

  readonly resetFirstTab = (): void => {
    this.#board = this.#firstTab();
  };

  content(translator: Translator): PanelContent {
    const isDaily = this.#host.store.round.setup.day !== null;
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
    return { body: [tabs, keyed(selected, content)], action };
  }

  #firstTab(): BoardTab | PuzzlesTab {
    const host = this.#host;
    const tallies = readTallies(host.storage);
    const { day } = host.store.round.setup;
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
        return { body: helpTemplate(store, this.#device, translator) };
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
  /** The game under way stays paused while a past one is on the board. */
  let isReviewing = false;
  const isPausedWithNoMenu = (): boolean =>
    store.state !== null && store.pausedBy === 'menu' && !panel.isOpen && !isReviewing;
  const resume = (): void => {
    if (isPausedWithNoMenu()) store.dispatch({ type: 'resume' });
  };
  const panel: Panel = new Panel(host, 'menu', resume);
  // The panel also goes when the page takes its control away, or makes a setting invalid.
  store.subscribe(({ type }) => {
    if ((type === 'settings' || type === 'mode' || type === 'amend') && isPausedWithNoMenu()) {
      store.dispatchLater({ type: 'resume' });
    }
  });
  const canOpen = (): boolean =>
    !panel.isOpen && store.sync().state !== null && hasMenu(store.page);

  const show = (menu: OpenMenu): Promise<HTMLElement | null> =>
    panel.open(corePhrase('menu'), (translator) => menu.content(translator));

  /** Shows a past game, and then the menu again as it was. */
  async function review(past: PastGame, menu: OpenMenu): Promise<void> {
    const { closeSignal } = panel;
    const reviews = await host.loadReviews();
    if (closeSignal.aborted) return;
    isReviewing = true;
    panel.close();
    await nextDrawing(element);
    const wasClosed = store.state !== null && (await reviews.showPast(past.game, titleOf(past)));
    isReviewing = false;
    if (!wasClosed || !canOpen()) {
      resume();
      return;
    }
    menu.resetFirstTab();
    const row = (await show(menu))?.querySelector<HTMLElement>(`#past-${past.number}`);
    row?.focus({ preventScroll: true });
    row?.scrollIntoView({ block: 'nearest' });
  }

  async function open(): Promise<void> {
    const { day } = store.round.setup;
    if (day !== null) await inSlices(() => preparePuzzles(host, day));
    // A second press may have opened the menu in the meantime, or its control may have gone.
    if (!canOpen()) return;
    if (store.game.state.status === 'playing') store.dispatch({ type: 'pause', by: 'menu' });
    // A listener of that pause may have made a setting invalid.
    if (!store.sync().state) return;
    const menu: OpenMenu = new OpenMenu(host, panel, (past) => {
      host.start(() => review(past, menu));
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
