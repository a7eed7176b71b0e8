// The menu: a new board, statistics, the cell size, and how to play.
import { html, type TemplateResult } from 'lit';
import { hasMenu } from '../../store/page-settings.js';
import { phrase as corePhrase } from '../../text/phrases.js';
import type { Text, Translator } from '../../text/translator.js';
import { withFullStop } from '../../view/announcer.js';
import type { Sentences } from '../../view/layers.js';
import { howToPlay } from '../../view/messages.js';
import { styleSheet } from '../../view/styles.js';
import { textTemplate } from '../../view/text-template.js';
import { keyList } from '../keys/key-list.js';
import { Panel } from '../panel/panel.js';
import { readRecords } from '../records/read.js';
import type { FeatureHost } from '../types.js';
import { BoardForm, selectTemplate } from './board-form.js';
import css from './menu.css?inline';
import { statisticsTemplate } from './statistics.js';
import { phrase } from './words.js';

export const styles = styleSheet(css);

const CELL_SIZES = [0, 32, 44, 56];

function cellSizeTemplate({ store }: FeatureHost, translator: Translator): TemplateResult {
  const options = CELL_SIZES.map((count): [string, Text] => [
    String(count),
    phrase(count ? 'cellsOf' : 'usualCells', { count }),
  ]);
  const onChange = ({ target }: Event): void => {
    const cellSize = Number((target as HTMLSelectElement).value);
    store.dispatch({ type: 'zoom', cellSize });
  };
  const selected = String(store.choices.cellSize);
  return html`<form @change=${onChange}>
    ${selectTemplate(translator, { name: 'cells', label: phrase('menuCells'), options, selected })}
  </form>`;
}

function helpTemplate(host: FeatureHost, translator: Translator): TemplateResult[] {
  const { store } = host;
  const device = host.device.current;
  const paragraphs: Sentences[] = [
    [withFullStop(corePhrase('ready')), corePhrase('revealModeHelp')],
    // The keys have a paragraph of their own.
    [...howToPlay(store, device === 'keyboard' ? 'mouse' : device), phrase('helpChord')],
    keyList(store.page.controls),
    [phrase('helpBbbv'), phrase('helpEfficiency')],
  ];
  return paragraphs.map((sentences) => html`<p>${textTemplate(translator, sentences)}</p>`);
}

interface Section {
  title: Text;
  content: unknown;
  startsOpen?: boolean;
}

function sectionTemplate(translator: Translator, section: Section): TemplateResult {
  return html`<details ?open=${section.startsOpen}>
    <summary>${textTemplate(translator, [section.title])}</summary>
    ${section.content}
  </details>`;
}

export function create(host: FeatureHost): { press(): Promise<void> } {
  const { store, storage } = host;
  const isPausedWithNoMenu = (): boolean =>
    store.state !== null && store.pausedBy === 'menu' && !panel.isOpen;
  const panel: Panel = new Panel(host, 'menu', () => {
    if (isPausedWithNoMenu()) store.dispatch({ type: 'resume' });
  });
  // The panel also goes when the page takes its control away, or makes a setting invalid.
  store.subscribe(({ type }) => {
    if ((type === 'settings' || type === 'mode' || type === 'amend') && isPausedWithNoMenu()) {
      store.dispatchLater({ type: 'resume' });
    }
  });

  return {
    async press() {
      if (panel.isOpen) {
        panel.close();
        return;
      }
      // The control may have gone while this code was loading.
      if (!hasMenu(store.page)) return;
      if (store.game.state.status === 'playing') store.dispatch({ type: 'pause', by: 'menu' });
      // A listener of that pause may have made a setting invalid.
      if (!store.sync().state) return;
      const form = new BoardForm(host);
      const records = readRecords(store, storage);
      await panel.open(corePhrase('menu'), (translator) => {
        const statistics = statisticsTemplate(translator, records);
        return [
          { title: phrase('menuBoard'), content: form.template(translator), startsOpen: true },
          { title: phrase('menuRecords'), content: statistics, startsOpen: true },
          { title: phrase('menuCells'), content: cellSizeTemplate(host, translator) },
          { title: phrase('menuHelp'), content: helpTemplate(host, translator) },
        ].map((section) => sectionTemplate(translator, section));
      });
    },
  };
}
