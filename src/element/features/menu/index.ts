// The menu: a new board, statistics, the cell size, and how to play.
import { html, type TemplateResult } from 'lit';
import { phrase as corePhrase } from '../../text/phrases.js';
import type { Text, Translator } from '../../text/translator.js';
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
    `${count}`,
    phrase(count ? 'cellsOf' : 'usualCells', { count }),
  ]);
  const onChange = ({ target }: Event): void => {
    store.config.cellSize = Number((target as HTMLSelectElement).value);
    store.dispatch({ type: 'refresh' });
  };
  return html`<form @change=${onChange}>
    ${selectTemplate(translator, 'cells', phrase('menuCells'), options, `${store.config.cellSize}`)}
  </form>`;
}

function helpTemplate({ store, announcer }: FeatureHost, translator: Translator): TemplateResult[] {
  const { device } = announcer;
  const paragraphs: Sentences[] = [
    [(each) => `${corePhrase('ready')(each)}.`, corePhrase('revealModeHelp')],
    // The keys have a paragraph of their own.
    [...howToPlay(store, device === 'keyboard' ? 'mouse' : device), phrase('helpChord')],
    keyList(store.config.controls),
    [phrase('helpBbbv'), phrase('helpEfficiency')],
  ];
  return paragraphs.map((sentences) => html`<p>${textTemplate(translator, sentences)}</p>`);
}

export function create(host: FeatureHost): { press(): unknown } {
  const { store, history } = host;
  store.subscribe((change) => {
    if ('origin' in change || change.cause === 'resume') history.pausedByMenu = false;
  });
  const panel = new Panel(
    host,
    'menu',
    () => history.pausedByMenu && store.state && store.dispatch({ type: 'resume' }),
  );

  return {
    press() {
      if (panel.isOpen) return panel.close();
      if (store.inPlay && store.state!.status === 'playing') {
        history.pausedByMenu = true;
        store.dispatch({ type: 'pause' });
      }
      const form = new BoardForm(host);
      const records = readRecords(host);
      return panel.open(corePhrase('menu'), (translator) => {
        const section = (
          name: Parameters<typeof phrase>[0],
          content: unknown,
          open = false,
        ): TemplateResult =>
          html`<details ?open=${open}>
            <summary>${textTemplate(translator, [phrase(name)])}</summary>
            ${content}
          </details>`;
        return [
          section('menuBoard', form.template(translator), true),
          section('menuRecords', statisticsTemplate(translator, records), true),
          section('menuCells', cellSizeTemplate(host, translator)),
          section('menuHelp', helpTemplate(host, translator)),
        ];
      });
    },
  };
}
